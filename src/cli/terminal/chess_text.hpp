// Positions, scores and results as people write and read them.
#pragma once

#include "analysis/output/wording.hpp"

#include <string>

namespace zugwarp::cli {

/// "White" or "Black".
std::string_view colour_name(chess::Colour colour);

/// Takes a FEN or "startpos", and remarks on what it had to drop. Throws an `InputError` naming what is wrong.
chess::Position read_position(std::string_view text);

using analysis::score_for_white;

/// A sentence.
std::string describe(chess::Outcome outcome, chess::Colour side_to_move);

} // namespace zugwarp::cli
