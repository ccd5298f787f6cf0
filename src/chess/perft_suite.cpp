#include "chess/perft_suite.hpp"

#include "chess/fen.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>

namespace zugwarp::chess {
namespace {

template <typename Number>
Number parse_number(std::string_view text, std::string_view operation)
{
    Number number = 0;
    if (!is_number(text) || std::from_chars(text.data(), text.data() + text.size(), number).ec != std::errc{})
        throw InputError(fmt::format("'{}' is not a depth and a count that fits 64 bits, as in 'D2 400'",
                                     shortened(trimmed(operation))));
    return number;
}

/// Takes the text up to the next semicolon off `line`, and the semicolon too.
std::string_view take_field(std::string_view& line)
{
    const std::string_view field = line.substr(0, line.find(';'));
    line.remove_prefix(std::min(field.size() + 1, line.size()));
    return field;
}

void read_line(std::string_view line, std::uint64_t number, PerftSuite& suite)
{
    std::vector<std::string> remarks;
    const Position position = parse_fen(take_field(line), &remarks);
    for (std::string& remark : remarks)
        suite.remarks.push_back({number, std::move(remark)});

    const std::size_t counts_before = suite.counts.size();
    while (!line.empty()) {
        const std::string_view operation = take_field(line);
        std::string_view operand = operation;
        const std::string_view code = take_word(operand);
        if (code.starts_with('D') && is_number(code.substr(1, 1)))
            suite.counts.push_back({number, position, parse_number<unsigned>(code.substr(1), operation),
                                    parse_number<std::uint64_t>(trimmed(operand), operation)});
    }
    if (suite.counts.size() == counts_before)
        throw InputError("there is no count, such as ';D2 400', after the position");
}

} // namespace

PerftSuite read_perft_suite(std::streambuf& bytes)
{
    PerftSuite suite;
    for (LineReader lines(bytes); lines.advance();) {
        const std::string_view line = trimmed(lines.text());
        try {
            if (lines.is_cut())
                throw InputError(overlong_line_message());
            if (!line.empty() && !line.starts_with('#'))
                read_line(line, lines.number(), suite);
        } catch (const InputError& error) {
            throw InputError(fmt::format("line {}: {}", lines.number(), error.what()));
        }
    }
    return suite;
}

} // namespace zugwarp::chess
