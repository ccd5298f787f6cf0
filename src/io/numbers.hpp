// Numbers in text, read the same way in flags, options, settings and files.
#pragma once

#include <charconv>
#include <limits>
#include <optional>
#include <string_view>
#include <type_traits>

namespace zugwarp::io {

/// Nothing unless the whole text is a decimal number within the range. One that may be negative may have a plus sign.
template <typename Number>
std::optional<Number> parse_number(std::string_view text, Number lowest = std::numeric_limits<Number>::lowest(),
                                   Number highest = std::numeric_limits<Number>::max())
{
    if (std::is_signed_v<Number> && text.starts_with('+') && !text.starts_with("+-"))
        text.remove_prefix(1);
    Number number{};
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    const bool is_whole = error == std::errc{} && end == text.data() + text.size();
    return is_whole && number >= lowest && number <= highest ? std::optional(number) : std::nullopt;
}

} // namespace zugwarp::io
