#include "protocol/words.hpp"

#include "io/numbers.hpp"

namespace zugwarp::protocol {
namespace {

constexpr std::string_view white_space = " \t\r\n\v\f";
constexpr std::string_view byte_order_mark = "\xef\xbb\xbf";

std::string_view trimmed(std::string_view text)
{
    const std::size_t first = text.find_first_not_of(white_space);
    if (first == std::string_view::npos)
        return {};
    return text.substr(first, text.find_last_not_of(white_space) + 1 - first);
}

} // namespace

Words::Words(std::string_view line)
    : rest_(trimmed(line.starts_with(byte_order_mark) ? line.substr(byte_order_mark.size()) : line))
{
}

std::string_view Words::peek() const
{
    return rest_.substr(0, rest_.find_first_of(white_space));
}

std::string_view Words::take()
{
    const std::string_view word = peek();
    rest_ = trimmed(rest_.substr(word.size()));
    return word;
}

std::string Words::take_until(std::string_view keyword)
{
    std::string joined;
    for (std::string_view word = take(); !word.empty() && word != keyword; word = take())
        joined.append(joined.empty() ? "" : " ").append(word);
    return joined;
}

std::optional<double> Words::take_number()
{
    const auto number = io::parse_number<double>(peek());
    if (number)
        take();
    return number;
}

} // namespace zugwarp::protocol
