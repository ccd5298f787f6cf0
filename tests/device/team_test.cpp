// What only a team of alpha-beta workers does. search_test.cpp holds both searches to the rules and the limits.
#include "device/searching.hpp"
#include "support/catch.hpp"

#include <cstdlib>

using namespace zugwarp;
using namespace zugwarp::testing;

namespace {

/// Enough for helpers of every kind.
constexpr unsigned team_size = 64;

constexpr auto black_mates_in_3 = "r1b1kb1r/pppp1ppp/5q2/4n3/3KP3/2N3PN/PPP4P/R1BQ1B1R b kq - 0 1";

} // namespace

// Most replies to Qh5 or Qf3 allow a mate, which is what a sub-team that looks at one reply finds.
TEST_CASE("A team announces no mate that a reply prevents", "[team]")
{
    const chess::Game game = game_of("rnbqk1nr/pppp1ppp/8/2b1p3/2B1P3/8/PPPP1PPP/RNBQK1NR w KQkq - 2 3");
    device::SearchLimits limits = to_nodes(std::uint64_t{team_size} * 4000);
    limits.root_moves = {chess::parse_uci(game.position(), GENERATE("d1h5", "d1f3"))};
    const auto last = fresh_searcher(team_size).search(game, limits, {}, [](const device::Snapshot& snapshot) {
        CHECK_FALSE(snapshot.mate_plies);
        return Clock::time_point::max();
    });
    CHECK(last.depth > 5);
}

TEST_CASE("A team misses neither the best move nor the best defence", "[team]")
{
    const auto [moves, plies] = GENERATE(table<const char*, int>({{"", 5}, {"f8c5", -4}}));
    const auto snapshot = fresh_searcher(team_size).search(game_of(black_mates_in_3, moves), to_nodes(200'000));
    CHECK(snapshot.depth > 10);
    CHECK(snapshot.mate_plies == plies);
    CHECK(std::ssize(snapshot.pv) == std::abs(plies));
}

TEST_CASE("A team holds on to a mate, for either side, and a whole line of it never gets slower", "[team]")
{
    const auto [moves, sign] = GENERATE(table<const char*, int>({{"", 1}, {"f8c5", -1}}));
    std::optional<int> proven;
    device::SearchLimits limits = to_nodes(300'000);
    limits.slice_nodes = 100;
    std::ignore = fresh_searcher(team_size).search(game_of(black_mates_in_3, moves), limits, {},
                                                   [&, sign = sign](const device::Snapshot& snapshot) {
                                                       if (proven) {
                                                           REQUIRE(snapshot.mate_plies.value_or(0) * sign > 0);
                                                           CHECK((sign < 0 || snapshot.mate_plies <= proven));
                                                       }
                                                       if (snapshot.mate_plies && !snapshot.is_lower_bound)
                                                           proven = snapshot.mate_plies;
                                                       return Clock::time_point::max();
                                                   });
    CHECK(proven);
}

TEST_CASE("A team's effort goes to the best move where there is no other, and is spread where many are equal", "[team]")
{
    const auto mean_focus = [](unsigned team, const device::SearchLimits& limits) {
        unsigned sum = 0;
        unsigned count = 0;
        std::ignore = fresh_searcher(team).search(chess::Game(), limits, {}, [&](const device::Snapshot& snapshot) {
            sum += snapshot.focus.value_or(0);
            count += snapshot.focus ? 1 : 0;
            return Clock::time_point::max();
        });
        return count != 0 ? std::optional(sum / count) : std::nullopt;
    };
    device::SearchLimits limits = to_nodes(8 * device::least_worker_nodes);
    limits.slice_nodes = 200;
    const unsigned open = mean_focus(1, limits).value(); // A team's varies from run to run.
    CHECK(open > 100);
    CHECK(open < 900);
    limits.lines = 2;
    CHECK_FALSE(mean_focus(8, limits));
    limits.root_moves = {chess::parse_uci(chess::Game().position(), "e2e4")};
    CHECK(mean_focus(8, limits) == 1000U);
}

TEST_CASE("A worker's number in its team decides the tree that it searches", "[team]")
{
    const auto nodes_of = [](unsigned first_worker) {
        device::SearchLimits limits = to_depth(7);
        limits.first_worker = first_worker;
        const auto snapshot = fresh_searcher().search(chess::Game(), limits);
        CHECK(snapshot.depth == 7);
        return snapshot.nodes;
    };
    CHECK(nodes_of(team_size) == nodes_of(team_size));
    CHECK(nodes_of(team_size) != nodes_of(0));
    CHECK(nodes_of(team_size) != nodes_of(2 * team_size));
}
