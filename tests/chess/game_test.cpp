#include "chess/fen.hpp"
#include "chess/game.hpp"
#include "chess/notation.hpp"
#include "support/catch.hpp"

#include <sstream>

using namespace zugwarp::chess;

namespace {

Game played(const Position& start, const std::string& moves)
{
    Game game(start);
    std::istringstream words(moves);
    for (std::string move; words >> move;)
        game.play(parse_uci(game.position(), move));
    return game;
}

} // namespace

TEST_CASE("The reversible history starts after the last pawn move or capture", "[chess]")
{
    const Game game = played({}, "g1f3 e7e5 b1c3 b8c6");
    REQUIRE(game.reversible_history().size() == 2);
    CHECK(to_fen(game.reversible_history().front()) == "rnbqkbnr/pppp1ppp/8/4p3/8/5N2/PPPPPPPP/RNBQKB1R w KQkq - 0 2");
    CHECK(played({}, "g1f3 e7e5 b1c3 b8c6 f3e5").reversible_history().empty());
}

TEST_CASE("A game ends by mate, stalemate or material", "[chess]")
{
    CHECK_FALSE(Game().outcome());
    CHECK(played({}, "f2f3 e7e5 g2g4 d8h4").outcome() == Outcome::checkmate);
    CHECK(Game(parse_fen("7k/5Q2/6K1/8/8/8/8/8 b")).outcome() == Outcome::stalemate);
    CHECK(played(parse_fen("7k/8/8/8/8/8/r7/KN6 w"), "a1a2").outcome() == Outcome::material);
}

TEST_CASE("The third occurrence of a position draws", "[chess]")
{
    CHECK_FALSE(played({}, "g1f3 g8f6 f3g1 f6g8 g1f3 g8f6 f3g1").outcome());
    CHECK(played({}, "g1f3 g8f6 f3g1 f6g8 g1f3 g8f6 f3g1 f6g8").outcome() == Outcome::repetition);
}

TEST_CASE("Positions with different rights do not repeat each other", "[chess]")
{
    const std::string twice_round = "e1e2 e8e7 e2e1 e7e8 e1e2 e8e7 e2e1 e7e8";
    CHECK(played(parse_fen("4k3/8/8/2p1P3/8/8/8/4K2R w - c6"), twice_round).outcome() == Outcome::repetition);
    CHECK_FALSE(played(parse_fen("4k3/8/8/3pP3/8/8/8/4K2R w - d6"), twice_round).outcome());
    CHECK_FALSE(played(parse_fen("4k3/8/8/2p1P3/8/8/8/4K2R w K -"), twice_round).outcome());
}

TEST_CASE("The fiftieth move draws unless it mates", "[chess]")
{
    const Position last_chance = parse_fen("8/8/2p5/3b1K1k/4p3/4PpR1/5P2/8 w - - 99 113");
    CHECK_FALSE(Game(last_chance).outcome());
    CHECK(played(last_chance, "g3g1").outcome() == Outcome::fifty_moves);
    CHECK(played(last_chance, "g3h3").outcome() == Outcome::checkmate);
}
