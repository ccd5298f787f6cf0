// The small parts of PGN, in the spellings that files have.
#pragma once

#include "formats/pgn/reader.hpp"

namespace zugwarp::formats {

constexpr std::string_view word_ends = "{}();$[*,";

/// Whether the text starts as a tag does: a bracket, a name and a quote.
bool looks_like_tag(std::string_view text);

/// Whether the line is a tag without its quotes, as in "[WhiteElo 2100]".
bool looks_like_bare_tag(std::string_view line);

/// Takes a tag off the front of text that starts with a bracket. Nothing, and nothing is taken, if it is not closed.
std::optional<PgnTag> take_tag(std::string_view& text);

/// Takes a result off the front and returns its standard spelling; or else nothing.
std::string_view take_result(std::string_view& text);

/// Takes the first word, without a result that is joined to its end.
std::string_view take_move_word(std::string_view& text);

/// Whether a line between records is no more than a comment, in any of the formats.
bool is_comment_line(std::string_view line);

/// Whether a line starts with a position that is not in a tag or a comment.
bool starts_with_position(std::string_view line);

/// A word such as "12.Nf3!?+-" taken apart. The move is empty if there is none.
struct PgnWord {
    MoveNumber number;
    std::string move;
    std::vector<std::string> glyphs; ///< As in "$5".
};

PgnWord split_word(std::string_view word);

} // namespace zugwarp::formats
