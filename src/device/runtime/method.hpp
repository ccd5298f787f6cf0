// The two searches.
#pragma once

#include <array>
#include <string_view>

namespace zugwarp::device {

enum class Method { alpha_beta, best_first };

/// In the order of `Method`.
constexpr std::array<std::string_view, 2> method_names{"AlphaBeta", "BestFirst"};

constexpr std::string_view to_string(Method method)
{
    return method_names.at(static_cast<std::size_t>(method));
}

/// In any case, with or without a hyphen. Throws `std::invalid_argument` saying what would do.
Method parse_method(std::string_view name);

} // namespace zugwarp::device
