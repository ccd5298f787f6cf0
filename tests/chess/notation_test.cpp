#include "chess/fen.hpp"
#include "chess/notation.hpp"
#include "support/catch.hpp"

using namespace zugwarp::chess;

TEST_CASE("Castling is read in both forms and written in the one asked for", "[chess]")
{
    const Position position = parse_fen("r3k2r/8/8/8/8/8/8/R3K2R w KQkq -");
    const Move castling{4, 7};
    CHECK(parse_uci(position, "e1g1") == castling);
    CHECK(parse_uci(position, "e1h1") == castling);
    CHECK(to_uci(castling, position, false) == "e1g1");
    CHECK(to_uci(castling, position, true) == "e1h1");
}

TEST_CASE("A king's single step is never confused with Chess960 castling", "[chess]")
{
    const Position position = parse_fen("4k3/8/8/8/8/8/8/RK6 w A -");
    CHECK(parse_uci(position, "b1c1") == Move{1, 2});
    CHECK(to_uci({1, 0}, position, false) == "b1a1");
}

TEST_CASE("A promotion needs its piece, in either case", "[chess]")
{
    const Position position = parse_fen("8/P6k/8/8/8/8/8/K7 w");
    CHECK(parse_uci(position, "a7a8n") == Move{48, 56, PieceType::knight});
    CHECK(parse_uci(position, "a7a8Q") == Move{48, 56, PieceType::queen});
    CHECK_FALSE(find_uci(position, "a7a8"));
    CHECK_FALSE(find_uci(position, "a7a8k"));
}

TEST_CASE("A move that is not legal is refused by name", "[chess]")
{
    const std::string move = GENERATE("a1f8", "e7e5", "e2e4q", "0000", "e2", "z9z9");
    CHECK_THROWS_WITH(parse_uci(Position(), move), Catch::Matchers::StartsWith(move + " is not a legal move"));
}

TEST_CASE("Algebraic notation says no more than it must", "[chess]")
{
    const auto [fen, move, san] = GENERATE(table<std::string, std::string, std::string>({
        {"4k3/8/8/8/8/8/4P3/4K3 w", "e2e4", "e4"},
        {"4k3/8/8/3Pp3/8/8/8/4K3 w - e6", "d5e6", "dxe6"},
        {"3rk3/2P5/8/8/8/8/8/4K3 w", "c7d8q", "cxd8=Q+"},
        {"4k3/8/8/8/8/5N2/8/1N2K3 w", "b1d2", "Nbd2"},
        {"4k3/8/8/8/8/1N6/8/1N2K3 w", "b1d2", "N1d2"},
        {"4k3/8/8/8/8/1N6/8/1N2KN2 w", "b1d2", "Nb1d2"},
        {"4k3/8/8/8/8/8/8/1N2KN1r w", "b1d2", "Nd2"}, // The other knight is pinned.
        {"6k1/5ppp/8/8/8/8/8/R3K3 w", "a1a8", "Ra8#"},
        {"5k2/8/8/8/8/8/8/4K2R w K", "e1g1", "O-O+"},
        {"r3k3/8/8/8/8/8/8/4K3 b q", "e8c8", "O-O-O"},
    }));
    const Position position = parse_fen(fen);
    CHECK(to_san(parse_uci(position, move), position) == san);
}
