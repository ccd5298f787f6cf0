#include "chess/fen.hpp"
#include "formats/pgn/writer.hpp"
#include "support/catch.hpp"

using namespace zugwarp::chess;
using namespace zugwarp::formats;
using Catch::Matchers::ContainsSubstring;

TEST_CASE("A game from a set position has its FEN and its move numbers", "[pgn]")
{
    PgnGame game;
    game.start = parse_fen("r3k3/8/8/8/8/8/8/4K2R b Kq - 0 30");
    game.moves = {{{60, 56}, ""}, {{4, 7}, "safe"}, {{59, 3}, ""}};
    CHECK_THAT(to_pgn(game), ContainsSubstring("[SetUp \"1\"]\n[FEN \"r3k3/8/8/8/8/8/8/4K2R b Kq - 0 30\"]\n\n"
                                               "30... O-O-O 31. O-O {safe} 31... Rd1 *\n\n"));
    game.moves.push_back({{0, 1}, ""});
    CHECK_THROWS_AS(to_pgn(game), InputError);
}

TEST_CASE("Names and comments cannot become PGN syntax", "[pgn]")
{
    PgnGame game;
    game.white = "C:\\nets\\\"new\"]\n[Result \"1-0";
    game.moves = {{{12, 28}, "} 1-0\n{"}};
    const std::string text = to_pgn(game);
    CHECK_THAT(text, ContainsSubstring(R"([White "C:\\nets\\\"new\"] [Result \"1-0"])"));
    CHECK_THAT(text, ContainsSubstring("1. e4 {) 1-0 (} *"));
}
