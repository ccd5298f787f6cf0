#include "formats/epd/operations.hpp"

#include "chess/types.hpp"
#include "formats/languages.hpp"
#include "io/text.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace zugwarp::formats {
namespace {

using namespace chess;
using namespace io;

constexpr std::size_t most_operations = 1000;

/// Where the first operation ends, or nothing if a quote is not closed. Quotes hide a semicolon.
std::optional<std::size_t> operation_length(std::string_view text, bool has_escapes)
{
    const bool is_of_text = text.starts_with("id ") || (text.starts_with('c') && is_number(text.substr(1, 1)));
    const std::size_t operands = text.find_first_not_of(' ', text.find_first_of(" \";"));
    bool is_quoted = false;
    for (std::size_t at = 0; at < text.size(); ++at) {
        if (is_quoted && has_escapes && text[at] == '\\')
            ++at;
        else if (text[at] == '"')
            is_quoted = !is_quoted;
        else if (!is_quoted && (text[at] == ';' ||
                                (text[at] == ' ' && at > operands && starts_operation(text.substr(at), !is_of_text))))
            return at;
    }
    return is_quoted ? std::nullopt : std::optional(text.size());
}

bool is_opcode(std::string_view word)
{
    const auto is_letter = [](char letter) { return letter >= 'a' && letter <= 'z'; };
    const std::string lower = lower_case(word);
    return !lower.empty() && is_letter(lower.front()) && std::ranges::all_of(lower, [&](char letter) {
        return is_letter(letter) || (letter >= '0' && letter <= '9') || letter == '_';
    });
}

} // namespace

bool is_count_code(std::string_view code)
{
    return code.starts_with('D') && is_number(code.substr(1, 1));
}

bool starts_operation(std::string_view text, bool follows_moves)
{
    constexpr std::size_t reach = 40;
    text = text.substr(0, reach);
    const std::string_view code = take_word(text, ";\"");
    const bool is_quoted = trimmed(text).starts_with('"');
    const std::string_view operand = take_word(text, ";,");
    const auto is_among = [code](std::initializer_list<std::string_view> codes) {
        return std::ranges::count(codes, code) != 0;
    };
    if (is_among({"bm", "am", "sm", "pm", "pv"}))
        return operand.starts_with('#') || could_be_move(operand);
    if (is_among({"dm", "hmvc", "fmvn", "acd", "acn", "acs", "ce"}) || is_count_code(code))
        return is_number(operand.substr(operand.starts_with('-') ? 1 : 0));
    if (code == "id")
        return is_quoted || follows_moves;
    return is_quoted && code.size() == 2 && code.starts_with('c') && is_number(code.substr(1));
}

std::vector<EpdOperation> split_operations(std::string_view all, std::vector<std::string>& remarks, bool has_escapes)
{
    std::vector<EpdOperation> operations;
    for (std::string_view text = all;
         !(text = trimmed(text)).empty() && !text.starts_with('#') && !text.starts_with("//");) {
        const std::optional<std::size_t> length = operation_length(text, has_escapes);
        if (!length && has_escapes)
            return split_operations(all, remarks, false); // As in "C:\games\".
        if (!length)
            throw InputError(fmt::format("a quote is not closed in '{}'", shortened(text)));
        std::string_view operation = text.substr(0, *length);
        text.remove_prefix(std::min(operation.size() + 1, text.size()));
        if (operation.empty())
            continue;
        const std::string_view whole = operation;
        const std::string_view code = take_word(operation, "\"");
        if (!is_opcode(code) && whole.data() + whole.size() == all.data() + all.size() &&
            all.find(';') != std::string_view::npos) {
            remarks.push_back(fmt::format("skipped '{}' after the last operation", shortened(whole)));
            break;
        }
        if (!is_opcode(code))
            throw InputError(fmt::format("'{}' is not an EPD operation", shortened(whole)));
        if (operations.size() == most_operations)
            throw InputError(fmt::format("there are more than {} operations", most_operations));
        std::string operands;
        for (const char letter : trimmed(operation))
            operands.append(letter == '\\' && !has_escapes ? 2 : 1, letter);
        operations.push_back({std::string(code), std::move(operands)});
    }
    return operations;
}

} // namespace zugwarp::formats
