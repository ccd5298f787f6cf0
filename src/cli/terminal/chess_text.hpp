// Positions, lines, scores and results as people write and read them.
#pragma once

#include "analysis/output/wording.hpp"

#include <span>
#include <string>
#include <vector>

namespace zugwarp::cli {

/// "White" or "Black".
std::string_view colour_name(chess::Colour colour);

/// Takes a FEN or "startpos", and remarks on what it had to drop. Throws an `InputError` naming what is wrong.
chess::Position read_position(std::string_view text);

/// Legal moves in UCI notation, played one after another from `position`, in SAN.
std::vector<std::string> san_line(chess::Position position, std::span<const std::string> moves);

/// As in "12... Nf6 13. e5 Nd5".
std::string numbered_line(const chess::Position& position, std::span<const std::string> moves);

using analysis::score_for_white;

/// A sentence.
std::string describe(chess::Outcome outcome, chess::Colour side_to_move);

} // namespace zugwarp::cli
