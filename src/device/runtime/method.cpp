#include "device/runtime/method.hpp"

#include "io/text.hpp"

#include <fmt/core.h>

#include <stdexcept>

namespace zugwarp::device {

Method parse_method(std::string_view name)
{
    std::string letters(name);
    std::erase(letters, '-');
    for (const Method method : {Method::alpha_beta, Method::best_first})
        if (io::equal_in_any_case(letters, to_string(method)))
            return method;
    throw std::invalid_argument(
        fmt::format("the search is {} or {}, not '{}'", method_names[0], method_names[1], name));
}

} // namespace zugwarp::device
