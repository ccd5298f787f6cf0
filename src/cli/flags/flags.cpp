#include "cli/flags/flags.hpp"

#include "io/numbers.hpp"

#include <fmt/format.h>

#include <stdexcept>

namespace zugwarp::cli {

std::uint64_t parse_count(const std::string& text, std::uint64_t lowest, std::uint64_t highest)
{
    if (const auto count = io::parse_number(text, lowest, highest))
        return *count;
    throw std::invalid_argument(fmt::format("'{}' is not a whole number from {} to {}", text, lowest, highest));
}

Seconds parse_seconds(const std::string& text)
{
    constexpr double shortest = 0.001;
    constexpr double longest = 1e8; // Years, and still far from overflowing a clock that counts nanoseconds.

    if (const auto seconds = io::parse_number(text, shortest, longest))
        return Seconds(*seconds);
    throw std::invalid_argument(fmt::format("'{}' is not a number of seconds from {} to {}", text, shortest, longest));
}

} // namespace zugwarp::cli
