#include "chess/epd.hpp"

#include "chess/fen.hpp"
#include "chess/line_reader.hpp"
#include "chess/move_reader.hpp"
#include "chess/notation.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <charconv>

namespace zugwarp::chess {
namespace {

constexpr std::size_t most_operations = 1000;

/// A spreadsheet puts a line in quotes, and doubles those inside it.
std::string without_cell_quotes(std::string_view line)
{
    if (line.size() < 2 || !line.starts_with('"') || !line.ends_with('"'))
        return std::string(line);
    std::string text;
    for (std::size_t at = 1; at + 1 < line.size(); at += line.substr(at, 2) == "\"\"" ? 2 : 1)
        text += line[at];
    return text;
}

/// Where the first operation ends. Quotes hide a semicolon, and a backslash a quote.
std::size_t operation_length(std::string_view text)
{
    bool is_quoted = false;
    for (std::size_t at = 0; at < text.size(); ++at) {
        if (is_quoted && text[at] == '\\')
            ++at;
        else if (text[at] == '"')
            is_quoted = !is_quoted;
        else if (text[at] == ';' && !is_quoted)
            return at;
    }
    if (is_quoted)
        throw InputError(fmt::format("a quote is not closed in '{}'", shortened(trimmed(text))));
    return text.size();
}

bool is_opcode(std::string_view word)
{
    const auto is_letter = [](char letter) { return letter >= 'a' && letter <= 'z'; };
    const std::string lower = lower_case(word);
    return !lower.empty() && is_letter(lower.front()) && std::ranges::all_of(lower, [&](char letter) {
        return is_letter(letter) || (letter >= '0' && letter <= '9') || letter == '_';
    });
}

std::vector<EpdOperation> split_operations(std::string_view text)
{
    std::vector<EpdOperation> operations;
    while (!(text = trimmed(text)).empty() && !text.starts_with('#') && !text.starts_with("//")) {
        std::string_view operation = text.substr(0, operation_length(text));
        text.remove_prefix(std::min(operation.size() + 1, text.size()));
        if (operation.empty())
            continue;
        const std::string_view whole = operation;
        const std::string_view code = take_word(operation, "\"");
        if (!is_opcode(code))
            throw InputError(fmt::format("'{}' is not an EPD operation", shortened(whole)));
        if (operations.size() == most_operations)
            throw InputError(fmt::format("there are more than {} operations", most_operations));
        operations.push_back({std::string(code), std::string(trimmed(operation))});
    }
    return operations;
}

std::string unquoted(std::string_view operand)
{
    if (operand.size() < 2 || !operand.starts_with('"') || !operand.ends_with('"'))
        return std::string(operand);
    return unescaped(operand.substr(1, operand.size() - 2));
}

/// The words of a list that has spaces or commas between them.
std::vector<std::string> list_items(std::string_view operands)
{
    std::string list = unquoted(operands);
    std::ranges::replace(list, ',', ' ');
    std::vector<std::string> items;
    for (std::string_view rest = list; !(rest = trimmed(rest)).empty();)
        items.emplace_back(take_word(rest));
    return items;
}

std::optional<int> whole_number(std::string_view text)
{
    constexpr int largest = 1'000'000;
    int value = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
    const bool is_good =
        error == std::errc{} && end == text.data() + text.size() && value >= -largest && value <= largest;
    return is_good ? std::optional(value) : std::nullopt;
}

int read_mate(std::string_view text)
{
    const std::optional<int> moves = whole_number(text);
    if (!moves)
        throw InputError(fmt::format("'{}' is not a number of moves to mate", shortened(text)));
    return *moves;
}

/// Also rewrites the operands in SAN.
void read_moves(Epd& epd, EpdOperation& operation, std::vector<Move>& moves)
{
    std::string san;
    for (const std::string& item : list_items(operation.operands)) {
        const Move move = read_move(epd.position, item);
        if (std::ranges::count(moves, move) == 0)
            moves.push_back(move);
        san.append(san.empty() ? "" : " ") += to_san(move, epd.position);
    }
    operation.operands = san;
}

/// `c0` is any comment, so one that is not a list of moves and points gives nothing.
std::vector<Epd::Reward> read_rewards(const Position& position, std::string_view operands)
{
    std::vector<Epd::Reward> rewards;
    for (const std::string_view item : list_items(operands)) {
        const std::size_t equals = item.rfind('=');
        const auto points = equals == std::string_view::npos ? std::nullopt : whole_number(item.substr(equals + 1));
        if (!points || *points < 0)
            return {};
        try {
            const Move move = read_move(position, item.substr(0, equals));
            if (std::ranges::count(rewards, move, &Epd::Reward::move) == 0)
                rewards.push_back({move, static_cast<unsigned>(*points)});
        } catch (const InputError&) {
            return {};
        }
    }
    return rewards;
}

void interpret(Epd& epd, EpdOperation& operation)
{
    const std::string code = lower_case(operation.code);
    if (code == "bm" && operation.operands.starts_with('#')) {
        operation = {"dm", operation.operands.substr(1)};
        epd.mate = read_mate(operation.operands);
    } else if (code == "dm") {
        epd.mate = read_mate(operation.operands);
    } else if (code == "bm" || code == "am") {
        operation.code = code;
        read_moves(epd, operation, code == "bm" ? epd.best_moves : epd.avoided_moves);
    } else if (code == "id") {
        epd.id = unquoted(operation.operands);
    } else if (code == "c0") {
        epd.rewards = read_rewards(epd.position, operation.operands);
    }
}

} // namespace

bool looks_like_position(std::string_view line)
{
    // Fewer slashes than a board has, so that a damaged board is reported; more than a date or most addresses have.
    const std::string_view word = take_word(line);
    return std::ranges::count(word, '/') >= 4 && word.find_first_of(":.") == std::string_view::npos;
}

Epd parse_epd(std::string_view line, std::vector<std::string>* remarks)
{
    const std::string text = without_cell_quotes(trimmed(line));
    std::string_view rest = text;
    std::array<std::string_view, 6> fields{"", "", "-", "-", "0", "1"};
    for (std::size_t index = 0; index < fields.size(); ++index) {
        std::string_view after = rest;
        const std::string_view word = take_word(after, ";");
        if (word.empty() || (index >= 4 && !is_number(word)))
            break;
        fields[index] = word;
        rest = after;
    }

    Epd epd;
    const auto read_position = [&](std::vector<std::string>* noted) {
        const std::ptrdiff_t count = fields[1].empty() ? 1 : std::ssize(fields);
        epd.position = parse_fen(fmt::format("{}", fmt::join(fields.begin(), fields.begin() + count, " ")), noted);
    };
    read_position(remarks);
    std::vector<EpdOperation> operations = split_operations(rest);
    for (EpdOperation& operation : operations) {
        if (operation.code == "hmvc" || operation.code == "fmvn") {
            fields[operation.code == "hmvc" ? 4 : 5] = operation.operands;
            if (!is_number(operation.operands))
                throw InputError(
                    fmt::format("{} is '{}', not a number", operation.code, shortened(operation.operands)));
            read_position(nullptr);
        } else {
            interpret(epd, operation);
            epd.operations.push_back(std::move(operation));
        }
    }
    return epd;
}

} // namespace zugwarp::chess
