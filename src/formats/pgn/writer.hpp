// Games as PGN text.
#pragma once

#include "chess/position.hpp"

#include <span>
#include <string>
#include <vector>

namespace zugwarp::formats {

struct PgnToken;

/// By the half points that White got.
inline constexpr std::array pgn_results{"0-1", "1/2-1/2", "1-0"};

struct PgnMove {
    chess::Move move;
    std::string comment;
};

/// Names and comments may hold any text: what PGN would take for syntax is escaped or replaced.
struct PgnGame {
    std::string event = "?";
    std::string round = "?";
    std::string white = "?";
    std::string black = "?";
    std::string result = "*"; ///< Or "1-0", "1/2-1/2", "0-1".
    std::string termination;  ///< Left out if empty.
    chess::Position start;
    std::vector<PgnMove> moves;
};

/// Text fit to stand between quotes, in PGN or EPD.
std::string escaped(std::string_view text);

/// One tag's line, and those of all of a game's tags.
std::string pgn_tag(std::string_view name, std::string_view value);
std::string pgn_tags(const PgnGame& game);

/// What follows the tags: an empty line, the pieces in lines of 79 bytes, and another empty line. A piece is broken
/// only if it is too long for a line, or has line ends of its own.
std::string pgn_movetext(std::span<const std::string> pieces);

/// The same for the tokens of a game that has been replayed.
std::string pgn_movetext(std::span<const PgnToken> tokens, std::string_view result);

/// Ends with an empty line, so games can be joined. Throws an `InputError` if a move is illegal.
std::string to_pgn(const PgnGame& game);

} // namespace zugwarp::formats
