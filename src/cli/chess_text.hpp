// Boards, lines, scores and results as people read them.
#pragma once

#include "chess/game.hpp"
#include "zugwarp/report.hpp"

#include <span>
#include <string>
#include <vector>

namespace zugwarp::cli {

/// "White" or "Black".
std::string_view colour_name(chess::Colour colour);

/// Nine lines, with White at the bottom.
std::string draw_board(const chess::Position& position);

/// Legal moves in UCI notation, played one after another from `position`, in SAN.
std::vector<std::string> san_line(chess::Position position, std::span<const std::string> moves);

/// As in "12... Nf6 13. e5 Nd5".
std::string numbered_line(const chess::Position& position, std::span<const std::string> moves);

/// The mover's score as White sees it, as in "+0.31", "#-4" or ">=+1.20".
std::string score_for_white(const Score& score, chess::Colour mover);

/// One word for scripts, as in "checkmate", and a sentence for people.
struct OutcomeText {
    std::string_view name;
    std::string sentence;
};

OutcomeText describe(chess::Outcome outcome, chess::Colour side_to_move);

} // namespace zugwarp::cli
