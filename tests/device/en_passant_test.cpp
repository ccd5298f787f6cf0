// En passant amid pins and checks, which random games seldom reach.
#include "device/checks/inspect.hpp"
#include "device/searching.hpp"
#include "support/catch.hpp"

#include <algorithm>
#include <random>

using namespace zugwarp;

namespace {

struct Push {
    chess::Position before;
    chess::Move move;
    std::size_t neighbours; ///< The pawns beside which it lands.
};

/// A pawn's double step past one or two others, with the mover's pieces strewn about. Nothing if that is illegal.
std::optional<Push> strewn_push(std::mt19937& random)
{
    const bool is_white = random() % 2 == 0;
    const int file = static_cast<int>(random() % 8);
    const int home = is_white ? 6 : 1;
    const int landing = is_white ? 4 : 3;
    std::string board(64, '1');
    for (const char piece : std::string_view(is_white ? "QRRBBNpnKk" : "qrrbbnPNkK"))
        board[random() % 64] = piece;
    board[8 * home + file] = is_white ? 'P' : 'p';
    std::size_t neighbours = 0;
    for (const int beside : {file - 1, file + 1}) {
        if (beside >= 0 && beside < 8 && random() % 3 != 0) {
            board[8 * landing + beside] = is_white ? 'p' : 'P';
            ++neighbours;
        }
    }
    for (std::size_t end = 56; end > 0; end -= 8)
        board.insert(end, "/");
    try {
        const chess::Position before = chess::parse_fen(board + (is_white ? " w" : " b") + " - -");
        const auto name = [&](int row) { return std::string{"abcdefgh"[file], "87654321"[row]}; };
        return Push{before, chess::parse_uci(before, name(home) + name(landing)), neighbours};
    } catch (const chess::InputError&) {
        return std::nullopt;
    }
}

} // namespace

TEST_CASE("The device allows the captures en passant that the host's rules do", "[search]")
{
    const device::Kernels& kernels = testing::fresh_searcher().kernels();
    std::mt19937 random(1);
    std::array<std::array<int, 3>, 3> met{}; // By the pawns that stand ready, and by those that may capture.
    for (unsigned round = 0; round < 12'000; ++round) {
        const auto push = strewn_push(random);
        if (!push)
            continue;
        const chess::Position after = push->before.after(push->move);
        const auto moves = after.legal_moves();
        CAPTURE(chess::to_fen(after));
        const shared::PositionInfo pushed = device::inspect(kernels, push->before, std::array{push->move}).back();
        REQUIRE(pushed.move_count == moves.size());
        REQUIRE(pushed.key == device::inspect(kernels, after, {}).back().key);
        const auto captures = [&](chess::Move move) {
            return move.to == after.en_passant() && after.piece_at(move.from).type == chess::PieceType::pawn;
        };
        ++met.at(push->neighbours).at(std::ranges::count_if(moves, captures));
    }
    CHECK(std::min({met[1][0], met[1][1], met[2][0], met[2][1], met[2][2]}) >= 10);
}
