// What the tables say of a position, and of each move in it.
#pragma once

#include "chess/game.hpp"
#include "syzygy/tablebases.hpp"

namespace zugwarp::syzygy {

/// The result, from `shared::WDL_LOSS` to `shared::WDL_WIN`, as if the last move had been a capture. Nothing if a table
/// is missing, or with a castling right.
std::optional<int> probe_wdl(const Tablebases& tablebases, const chess::Position& position);

/// The plies to the capture, pawn's move or mate that keeps the result: negative in a loss, 0 in a draw, and beyond 100
/// where the fifty-move rule draws. The tables round, so it may be one ply more.
std::optional<int> probe_dtz(const Tablebases& tablebases, const chess::Position& position);

struct RankedMove {
    chess::Move move;
    int wdl = 0;            ///< For the mover, in this game: with its count of moves and its repetitions.
    std::optional<int> dtz; ///< From before the move. All moves have it, or none.
};

/// The moves, best first: the quickest of the wins, and the slowest of the losses. None if the game's position is not
/// in the tables.
std::vector<RankedMove> rank_moves(const Use& use, const chess::Game& game, std::span<const chess::Move> moves);

} // namespace zugwarp::syzygy
