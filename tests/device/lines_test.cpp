// Searches for several lines.
#include "device/either_search.hpp"

#include <algorithm>
#include <climits>
#include <utility>

using namespace zugwarp;
using namespace zugwarp::testing;
using device::Snapshot;

namespace {

void check_set(const chess::Game& game, const Snapshot& snapshot, std::size_t wanted)
{
    std::vector<device::Variation> lines = snapshot.alternatives;
    lines.insert(lines.begin(), snapshot);
    check_lines(game, lines, wanted);
}

/// Four for each line. With two, a line sometimes waits so long for a helper that nothing is gained.
constexpr unsigned wide_team = 128;
constexpr double least_gain = 0.5;

/// Each has more moves than a team shares out. A team's depth varies by plies from run to run, so it takes many.
std::vector<chess::Game> wide_middlegames()
{
    std::vector<chess::Game> games;
    for (const std::string move : {"a2a3", "a2a4", "b2b3", "g2g3", "g2g4", "h2h3", "h2h4", "c1b1"})
        games.push_back(game_of("r2q1rk1/1b2bppp/p2ppn2/1p4B1/3NPP2/2N2Q2/PPP3PP/2KR3R w - - 2 13", move + " f8e8"));
    return games;
}

double mean_depth(const std::vector<device::Variation>& lines)
{
    double sum = 0;
    for (const device::Variation& line : lines)
        sum += line.depth;
    return sum / static_cast<double>(lines.size());
}

/// In plies, among the exact scores of the first of two lines after every slice. `INT_MAX` if none is a mate.
int soonest_loss_shown(const Search& search, std::string_view fen)
{
    device::SearchLimits limits = to_nodes(32 * device::least_worker_nodes);
    limits.lines = 2;
    limits.slice_nodes = 20;
    int soonest = INT_MAX;
    search.team(32).search(game_of(fen), limits, {}, [&](const Snapshot& snapshot) {
        if (snapshot.mate_plies && !snapshot.is_lower_bound)
            soonest = std::min(soonest, -*snapshot.mate_plies);
        return limits.deadline;
    });
    return soonest;
}

} // namespace

TEST_CASE("Lines have one depth and distinct moves, best first, for as many moves as there are", "[search]")
{
    const auto search = EITHER_SEARCH;
    const chess::Game game = game_of(GENERATE(start, chess960, rook_ending));
    device::SearchLimits limits = to_depth(6);
    limits.lines = GENERATE(2, 256);
    const Snapshot snapshot = search.team(GENERATE(1, 4)).search(game, limits);
    check_set(game, snapshot, limits.lines);
    CHECK(snapshot.depth == 6);
}

TEST_CASE("A team that shares out its lines shows a whole set after every slice", "[search]")
{
    const chess::Game game = game_of(GENERATE(start, chess960, rook_ending));
    device::SearchLimits limits = to_nodes(60'000);
    limits.lines = GENERATE(2, 5);
    limits.slice_nodes = 200;
    unsigned depth = 0;
    fresh_searcher(12).search(game, limits, {}, [&](const Snapshot& snapshot) {
        if (depth != 0 || !snapshot.alternatives.empty()) {
            check_set(game, snapshot, limits.lines);
            CHECK(snapshot.depth >= std::exchange(depth, snapshot.depth));
        }
        return limits.deadline;
    });
    CHECK(depth > 4);
}

TEST_CASE("Sharing out the lines gains depth", "[search]")
{
    const auto depth_with = [](unsigned lines) {
        device::SearchLimits limits = to_nodes(wide_team * device::least_worker_nodes);
        limits.lines = lines;
        limits.slice_nodes = 100;
        std::vector<device::Variation> firsts;
        for (const chess::Game& game : wide_middlegames())
            firsts.push_back(fresh_searcher(wide_team).search(game, limits));
        return mean_depth(firsts);
    };
    CHECK(depth_with(shared::MAX_DIVIDED_LINES) > depth_with(shared::MAX_DIVIDED_LINES + 1) + least_gain);
}

TEST_CASE("Sharing out the lines gains a batch depth", "[batch]")
{
    const auto depth_with = [](unsigned lines) {
        device::BatchSetup setup;
        setup.lines = lines;
        setup.team_size = wide_team;
        setup.nodes = wide_team * device::least_worker_nodes;
        std::vector<device::Variation> firsts;
        for (const device::Answer& answer : answers_to(wide_middlegames(), setup))
            firsts.push_back(answer.lines.at(0));
        return mean_depth(firsts);
    };
    CHECK(depth_with(shared::MAX_DIVIDED_LINES) > depth_with(shared::MAX_DIVIDED_LINES + 1) + least_gain);
}

TEST_CASE("A shared line that proves to be lost gives way to a move that holds", "[search]")
{
    // Taking the bishop leads the first set, but allows a mate on the back rank.
    const chess::Game game = game_of("6k1/1pp2ppp/p1nB4/8/6b1/3P1NP1/PPP2P1P/4R1K1 b - - 0 17");
    device::SearchLimits limits = to_nodes(50'000);
    limits.lines = 2;
    limits.slice_nodes = GENERATE(5, 10, 20);
    const Snapshot snapshot = fresh_searcher(8).search(game, limits);
    check_set(game, snapshot, limits.lines);
    CHECK(!snapshot.alternatives.at(0).mate_plies);
}

// The positions of the next two are from mates2000.epd, which Joost VandeVondele and Robert Nürnberg keep.
TEST_CASE("The first of several lines never loses sooner than the position does", "[search]")
{
    const auto search = EITHER_SEARCH;
    // The moves that look best are mated soonest.
    const auto [fen, plies] = GENERATE(std::pair{"1n2B3/q5p1/2pQ3b/n3p3/2P1k2p/p2bp2N/4R1P1/R3K3 b Q - 0 1", 8},
                                       std::pair{"1b6/5n2/2q1pP2/4p2Q/2pP1k1N/1pP1p1pP/bKN1p3/1B5n b - - 0 1", 10});
    CHECK(soonest_loss_shown(search, fen) >= plies);
}

TEST_CASE("The first of several lines shows a loss once it is proven", "[search]")
{
    const auto search = EITHER_SEARCH;
    CHECK(soonest_loss_shown(search, "5n2/KR2p3/2pp4/k2pB3/P7/pPpN3b/5pp1/5rq1 b - - 0 1") == 4);
}

TEST_CASE("Each line has its own exact score", "[search]")
{
    const auto search = EITHER_SEARCH;
    const chess::Game game = game_of("7k/8/6K1/8/8/8/8/5Q2 w - - 0 1");
    device::SearchLimits limits = to_depth(12);
    limits.lines = 5;
    for (const char* move : {"f1f7", "f1a1", "f1f8"})
        limits.root_moves.push_back(chess::parse_uci(game.position(), move));
    const Snapshot snapshot = search(game, limits);
    REQUIRE(snapshot.alternatives.size() == 2);
    CHECK(snapshot.mate_plies == 1);
    CHECK(snapshot.alternatives[0].mate_plies == 3); // Qa1+ Kg8 Qg7.
    CHECK(snapshot.alternatives[1].merit() == 0);    // Qf7 is stalemate.
}
