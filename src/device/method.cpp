#include "device/method.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cctype>
#include <stdexcept>

namespace zugwarp::device {

Method parse_method(std::string_view name)
{
    std::string letters(name);
    std::erase(letters, '-');
    const auto lower = [](unsigned char letter) { return std::tolower(letter); };
    for (const Method method : {Method::alpha_beta, Method::best_first})
        if (std::ranges::equal(letters, to_string(method), {}, lower, lower))
            return method;
    throw std::invalid_argument(
        fmt::format("the search is {} or {}, not '{}'", method_names[0], method_names[1], name));
}

} // namespace zugwarp::device
