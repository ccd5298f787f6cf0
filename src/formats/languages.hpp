// The piece letters of other languages. One letter proves nothing, since S is a knight in German and a bishop in
// Czech, so all the moves of a game choose the language together.
#pragma once

#include <functional>
#include <span>
#include <string>
#include <vector>

namespace zugwarp::formats {

/// Whether the text is a move with a piece letter that English lacks. P counts, since it is Dutch for a knight.
bool has_foreign_letter(std::string_view text);

/// Whether the text could be a move in some position and language.
bool could_be_move(std::string_view text);

struct Translation {
    std::vector<std::string> moves;
    std::string remark; ///< Names the language; empty if no letter was foreign.
};

/// The moves by the language in which most of them can be played, as `count_playable` tells from the first on. Throws
/// an `InputError` if no language has all their letters, or if two read all of them and differ.
Translation in_english(std::vector<std::string> moves,
                       const std::function<std::size_t(std::span<const std::string>)>& count_playable);

/// Whether this is the remark of a `Translation`.
bool is_about_language(std::string_view remark);

} // namespace zugwarp::formats
