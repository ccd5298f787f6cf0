#include "chess/fen.hpp"
#include "support/catch.hpp"

using namespace zugwarp::chess;
using Catch::Matchers::ContainsSubstring;

TEST_CASE("A default position is the start position", "[chess]")
{
    CHECK(to_fen(Position()) == "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1");
}

TEST_CASE("A FEN is written as it was read", "[chess]")
{
    const std::string fen = GENERATE("rnbqkbnr/ppp1p1pp/8/3pPp2/8/8/PPPP1PPP/RNBQKBNR w Kq f6 0 3",
                                     "8/8/2p5/3b1K1k/4p3/4PpR1/5P2/8 w - - 99 113",
                                     "bqnb1rkr/pp3ppp/3ppn2/2p5/5P2/P2P4/NPP1P1PP/BQ1BNRKR w HFhf - 2 9");
    CHECK(to_fen(parse_fen(fen)) == fen);
}

TEST_CASE("The move counters never outgrow a FEN", "[chess]")
{
    const Square e8 = 60, d8 = 59;
    const Position last = parse_fen("4k3/8/8/8/8/8/8/4K2R b - - 1000000 1000000");
    CHECK(to_fen(last.after({e8, d8})) == "3k4/8/8/8/8/8/8/4K2R w - - 1000000 1000000");
}

TEST_CASE("The fields after the side to move have defaults", "[chess]")
{
    const std::string tail = GENERATE("", " -", " - -", " - - 0", " - - 0 0", "\t-   - 0 1\r\n");
    CHECK(to_fen(parse_fen("4k3/8/8/8/8/8/8/4K2R b" + tail)) == "4k3/8/8/8/8/8/8/4K2R b - - 0 1");
}

TEST_CASE("K and Q name the outermost rook, and a file's letter its own", "[chess]")
{
    const Square b1 = 1, f1 = 5, g1 = 6;
    CHECK(parse_fen("k7/8/8/8/8/8/8/1RRK1RR1 w KQ").castling_rooks() == (bit(b1) | bit(g1)));
    CHECK(parse_fen("k7/8/8/8/8/8/8/1RRK1RR1 w FQ").castling_rooks() == (bit(b1) | bit(f1)));
}

TEST_CASE("In standard chess, K and Q need the king and rook at home", "[chess]")
{
    std::vector<std::string> remarks;
    const Position position = parse_fen("r3k1r1/8/8/8/8/8/8/R2K3R w KQkq", &remarks, CastlingLetters::standard_only);
    CHECK(to_fen(position) == "r3k1r1/8/8/8/8/8/8/R2K3R w q - 0 1");
    CHECK(remarks.size() == 3);
}

TEST_CASE("An impossible right or en-passant square is dropped with a remark", "[chess]")
{
    const auto [fen, kept, cause] = GENERATE(table<std::string, std::string, std::string>({
        {"4k3/8/8/8/8/8/8/R3K3 w Qk -", "4k3/8/8/8/8/8/8/R3K3 w Q - 0 1", "castling right k"},
        {"4k3/8/8/8/8/8/4K3/R7 w Q -", "4k3/8/8/8/8/8/4K3/R7 w - - 0 1", "castling right Q"},
        {"4k3/8/8/8/8/8/8/RR2K3 w AB -", "4k3/8/8/8/8/8/8/RR2K3 w Q - 0 1", "castling right B"},
        {"4k3/8/8/3P4/8/8/8/4K3 w - e6", "4k3/8/8/3P4/8/8/8/4K3 w - - 0 1", "en-passant square e6"},
        {"4k3/8/4n3/3Pp3/8/8/8/4K3 w - e6", "4k3/8/4n3/3Pp3/8/8/8/4K3 w - - 0 1", "en-passant square e6"},
        {"4k3/8/8/8/8/8/8/4K3 w - a1", "4k3/8/8/8/8/8/8/4K3 w - - 0 1", "en-passant square a1"},
    }));
    std::vector<std::string> remarks;
    CHECK(to_fen(parse_fen(fen, &remarks)) == kept);
    REQUIRE(remarks.size() == 1);
    CHECK_THAT(remarks.front(), ContainsSubstring(cause));
}

TEST_CASE("An en-passant square that no pawn can use is dropped silently", "[chess]")
{
    std::vector<std::string> remarks;
    CHECK_FALSE(parse_fen("4k3/8/8/8/4P3/8/8/4K3 b - e3", &remarks).en_passant());
    CHECK(remarks.empty());
}

TEST_CASE("A FEN that cannot be played is refused with its cause", "[chess]")
{
    const auto [fen, cause] = GENERATE(table<std::string, std::string>({
        {"", "empty"},
        {"junk", "not a board"},
        {"4k3/8/8/8/8/8/4K3 w", "7 ranks"},
        {"4k3/8/8/8/8/8/8/4K4 w", "rank 1 has 9 files"},
        {"4k3//8/8/8/8/8/4K3 w", "rank 7 has 0 files"},
        {"4k3/8/8/8/8/8/8/4KX2 w", "'X' is not a piece"},
        {"4k3/8/8/8/8/8/8/4K3", "side to move is missing"},
        {"4k3/8/8/8/8/8/8/4K3 x", "side to move is 'x'"},
        {"8/8/8/8/8/8/8/4K3 w", "Black has no king"},
        {"4k3/8/8/8/8/8/8/K3K3 w", "White has 2 kings"},
        {"4k3/8/8/8/8/8/8/P3K3 w", "pawn cannot stand on a1"},
        {"4k3/8/8/8/8/8/8/K3R3 w", "Black is in check"},
        {"8/8/8/8/8/8/8/Kk6 b", "White is in check"},
        {"4k3/8/8/8/8/P7/PPPPPPPP/RNBQKBNR w", "White has 17 men"},
        {"4k3/8/8/8/8/8/8/4K3 w X", "castling"},
        {"4k3/8/8/8/8/8/8/4K3 w - e9", "en-passant"},
        {"4k3/8/8/8/8/8/8/4K3 w - - -1", "halfmove clock"},
        {"4k3/8/8/8/8/8/8/4K3 w - - 0 99999999999", "move number"},
        {"4k3/8/8/8/8/8/8/4K3 w - - 0 1 e2e4", "'e2e4' follows"},
    }));
    CHECK_THROWS_AS(parse_fen(fen), std::invalid_argument);
    CHECK_THROWS_WITH(parse_fen(fen), ContainsSubstring(cause));
}
