// How a name that a user typed is matched.
#pragma once

#include <algorithm>
#include <cctype>
#include <string_view>

namespace zugwarp::device {

inline bool equal_in_any_case(std::string_view left, std::string_view right)
{
    const auto lower = [](unsigned char letter) { return std::tolower(letter); };
    return std::ranges::equal(left, right, {}, lower, lower);
}

} // namespace zugwarp::device
