// Moves as text: coordinates for programs, algebraic notation for people.
#pragma once

#include "chess/position.hpp"

#include <span>
#include <string>
#include <string_view>

namespace zugwarp::chess {

/// A legal move, as in "e2e4" or "e7e8q". Castling is the king's two steps, unless `chess960` is set or the board
/// leaves no such way to say it; then it is king-takes-rook.
std::string to_uci(Move move, const Position& position, bool chess960);

/// Understands both ways to write castling.
std::optional<Move> find_uci(const Position& position, std::string_view text);

/// Like `find_uci`, but throws an `InputError` naming the move if it is not legal.
Move parse_uci(const Position& position, std::string_view text);

/// A legal move, as in "Nbd7", "exd8=Q+" or "O-O".
std::string to_san(Move move, const Position& position);

/// `to_uci`, `parse_uci` and `to_san` for moves that are played one after another.
std::vector<std::string> uci_line(Position position, std::span<const Move> moves, bool chess960);
std::vector<Move> parse_uci_line(Position position, std::span<const std::string> texts);
std::vector<std::string> san_line(Position position, std::span<const Move> moves);

/// 0 before White's first move, 1 before Black's first.
int ply_of(const Position& position);

/// As in "12." for White and "12..." for Black.
std::string move_number(int ply);

/// Legal moves, played one after another, as in "12... Nf6 13. e5 Nd5".
std::string numbered_line(Position position, std::span<const Move> moves);

} // namespace zugwarp::chess
