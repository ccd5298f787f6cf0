// Positions as text: FEN, X-FEN and Shredder-FEN.
#pragma once

#include "chess/position.hpp"

#include <string>
#include <string_view>
#include <vector>

namespace zugwarp::chess {

/// What the castling letters K, Q, k and q mean. A file's letter always means the rook on that file.
enum class CastlingLetters {
    outermost_rook, ///< X-FEN: wherever the king and the rook stand on their rank.
    standard_only,  ///< A king on the e-file and a rook in the corner, so a careless FEN is not taken for Chess960.
};

/// Fields after the side to move default to "- - 0 1". An impossible castling right or en-passant square is dropped
/// with a remark. Throws an `InputError` if the text is malformed or the position cannot be played.
Position parse_fen(std::string_view fen, std::vector<std::string>* remarks = nullptr,
                   CastlingLetters letters = CastlingLetters::outermost_rook);

/// Castling rights are KQkq if they all fit standard chess, and the rooks' files otherwise.
std::string to_fen(const Position& position);

/// Whether some castling right has its king or rook where standard chess cannot.
bool has_chess960_castling(const Position& position);

} // namespace zugwarp::chess
