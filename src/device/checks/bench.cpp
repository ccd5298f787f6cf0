#include "device/checks/bench.hpp"

#include "chess/fen.hpp"

#include <algorithm>
#include <array>

namespace zugwarp::device {
namespace {

struct Recipe {
    unsigned depth;
    std::uint64_t nodes;
};

/// In the order of `Signature`. A commit that changes a search or the network changes these, and says so.
constexpr std::array recipes{
    Recipe{.depth = 10, .nodes = 187303}, // The lead
    Recipe{.depth = 7, .nodes = 29726},   // A helper
    Recipe{.depth = 7, .nodes = 38067},   // BestFirst
};

constexpr std::uint64_t signature_hash_mib = 16;

/// Openings, middlegames and endings, with castling, en passant, promotion and Chess960 among them.
constexpr std::array positions{
    "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1",
    "r1bqk2r/pp1nbppp/2n1p3/2ppP3/3P1P2/2N1BN2/PPP3PP/R2QKB1R w KQkq - 5 8",
    "r2q1rk1/1b2bppp/p2ppn2/1p4B1/3NPP2/2N2Q2/PPP3PP/2KR3R w - - 2 13",
    "2r2rk1/pp2qpp1/2n1bn1p/3p4/3N4/1QN1P1P1/PP3PBP/2RR2K1 b - - 4 17",
    "r3r1k1/5p1p/p2q2p1/1pnPp3/7Q/P4N1P/1P3PP1/2R1R1K1 w - - 1 25",
    "bqnr1krb/pp1pp1pp/3n4/2p1Pp2/8/1P4P1/P1PP1P1P/BQNRNKRB w GDgd f6 0 5",
    "8/5pk1/1P4p1/7p/1r5P/5PP1/R5K1/8 w - - 0 44",
    "8/2k2p2/p1b3p1/P1Pp3p/3K1P1P/3N2P1/8/8 b - - 7 51",
};

BenchRun search_all(Searcher& searcher, std::span<const char* const> fens,
                    const std::function<SearchLimits(unsigned index)>& limits)
{
    BenchRun run;
    run.workers = searcher.workers();
    run.hash_mib = searcher.hash_mib();
    for (unsigned index = 0; const char* fen : fens) {
        const chess::Game game(chess::parse_fen(fen));
        searcher.clear();
        const auto start = Clock::now();
        const auto snapshot = searcher.search(game, limits(index++));
        run.time += Clock::now() - start;
        run.nodes += snapshot.nodes;
        run.longest_launch = std::max(run.longest_launch, snapshot.longest_launch);
    }
    return run;
}

BenchRun search_each_for(Searcher& searcher, std::span<const char* const> fens, Clock::duration time)
{
    return search_all(searcher, fens, [time](unsigned /*index*/) {
        SearchLimits limits;
        limits.deadline = Clock::now() + time;
        return limits;
    });
}

} // namespace

Searcher& SearchersBySize::for_team(unsigned workers)
{
    const Resources least{.workers = 1, .hash_mib = 1};
    build_.is_eager = suits_eager_build(device_, lanes_, network_, workers);
    if (const auto other = built_.find(!build_.is_eager); other != built_.end())
        other->second.resize(least); // Two teams may not fit.
    return built_.try_emplace(build_.is_eager, device_, lanes_, least, network_, build_).first->second;
}

BenchRun bench_one_worker(Searcher& searcher, Signature kind)
{
    searcher.resize({.workers = 1, .hash_mib = signature_hash_mib});
    return search_all(searcher, positions, [kind](unsigned index) {
        SearchLimits limits;
        limits.depth = recipes.at(static_cast<std::size_t>(kind)).depth;
        // One of any eight is in a sub-team, and those from 16 on look ahead.
        limits.first_worker = kind == Signature::helper ? index + 13 : 0;
        return limits;
    });
}

BenchRun bench_team(Searcher& searcher, unsigned workers, Clock::duration time, std::uint64_t hash_mib)
{
    searcher.resize({.workers = workers, .threads = 0, .hash_mib = hash_mib});
    return search_each_for(searcher, positions, time / positions.size());
}

BenchRun bench_position(Searcher& searcher, unsigned index, Clock::duration time)
{
    return search_each_for(searcher, std::span(positions).subspan(index % positions.size(), 1), time);
}

double rough_speed(Searcher& searcher)
{
    // The best of several, since a machine that is busy with something else can only seem slower.
    double speed = 0;
    for (const char* fen : std::span(positions).first(3)) {
        const Clock::time_point start = Clock::now();
        const auto end = [&](const Snapshot& /*snapshot*/) { return start + std::chrono::milliseconds(20); };
        const std::uint64_t nodes = searcher.search(chess::Game(chess::parse_fen(fen)), {}, {}, end).nodes;
        speed = std::max(speed, static_cast<double>(nodes) / Seconds(Clock::now() - start).count());
    }
    searcher.clear();
    return speed;
}

std::uint64_t expected_signature(Signature kind)
{
    return recipes.at(static_cast<std::size_t>(kind)).nodes;
}

} // namespace zugwarp::device
