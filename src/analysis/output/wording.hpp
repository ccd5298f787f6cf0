// Scores and lines, as the formats write them.
#pragma once

#include "analysis/review/review.hpp"

#include <fmt/format.h>

#include <iterator>

namespace zugwarp::analysis {

template <typename... Arguments>
void append(std::string& text, fmt::format_string<Arguments...> format, Arguments&&... arguments)
{
    fmt::format_to(std::back_inserter(text), format, std::forward<Arguments>(arguments)...);
}

/// The mover's score as White sees it, as in "+0.31", "#-4" or ">=+1.20".
std::string score_for_white(const Score& score, chess::Colour mover);

/// The same without its bound.
std::string value_for_white(Score score, chess::Colour mover);

/// "exact", "lower" or "upper".
std::string_view name_of(Score::Bound bound);

/// One word for scripts, as in "checkmate".
std::string_view name_of(chess::Outcome outcome);

/// The move played at a ply that is not the last: in SAN, or "--"; and in UCI notation, or "0000".
std::string played_san(const Review& review, std::size_t ply);
std::string played_uci(const Review& review, std::size_t ply);

/// The moves of a line from that ply.
std::vector<std::string> uci_line(const Review& review, std::size_t ply, std::span<const chess::Move> moves);

/// As in "C50 Italian Game"; empty without one.
std::string opening_of(const Review& review);

/// What is said of a judged move's kind in PGN, as in "The move played hangs the queen."; empty if it has none.
std::string explanation_of(const Step& step);

/// For the side to move.
Chances chances_of(const Step& step);

} // namespace zugwarp::analysis
