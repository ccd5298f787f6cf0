// The small parts of PGN, in the spellings that files have.
#pragma once

#include "chess/pgn_reader.hpp"

namespace zugwarp::chess {

/// Whether the text starts as a tag does: a bracket, a name and a quote.
bool looks_like_tag(std::string_view text);

/// Takes a tag off the front of text that `looks_like_tag`. Nothing, and nothing is taken, if it is not closed.
std::optional<PgnTag> take_tag(std::string_view& text);

/// The standard spelling of a word that is a result; empty for any other.
std::string_view result_named(std::string_view word);

/// A word such as "12.Nf3!?+-" taken apart. The move is empty if there is none; its number is dropped.
struct PgnWord {
    std::string move;
    std::vector<std::string> glyphs; ///< As in "$5".
};

PgnWord split_word(std::string_view word);

} // namespace zugwarp::chess
