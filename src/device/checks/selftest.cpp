#include "device/checks/selftest.hpp"

#include "chess/fen.hpp"
#include "chess/notation.hpp"
#include "device/checks/bench.hpp"
#include "device/checks/inspect.hpp"
#include "device/perft/bulk_perft.hpp"
#include "device/runtime/records.hpp"
#include "syzygy/prober.hpp"

#include <fmt/core.h>

#include <array>
#include <random>
#include <set>
#include <utility>

namespace zugwarp::device {
namespace {

/// A wrong answer from a device that reported no error.
class Mismatch : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// Castling of both kinds, en passant under pins, promotions, checks, and endings that soon become draws.
constexpr std::array tricky_positions{
    "r3k2r/1P3ppp/2n1b3/q1pP4/1b2N1B1/2Q2N2/p4PPP/R3K2R w KQkq c6 0 1",
    "rr2k2r/8/8/8/8/8/5p2/qRK4R w HBhb - 0 1",
    "8/6b1/8/K2pP2r/8/8/1k3p2/8 w - d6 0 1",
    "4k3/8/8/2b5/3N4/8/4B3/4K3 w - - 90 1",
};

/// Each way that a tablebase has to number positions, and a capture that a search must follow into one.
constexpr std::array endings{"8/2k4p/8/8/8/8/1P2K3/8 w", "8/2k5/8/3r4/8/8/1Q2K3/8 b", "8/2k5/8/8/8/8/1BB1K3/8 w",
                             "1r6/P1k5/8/8/8/8/4K3/8 w"};
constexpr const char* won_by_a_capture = "4k3/8/8/2p5/3B4/8/8/4KN2 w";

struct Mate {
    const char* fen;
    int plies;
};

constexpr std::array mates{
    Mate{"6k1/5ppp/8/8/8/8/5PPP/3R2K1 w - - 0 1", 1},
    Mate{"5r1k/6pp/7N/3Q4/8/8/6PP/6K1 w - - 0 1", 3},
    Mate{"7k/R7/6K1/8/8/8/8/8 b - - 0 1", -2},
    Mate{"7k/8/5K2/8/8/8/8/R7 w - - 0 1", 3},
};

constexpr const char* two_mates_at_once = "7k/8/6K1/8/8/8/8/RR6 w - - 0 1";

std::uint64_t host_perft(const chess::Position& position, unsigned depth)
{
    const auto moves = position.legal_moves();
    if (depth == 1)
        return moves.size();
    std::uint64_t leaves = 0;
    for (const auto move : moves)
        leaves += host_perft(position.after(move), depth - 1);
    return leaves;
}

std::string check_counts(unsigned depth, const std::function<std::uint64_t(const chess::Position&)>& count)
{
    std::uint64_t total = 0;
    for (const char* fen : tricky_positions) {
        const auto position = chess::parse_fen(fen);
        const std::uint64_t leaves = count(position);
        if (const auto expected = host_perft(position, depth); leaves != expected)
            throw Mismatch(fmt::format("perft {} of {} is {}, not {}", depth, fen, expected, leaves));
        total += leaves;
    }
    return fmt::format("{} leaves at depth {}", total, depth);
}

std::string check_perft(Searcher& searcher, unsigned depth)
{
    return check_counts(depth, [&](const chess::Position& position) {
        std::uint64_t leaves = 0;
        for (const auto& count : searcher.perft(position, depth).value_or(std::vector<MoveCount>()))
            leaves += count.leaves;
        return leaves;
    });
}

std::string check_bulk_perft(const Searcher& searcher, unsigned depth)
{
    BulkPerft counter(searcher.device(), searcher.lanes());
    return check_counts(depth,
                        [&](const chess::Position& position) { return counter.count(position, depth).value_or(0); });
}

void check_info(const chess::Game& game, const shared::PositionInfo& info)
{
    const auto& position = game.position();
    const auto outcome = game.outcome();
    const auto expect = [&](bool holds, std::string_view what) {
        if (!holds)
            throw Mismatch(fmt::format("wrong {} for {}", what, chess::to_fen(position)));
    };
    expect(info.key == key_of(position), "key");
    expect((info.in_check != 0) == position.in_check(), "check");
    expect(info.move_count == position.legal_moves().size(), "number of moves");
    expect(info.move_count == 0 || (info.is_draw != 0) == outcome.has_value(), "draw");
    const std::optional<int> wdl =
        position.en_passant() ? std::nullopt : syzygy::probe_wdl(*syzygy::Tablebases::built_in(), position);
    expect(info.wdl == wdl.value_or(shared::WDL_UNKNOWN), "result from the tablebases");
}

std::string check_keys(Searcher& searcher, std::span<const char* const> starts, unsigned rounds, unsigned plies)
{
    std::mt19937 random(rounds);
    std::size_t checked = 0;
    for (std::size_t round = 0; round < rounds; ++round) {
        const auto start = chess::parse_fen(starts[round % starts.size()]);
        std::vector<chess::Move> line;
        for (auto position = start; line.size() < plies; position = position.after(line.back())) {
            const auto moves = position.legal_moves();
            if (moves.empty())
                break;
            line.push_back(moves[random() % moves.size()]);
        }
        const auto infos = inspect(searcher.kernels(), start, line);
        chess::Game game(start);
        for (std::size_t ply = 0; ply < infos.size(); ++ply, ++checked) {
            check_info(game, infos[ply]);
            if (ply < line.size())
                game.play(line[ply]);
        }
    }
    return fmt::format("{} positions of random games", checked);
}

std::string check_tablebases(Searcher& searcher)
{
    SearchLimits limits;
    limits.depth = 4;
    if (!nnue::is_tablebase_score(searcher.search(chess::Game(chess::parse_fen(won_by_a_capture)), limits).score))
        throw Mismatch(fmt::format("missed the win in {}", won_by_a_capture));
    return check_keys(searcher, endings, 12, 60);
}

std::string check_mates(Searcher& searcher, std::span<const Mate> problems, unsigned depth, unsigned first_worker = 0)
{
    for (const auto& mate : problems) {
        chess::Game game(chess::parse_fen(mate.fen));
        SearchLimits limits;
        limits.depth = depth;
        limits.first_worker = first_worker;
        // The time counts from the first report, since a driver may compile for minutes at the first launch.
        auto deadline = Clock::time_point::max();
        const auto snapshot = searcher.search(game, limits, {}, [&](const Snapshot& /*so_far*/) {
            return deadline = std::min(deadline, Clock::now() + std::chrono::minutes(1));
        });
        for (const auto move : snapshot.pv)
            if (game.position().is_legal(move))
                game.play(move);
        if (snapshot.mate_plies != mate.plies || game.outcome() != chess::Outcome::checkmate)
            throw Mismatch(fmt::format("missed the mate in {}", mate.fen));
    }
    return fmt::format("{} mates with {} worker{}", problems.size(), searcher.workers(),
                       searcher.workers() == 1 ? "" : "s");
}

std::string check_signature(Searcher& searcher, Signature kind)
{
    const auto nodes = bench_one_worker(searcher, kind).nodes;
    if (nodes != expected_signature(kind))
        throw Mismatch(fmt::format("{} nodes, not {}", nodes, expected_signature(kind)));
    return fmt::format("{} nodes", nodes);
}

std::string check_eager_build(const Searcher& usual, Signature kind)
{
    const Method method = kind == Signature::best_first ? Method::best_first : Method::alpha_beta;
    Searcher eager(usual.device(), usual.lanes(), {.workers = 1, .hash_mib = 1}, nnue::default_network(),
                   {.method = method, .is_eager = true});
    return check_signature(eager, kind);
}

/// A count of nodes does not show whether the lines that a helper hands to its team are whole.
std::string check_helper(Searcher& searcher)
{
    std::string nodes = check_signature(searcher, Signature::helper);
    check_mates(searcher, mates, 8, 1);
    return nodes;
}

/// Enough workers share out the lines. Here two moves mate at once, and the third line needs another move.
std::string check_lines(Searcher& searcher)
{
    searcher.resize({.workers = 16, .hash_mib = 1});
    SearchLimits limits;
    limits.depth = 6;
    limits.lines = 3;
    limits.slice_nodes = 50;
    const Snapshot found = searcher.search(chess::Game(chess::parse_fen(two_mates_at_once)), limits);
    const std::vector<Variation>& others = found.alternatives;
    if (others.size() != 2 || found.mate_plies != 1 || others[0].mate_plies != 1 || others[1].mate_plies != 3 ||
        found.pv == others[0].pv)
        throw Mismatch(fmt::format("wrong lines for {}", two_mates_at_once));
    return fmt::format("{} lines with {} workers", limits.lines, searcher.workers());
}

/// What a search sends must bring its deep results into an empty table. A few lose their slot in the outbox.
void check_sharing(Searcher& searcher)
{
    std::vector<SharedEntry> sent;
    std::vector<SharedEntry> given;
    SearchLimits limits;
    limits.courier = {[&](const auto& entries) { sent.insert(sent.end(), entries.begin(), entries.end()); },
                      [&] { return std::exchange(given, {}); }};
    const auto deep_keys_after = [&](unsigned depth) {
        limits.depth = depth;
        searcher.clear();
        searcher.search(chess::Game(), limits);
        std::set<std::uint64_t> keys;
        for (const shared::TableEntry& entry : searcher.export_entries(0))
            if (entry.depth >= least_shared_depth)
                keys.insert(entry.key);
        return keys;
    };
    searcher.resize({.workers = 1, .hash_mib = 1});
    const std::set<std::uint64_t> found = deep_keys_after(8);
    given = std::exchange(sent, {});
    const std::set<std::uint64_t> received = deep_keys_after(1);
    const auto arrived = std::ranges::count_if(found, [&](std::uint64_t key) { return received.contains(key); });
    if (4 * arrived <= 3 * std::ssize(found))
        throw Mismatch(fmt::format("{} of {} shared entries arrived", arrived, found.size()));
}

CheckResult attempt(const char* name, const std::function<std::string()>& check)
{
    try {
        return {name, true, check()};
    } catch (const Mismatch& mismatch) {
        return {name, false, mismatch.what()};
    }
}

void insist(const std::function<void()>& checks)
{
    try {
        checks();
    } catch (const Mismatch& mismatch) {
        throw opencl::BadBuild(fmt::format("the self-test failed: {}", mismatch.what()));
    }
}

} // namespace

void quick_selftest(Searcher& searcher)
{
    insist([&] {
        check_perft(searcher, 2);
        check_keys(searcher, tricky_positions, 2, 12);
        check_mates(searcher, std::span(mates).first(1), 3);
        if (searcher.kernels().is_sharing())
            check_sharing(searcher);
    });
    searcher.clear();
}

void short_selftest(Searcher& searcher)
{
    insist([&] {
        check_tablebases(searcher);
        if (searcher.kernels().method() == Method::best_first) {
            check_signature(searcher, Signature::best_first);
        } else {
            check_helper(searcher);
            check_bulk_perft(searcher, 4);
        }
    });
}

std::vector<CheckResult> full_selftest(Searcher& searcher)
{
    searcher.resize({.threads = 0});
    searcher.clear();
    std::vector<CheckResult> results{
        attempt("perft", [&] { return check_perft(searcher, 4); }),
        attempt("bulk perft", [&] { return check_bulk_perft(searcher, 4); }),
        attempt("keys", [&] { return check_keys(searcher, tricky_positions, 40, 120); }),
        attempt("tablebases", [&] { return check_tablebases(searcher); }),
        attempt("mates", [&] { return check_mates(searcher, mates, 14); }),
        attempt("lines", [&] { return check_lines(searcher); }),
        attempt("signature", [&] { return check_signature(searcher, Signature::lead); }),
        attempt("helper signature", [&] { return check_helper(searcher); }),
    };
    Searcher tree(searcher.device(), searcher.lanes(), {.threads = 0, .hash_mib = 16}, nnue::default_network(),
                  {.method = Method::best_first});
    results.push_back(attempt("best-first", [&] { return check_mates(tree, mates, 14); }));
    results.push_back(attempt("best-first signature", [&] { return check_signature(tree, Signature::best_first); }));
    if (suits_eager_build(searcher.device(), searcher.lanes(), nnue::default_network(), 1)) {
        results.push_back(attempt("eager signature", [&] { return check_eager_build(searcher, Signature::lead); }));
        results.push_back(
            attempt("eager best-first", [&] { return check_eager_build(searcher, Signature::best_first); }));
    }
    return results;
}

} // namespace zugwarp::device
