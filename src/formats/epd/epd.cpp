#include "formats/epd/epd.hpp"

#include "chess/fen.hpp"
#include "chess/notation.hpp"
#include "formats/languages.hpp"
#include "formats/move_reader.hpp"
#include "io/numbers.hpp"
#include "io/text.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

namespace zugwarp::formats {
namespace {

using namespace chess;
using namespace io;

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

/// A word processor may have curled every quote, and a web page made every space a no-break one.
std::string as_typed(std::string line)
{
    if (std::ranges::none_of(line, [](char byte) { return (byte & 0x80) != 0; }))
        return line;
    for (const auto& [plain, fancy] :
         {std::pair{'"', std::vector<std::string_view>{"“", "”", "„"}}, {' ', {"\u00a0"}}}) {
        if (line.find(plain) != std::string::npos)
            continue;
        std::string typed;
        for (std::string_view rest = line; !rest.empty();) {
            const auto found =
                std::ranges::find_if(fancy, [&](std::string_view sign) { return rest.starts_with(sign); });
            typed += found != fancy.end() ? plain : rest.front();
            rest.remove_prefix(found != fancy.end() ? found->size() : 1);
        }
        line = std::move(typed);
    }
    return line;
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
    return io::parse_number(text, -largest, largest);
}

int read_mate(std::string_view text)
{
    const std::optional<int> moves = whole_number(text);
    if (!moves)
        throw InputError(fmt::format("'{}' is not a number of moves to mate", shortened(text)));
    return *moves;
}

/// Also rewrites the operands in SAN.
void read_moves(Epd& epd, EpdOperation& operation, std::vector<Move>& moves, std::vector<std::string>& remarks)
{
    Translation items = in_english(list_items(operation.operands), [&](std::span<const std::string> texts) {
        const auto is_legal = [&](const std::string& text) { return find_move(epd.position, text).has_value(); };
        return static_cast<std::size_t>(std::ranges::find_if_not(texts, is_legal) - texts.begin());
    });
    if (!items.remark.empty())
        remarks.push_back(items.remark);
    std::string san;
    for (const std::string& item : items.moves) {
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
        const std::optional<Move> move = find_move(position, item.substr(0, equals));
        if (!move)
            return {};
        if (std::ranges::count(rewards, *move, &Epd::Reward::move) == 0)
            rewards.push_back({*move, static_cast<unsigned>(*points)});
    }
    return rewards;
}

void interpret(Epd& epd, EpdOperation& operation, std::vector<std::string>& remarks)
{
    const std::string code = lower_case(operation.code);
    if (code == "bm" && operation.operands.starts_with('#')) {
        operation = {"dm", operation.operands.substr(1)};
        epd.mate = read_mate(operation.operands);
    } else if (code == "dm") {
        epd.mate = read_mate(operation.operands);
    } else if (code == "bm" || code == "am") {
        operation.code = code;
        read_moves(epd, operation, code == "bm" ? epd.best_moves : epd.avoided_moves, remarks);
    } else if (code == "id") {
        epd.id = unquoted(operation.operands);
    } else if (code == "c0") {
        epd.rewards = read_rewards(epd.position, operation.operands);
    } else if (code == "moves") {
        throw InputError("moves after a FEN are not played: give them as a game with a FEN tag");
    }
}

/// Takes a FEN's fields off the text, with defaults for those that it lacks.
std::array<std::string, 6> take_fields(std::string_view& text)
{
    std::array<std::string, 6> fields{"", "", "-", "-", "0", "1"};
    for (std::size_t index = 0; index < fields.size() && (index < 2 || !starts_operation(text, true));) {
        std::string_view after = text;
        std::string word = plain_notation(take_word(after, ";"));
        const bool is_spare = index >= 4 && word == "-";
        if (word.empty() || (index >= 4 && !is_number(word) && !is_spare))
            break;
        if (!is_spare)
            fields[index++] = std::move(word);
        text = after;
    }
    return fields;
}

template <typename Number>
Number read_count(std::string_view text, const EpdOperation& operation)
{
    if (const auto number = io::parse_number<Number>(text))
        return *number;
    throw InputError(fmt::format("'{}' is not a depth and a count that fits 64 bits, as in 'D2 400'",
                                 shortened(operation.code + ' ' + operation.operands)));
}

} // namespace

bool looks_like_position(std::string_view line)
{
    // Fewer slashes than a board has, so that a damaged board is reported; more than a date or most addresses have.
    const std::string_view word = take_word(line);
    return std::ranges::count(word, '/') >= 4 && word.find_first_of(":.") == std::string_view::npos;
}

Epd parse_epd(std::string_view line, std::vector<std::string>* remarks, std::vector<EpdOperation> more)
{
    const std::string text = as_typed(without_cell_quotes(trimmed(line)));
    std::string_view rest = text;
    std::array<std::string, 6> fields = take_fields(rest);

    std::vector<std::string> unwanted;
    std::vector<std::string>& noted = remarks != nullptr ? *remarks : unwanted;
    Epd epd;
    const auto read_position = [&](std::vector<std::string>* dropped) {
        const std::ptrdiff_t count = fields[1].empty() ? 1 : std::ssize(fields);
        epd.position = parse_fen(fmt::format("{}", fmt::join(fields.begin(), fields.begin() + count, " ")), dropped);
    };
    read_position(remarks);
    std::vector<EpdOperation> operations = split_operations(rest, noted);
    std::ranges::move(more, std::back_inserter(operations));
    for (EpdOperation& operation : operations) {
        if (operation.code == "hmvc" || operation.code == "fmvn") {
            fields[operation.code == "hmvc" ? 4 : 5] = operation.operands;
            if (!is_number(operation.operands))
                throw InputError(
                    fmt::format("{} is '{}', not a number", operation.code, shortened(operation.operands)));
            read_position(nullptr);
        } else {
            interpret(epd, operation, noted);
            if (!operation.operands.empty() || (operation.code != "bm" && operation.code != "am"))
                epd.operations.push_back(std::move(operation));
        }
    }
    return epd;
}

std::vector<KnownCount> known_counts(const Epd& epd)
{
    std::vector<KnownCount> counts;
    for (const EpdOperation& operation : epd.operations)
        if (is_count_code(operation.code))
            counts.push_back({read_count<unsigned>(std::string_view(operation.code).substr(1), operation),
                              read_count<std::uint64_t>(operation.operands, operation)});
    return counts;
}

} // namespace zugwarp::formats
