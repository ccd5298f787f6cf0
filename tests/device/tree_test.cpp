// What only the best-first search does. search_test.cpp holds both searches to the rules and the limits.
#include "device/searching.hpp"
#include "support/catch.hpp"

using namespace zugwarp;
using namespace zugwarp::testing;
using device::Method;

namespace {

constexpr auto middlegame = "r1bq1rk1/ppp2ppp/5n2/2bp4/2NPP3/2P5/PP3PPP/RNBQK2R w KQ - 0 1";

} // namespace

TEST_CASE("The tree below the moves that were played is kept", "[tree]")
{
    chess::Game game = game_of(middlegame);
    device::Searcher& searcher = fresh_searcher(1, Method::best_first);
    const auto before = searcher.search(game, to_nodes(200'000));
    game.play(before.pv.at(0));
    game.play(before.pv.at(1));

    const auto after = searcher.search(game, to_nodes(200));
    CHECK(after.depth >= before.depth - 4);
    CHECK(after.pv.at(0) == before.pv.at(2));
    searcher.clear();
    CHECK(searcher.search(game, to_nodes(200)).depth < before.depth - 4);
}

TEST_CASE("A full tree goes on to find what needs more depth, and leaves room for the next search", "[tree]")
{
    // 1 MiB holds 4,096 branches, which a team's first errands fill. Only Kb1 wins, some 25 plies later.
    const chess::Game game = game_of("8/k7/3p4/p2P1p2/P2P1P2/8/8/K7 w - - 0 1");
    device::Searcher& searcher = fresh_searcher(256, Method::best_first);
    const auto snapshot = searcher.search(game, to_nodes(3'000'000));
    CHECK(snapshot.pv.at(0) == chess::parse_uci(game.position(), "a1b1"));
    CHECK(searcher.search(game_of(middlegame), to_nodes(50'000)).pv.size() >= 4);
}

TEST_CASE("A plain search is alpha-beta's, in a best-first searcher too", "[tree]")
{
    device::SearchLimits limits = to_nodes(1000);
    limits.is_plain = true;
    const auto result = [&](Method method) {
        return summary(fresh_searcher(4, method).search(game_of(middlegame), limits));
    };
    CHECK(result(Method::best_first) == result(Method::alpha_beta));
}

TEST_CASE("A batch's best-first answer does not depend on what its team searched before", "[tree]")
{
    const std::vector games{game_of(middlegame), game_of(middlegame, "d4c5"), game_of(middlegame)};
    device::BatchSetup setup;
    setup.nodes = 20'000;
    setup.teams = 1;
    setup.method = Method::best_first;
    const auto answers = answers_to(games, setup);
    CHECK(answers[0].lines.at(0).pv == answers[2].lines.at(0).pv);
    CHECK(answers[0].lines.at(0).score == answers[2].lines.at(0).score);
    setup.method = Method::alpha_beta;
    CHECK(answers_to(games, setup)[0].lines.at(0).pv != answers[0].lines.at(0).pv);
}
