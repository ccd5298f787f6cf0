// Small things to do with UTF-8 text.
#pragma once

#include <string>
#include <string_view>

namespace zugwarp::io {

/// Without spaces, breaking or not, at either end.
std::string_view trimmed(std::string_view text);

/// Takes the first word off `text`, with the spaces before it. A word also ends before any of `delimiters`.
std::string_view take_word(std::string_view& text, std::string_view delimiters = "");

/// At most `bytes` of the UTF-8 text, and then "..." if there was more.
std::string shortened(std::string_view text, std::size_t bytes = 40);

/// Drops the backslash before a quote or another backslash.
std::string unescaped(std::string_view text);

/// Changes A to Z only.
std::string lower_case(std::string_view text);

inline bool equal_in_any_case(std::string_view left, std::string_view right)
{
    return lower_case(left) == lower_case(right);
}

/// One or more digits and nothing else.
bool is_number(std::string_view text);

/// Nothing but spaces, tabs and line ends.
bool is_blank(std::string_view text);

} // namespace zugwarp::io
