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
        device::SearchLimits limits = to_nodes(64 * device::least_worker_nodes);
        limits.lines = lines;
        limits.slice_nodes = 100;
        return fresh_searcher(64)
            .search(game_of("r2q1rk1/1b2bppp/p2ppn2/1p4B1/3NPP2/2N2Q2/PPP3PP/2KR3R w - - 2 13"), limits)
            .depth;
    };
    CHECK(depth_with(shared::MAX_DIVIDED_LINES) > depth_with(shared::MAX_DIVIDED_LINES + 1));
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

TEST_CASE("The first of several lines never loses sooner than the position does", "[search]")
{
    const auto search = EITHER_SEARCH;
    // From mates2000.epd, which Joost VandeVondele and Robert Nürnberg keep.
    const auto [fen, plies] = GENERATE(std::pair{"2K1k3/8/4P1N1/8/4n1N1/8/8/8 b - - 0 1", 10},
                                       std::pair{"8/1N6/N4p2/K2p3b/2kp4/p3r3/2B5/B7 b - - 0 1", 10},
                                       std::pair{"k3b2q/1RK1pnQ1/1Pnp3r/6R1/8/8/N7/r7 b - - 0 1", 10});
    device::SearchLimits limits = to_nodes(32 * device::least_worker_nodes);
    limits.lines = 2;
    limits.slice_nodes = 20;
    int soonest = INT_MAX;
    search.team(32).search(game_of(fen), limits, {}, [&](const Snapshot& snapshot) {
        soonest = snapshot.mate_plies ? std::min(soonest, -*snapshot.mate_plies) : soonest;
        return limits.deadline;
    });
    CHECK(soonest >= plies);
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
