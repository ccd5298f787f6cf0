#include "cli/flags/flags.hpp"

#include <fmt/format.h>

#include <charconv>
#include <sstream>
#include <stdexcept>

namespace zugwarp::cli {

std::uint64_t parse_count(const std::string& text, std::uint64_t lowest, std::uint64_t highest)
{
    std::uint64_t count = 0;
    const char* const end = text.data() + text.size();
    const auto [rest, error] = std::from_chars(text.data(), end, count);
    if (error != std::errc{} || rest != end || count < lowest || count > highest)
        throw std::invalid_argument(fmt::format("'{}' is not a whole number from {} to {}", text, lowest, highest));
    return count;
}

Seconds parse_seconds(const std::string& text)
{
    constexpr double shortest = 0.001;
    constexpr double longest = 1e8; // Years, and still far from overflowing a clock that counts nanoseconds.

    double seconds = 0;
    std::istringstream stream(text);
    if (!(stream >> seconds) || !stream.eof() || seconds < shortest || seconds > longest)
        throw std::invalid_argument(
            fmt::format("'{}' is not a number of seconds from {} to {}", text, shortest, longest));
    return Seconds(seconds);
}

} // namespace zugwarp::cli
