// What a game's text says about each position of its main line.
#pragma once

#include "formats/pgn/reader.hpp"
#include "io/clock.hpp"

namespace zugwarp::formats {

/// Without the variations inside it.
struct Sideline {
    std::vector<std::string_view> moves; ///< Of the game's tokens.
    std::string comment;                 ///< On its first move.
};

/// What follows a move of the main line, or comes before the first. Comments are joined into one line.
struct MoveNotes {
    std::string comment;
    std::vector<std::string_view> glyphs;
    std::vector<Sideline> sidelines; ///< Played in place of the move.
};

/// One for each position, of a game that has been replayed.
std::vector<MoveNotes> notes_of(const PgnText& game);

/// The first operand of a command such as "[%eval 0.3,20]"; empty if the comment has none of that name.
std::string_view command_in(std::string_view comment, std::string_view name);

std::string without_commands(std::string_view comment);

/// The time that a "[%clk 0:04:58.5]" gives.
std::optional<Seconds> clock_in(std::string_view comment);

} // namespace zugwarp::formats
