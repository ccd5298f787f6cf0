#include "io/text.hpp"

#include <algorithm>

namespace zugwarp::io {
namespace {

constexpr std::string_view no_break_space = "\u00a0";

std::size_t leading_space(std::string_view text)
{
    return text.starts_with(' ') ? 1 : text.starts_with(no_break_space) ? no_break_space.size() : 0;
}

std::string_view without_leading_spaces(std::string_view text)
{
    while (const std::size_t space = leading_space(text))
        text.remove_prefix(space);
    return text;
}

} // namespace

std::string_view trimmed(std::string_view text)
{
    text = without_leading_spaces(text);
    while (text.ends_with(' ') || text.ends_with(no_break_space))
        text.remove_suffix(text.ends_with(' ') ? 1 : no_break_space.size());
    return text;
}

std::string_view take_word(std::string_view& text, std::string_view delimiters)
{
    text = without_leading_spaces(text);
    std::size_t length = 0;
    while (length < text.size() && leading_space(text.substr(length)) == 0 &&
           std::ranges::find(delimiters, text[length]) == delimiters.end())
        ++length;
    const std::string_view word = text.substr(0, length);
    text.remove_prefix(length);
    return word;
}

std::string shortened(std::string_view text, std::size_t bytes)
{
    if (text.size() <= bytes)
        return std::string(text);
    while (bytes > 0 && (text[bytes] & 0xc0) == 0x80)
        --bytes;
    return std::string(text.substr(0, bytes)) + "...";
}

std::string unescaped(std::string_view text)
{
    std::string plain;
    for (std::size_t at = 0; at < text.size(); ++at) {
        if (text.substr(at, 2) == "\\\"" || text.substr(at, 2) == "\\\\")
            ++at;
        plain += text[at];
    }
    return plain;
}

std::string lower_case(std::string_view text)
{
    std::string lower(text);
    for (char& letter : lower)
        if (letter >= 'A' && letter <= 'Z')
            letter = static_cast<char>(letter - 'A' + 'a');
    return lower;
}

bool is_number(std::string_view text)
{
    return !text.empty() && std::ranges::all_of(text, [](char letter) { return letter >= '0' && letter <= '9'; });
}

bool is_blank(std::string_view text)
{
    return text.find_first_not_of(" \t\r\n") == std::string_view::npos;
}

} // namespace zugwarp::io
