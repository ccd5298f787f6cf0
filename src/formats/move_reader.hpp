// Moves as people and other programs write them.
#pragma once

#include "chess/position.hpp"

namespace zugwarp::formats {

/// Replaces figurines, dashes and other typesetting with what a keyboard has.
std::string plain_notation(std::string_view text);

/// Whether the text could be a move in some position.
bool looks_like_move(std::string_view text);

/// Reads SAN, long algebraic or coordinates, with or without `x`, `=`, `+`, `#`, `!` and `?`; castling may have zeros,
/// and all may be in capitals. Throws an `InputError` if the text is not a move, or fits no legal move or more than
/// one.
chess::Move read_move(const chess::Position& position, std::string_view text);

/// The same, but nothing in place of the error.
std::optional<chess::Move> find_move(const chess::Position& position, std::string_view text);

} // namespace zugwarp::formats
