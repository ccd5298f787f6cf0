#include "games/selfplay/random_starts.hpp"

#include "chess/game.hpp"

#include <algorithm>
#include <array>

namespace zugwarp::games {
namespace {

using chess::Colour;
using enum chess::PieceType;

constexpr std::array colours{Colour::white, Colour::black};

/// Puts the piece on one of the empty squares that `draw` gives.
template <typename Draw>
void place(chess::Board& board, chess::Piece piece, Draw draw)
{
    chess::Square square = draw();
    while (board[square].type != none)
        square = draw();
    board[square] = piece;
}

int below(std::mt19937_64& random, int count)
{
    return static_cast<int>(random() % count);
}

/// Most files with pawns have one of each side, and those have not passed each other.
void add_pawns(chess::Board& board, std::mt19937_64& random)
{
    const int density = below(random, 7);
    for (int file = 0; file < 8; ++file) {
        if (below(random, 8) > density)
            continue;
        const int white_rank = 1 + below(random, 4);
        const int black_rank = 6 - below(random, std::min(6 - white_rank, 4));
        if (below(random, 4) != 0)
            board[chess::square_at(file, white_rank)] = {pawn, Colour::white};
        if (below(random, 4) != 0)
            board[chess::square_at(file, black_rank)] = {pawn, Colour::black};
    }
}

/// Half of the pieces have their like on the other side.
void add_pieces(chess::Board& board, std::mt19937_64& random)
{
    constexpr std::array types{none, none, knight, knight, bishop, bishop, rook, rook, rook, queen};
    const auto anywhere = [&] { return below(random, 64); };
    for (int pair = 0; pair < 2; ++pair) {
        const auto white = types.at(below(random, types.size()));
        const auto black = below(random, 2) == 0 ? white : types.at(below(random, types.size()));
        for (const chess::Piece piece : {chess::Piece{white, Colour::white}, chess::Piece{black, Colour::black}})
            if (piece.type != none)
                place(board, piece, anywhere);
    }
    for (const Colour colour : colours)
        place(board, {king, colour}, anywhere);
}

/// Whether nobody is in check, and the game goes on.
bool is_calm(const chess::Setup& setup)
{
    const auto is_in_check = [&](Colour colour) {
        return chess::is_attacked(setup.board, chess::find_king(setup.board, colour), chess::opponent(colour));
    };
    return std::ranges::none_of(colours, is_in_check) && !chess::Game(chess::Position(setup)).outcome();
}

bool is_fair_trade(chess::Piece first, chess::Piece second)
{
    const auto worth = [](chess::Piece piece) { return piece.type == bishop ? knight : piece.type; };
    return first.colour != second.colour && worth(first) == worth(second) && first.type != none && first.type != king;
}

} // namespace

chess::Position random_chess960(std::mt19937_64& random)
{
    chess::Setup setup;
    for (const Colour colour : colours) {
        const int rank = chess::home_rank(colour);
        for (const int shade : {0, 1})
            setup.board[chess::square_at(2 * below(random, 4) + shade, rank)] = {bishop, colour};
        for (const auto type : {queen, knight, knight})
            place(setup.board, {type, colour}, [&] { return chess::square_at(below(random, 8), rank); });
        for (int file = 0, left = 3; file < 8; ++file) {
            const chess::Square square = chess::square_at(file, rank);
            setup.board[square + 8 * chess::forward(colour)] = {pawn, colour};
            if (setup.board[square].type == none)
                setup.board[square] = {--left == 1 ? king : rook, colour};
            if (setup.board[square].type == rook)
                setup.castling_rooks |= chess::bit(square);
        }
    }
    return chess::Position(setup);
}

chess::Position random_ending(std::mt19937_64& random)
{
    for (;;) {
        chess::Setup setup;
        add_pawns(setup.board, random);
        add_pieces(setup.board, random);
        if (is_calm(setup))
            return chess::Position(setup);
    }
}

chess::Position after_random_trades(const chess::Position& position, std::mt19937_64& random)
{
    chess::Setup setup;
    setup.side_to_move = position.side_to_move();
    setup.castling_rooks = position.castling_rooks();
    for (chess::Square square = 0; square < 64; ++square)
        setup.board[square] = position.piece_at(square);
    // There are far more pairs of pawns than of pieces, so most pawns that are drawn stay.
    for (int trades = 3 + below(random, 7), tries = 0; trades > 0 && tries < 4000; ++tries) {
        const std::array squares{below(random, 64), below(random, 64)};
        const chess::Piece first = setup.board[squares[0]];
        if (!is_fair_trade(first, setup.board[squares[1]]) || (first.type == pawn && below(random, 6) != 0))
            continue;
        for (const chess::Square square : squares) {
            setup.board[square] = {};
            setup.castling_rooks &= ~chess::bit(square);
        }
        --trades;
    }
    return is_calm(setup) ? chess::Position(setup) : position;
}

} // namespace zugwarp::games
