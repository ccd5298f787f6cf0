#include "chess/fen.hpp"
#include "chess/notation.hpp"
#include "support/catch.hpp"

using namespace zugwarp::chess;

namespace {

std::uint64_t perft(const Position& position, int depth)
{
    const std::vector<Move> moves = position.legal_moves();
    if (depth == 1)
        return moves.size();
    std::uint64_t leaves = 0;
    for (const Move move : moves)
        leaves += perft(position.after(move), depth - 1);
    return leaves;
}

std::string fen_after(std::string_view fen, std::string_view move)
{
    const Position position = parse_fen(fen);
    return to_fen(position.after(parse_uci(position, move)));
}

bool allows(std::string_view fen, std::string_view move)
{
    return find_uci(parse_fen(fen), move).has_value();
}

} // namespace

TEST_CASE("The host's rules give the well-known perft counts", "[chess]")
{
    CHECK(perft(Position(), 3) == 8902);
    CHECK(perft(parse_fen("r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq -"), 3) == 97862);
    CHECK(perft(parse_fen("8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - -"), 4) == 43238);
    CHECK(perft(parse_fen("r3k2r/Pppp1ppp/1b3nbN/nP6/BBP1P3/q4N2/Pp1P2PP/R2Q1RK1 w kq -"), 3) == 9467);
    CHECK(perft(parse_fen("rnbq1k1r/pp1Pbppp/2p5/8/2B5/8/PPP1NnPP/RNBQK2R w KQ -"), 3) == 62379);
    CHECK(perft(parse_fen("2nnrbkr/p1qppppp/8/1ppb4/6PP/3PP3/PPP2P2/BQNNRBKR w HEhe -"), 3) == 18002);
    CHECK(perft(parse_fen("R6R/3Q4/1Q4Q1/4Q3/2Q4Q/Q4Q2/pp1Q4/kBNN1KB1 w - -"), 1) == 218);
}

TEST_CASE("Chess960 castling may leave the king or the rook where it is, or swap them", "[chess]")
{
    CHECK(fen_after("4k3/8/8/8/8/8/8/6KR w H -", "g1h1") == "4k3/8/8/8/8/8/8/5RK1 b - - 1 1");
    CHECK(fen_after("k7/8/8/8/8/8/8/3RK3 w D -", "e1d1") == "k7/8/8/8/8/8/8/2KR4 b - - 1 1");
    CHECK(fen_after("4k3/8/8/8/8/8/8/5KR1 w G -", "f1g1") == "4k3/8/8/8/8/8/8/5RK1 b - - 1 1");
}

TEST_CASE("A king castles neither out of, through nor into check", "[chess]")
{
    CHECK_FALSE(allows("k3r3/8/8/8/8/8/8/4K2R w K -", "e1g1"));
    CHECK_FALSE(allows("k4r2/8/8/8/8/8/8/4K2R w K -", "e1g1"));
    CHECK_FALSE(allows("k5r1/8/8/8/8/8/8/4K2R w K -", "e1g1"));
    CHECK_FALSE(allows("4k3/8/8/8/8/8/8/rRK5 w B -", "c1b1")); // The castling rook was shielding the king.
    CHECK(allows("1rk5/8/8/8/8/8/8/R3K3 w Q -", "e1c1"));      // Only the rook passes the attacked square.
}

TEST_CASE("Moving or losing a rook or moving the king ends the right to castle", "[chess]")
{
    constexpr std::string_view corners = "r3k2r/8/8/8/8/8/8/R3K2R w KQkq - 0 1";
    CHECK(fen_after(corners, "h1h8") == "r3k2R/8/8/8/8/8/8/R3K3 b Qq - 0 1");
    CHECK(fen_after(corners, "e1e2") == "r3k2r/8/8/8/8/8/4K3/R6R b kq - 1 1");
}

TEST_CASE("A double push leaves an en-passant square only if the capture is legal", "[chess]")
{
    CHECK(fen_after("4k3/8/8/8/3p4/8/4P3/K7 w - -", "e2e4") == "4k3/8/8/8/3pP3/8/8/K7 b - e3 0 1");
    CHECK(fen_after("4k3/8/8/8/8/8/4P3/K7 w - -", "e2e4") == "4k3/8/8/8/4P3/8/8/K7 b - - 0 1");
    CHECK(fen_after("8/8/8/8/k2p3R/8/4P3/K7 w - -", "e2e4") == "8/8/8/8/k2pP2R/8/8/K7 b - - 0 1");
}

TEST_CASE("Material is insufficient only if no mate can ever be set up", "[chess]")
{
    const auto is_insufficient = [](std::string_view fen) { return parse_fen(fen).has_insufficient_material(); };
    CHECK(is_insufficient("4k3/8/8/8/8/8/8/4K3 w"));
    CHECK(is_insufficient("4k3/8/8/8/8/8/8/4KN2 w"));
    CHECK(is_insufficient("4kb2/8/8/8/8/8/8/B1B1K3 w"));
    CHECK_FALSE(is_insufficient("4kb2/8/8/8/8/8/8/4KB2 w"));
    CHECK_FALSE(is_insufficient("4kn2/8/8/8/8/8/8/4KB2 w"));
    CHECK_FALSE(is_insufficient("4k3/8/8/8/8/8/8/4KNN1 w"));
    CHECK_FALSE(is_insufficient("4k3/8/8/8/8/8/P7/4K3 w"));
}
