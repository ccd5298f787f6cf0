#include "formats/pgn/words.hpp"

#include "formats/epd/epd.hpp"
#include "formats/move_reader.hpp"
#include "formats/pgn/writer.hpp"
#include "io/text.hpp"

#include <algorithm>
#include <charconv>
#include <limits>

namespace zugwarp::formats {
namespace {

using namespace io;
using Spelling = std::pair<std::string_view, std::string_view>;

/// A symbol comes before any that it ends with.
constexpr Spelling symbols[] = {
    {"!!", "$3"},  {"??", "$4"},   {"!?", "$5"},  {"?!", "$6"},   {"!", "$1"},    {"?", "$2"},    {"+/=", "$14"},
    {"+=", "$14"}, {"=/+", "$15"}, {"=+", "$15"}, {"+/-", "$16"}, {"-/+", "$17"}, {"+--", "$20"}, {"--+", "$21"},
    {"+-", "$18"}, {"-+", "$19"},  {"~=", "$44"}, {"=/~", "$44"}, {"=/∞", "$44"}, {"=∞", "$44"},  {"~~", "$13"},
    {"~", "$13"},  {"=", "$10"},   {"□", "$7"},   {"∞", "$13"},   {"⩲", "$14"},   {"⩱", "$15"},   {"±", "$16"},
    {"∓", "$17"},  {"⊙", "$22"},   {"⨀", "$22"},  {"⟳", "$32"},   {"↑", "$36"},   {"→", "$40"},   {"⇆", "$132"},
    {"⊕", "$138"}, {"Δ", "$140"},  {"∆", "$140"}, {"⌓", "$142"}};

/// These are glyphs only as whole words: a diagram, an editor's remark and a novelty.
constexpr Spelling letter_glyphs[] = {{"D", "$220"}, {"RR", "$145"}, {"N", "$146"}, {"TN", "$146"}};

/// PGN has no result for a game in which the players did not share one point.
constexpr Spelling results[] = {
    {"1-0", "1-0"},         {"0-1", "0-1"},         {"1/2-1/2", "1/2-1/2"}, {"1:0", "1-0"},     {"0:1", "0-1"},
    {"1/2:1/2", "1/2-1/2"}, {"+:-", "1-0"},         {"-:+", "0-1"},         {"1/2", "1/2-1/2"}, {"-:-", "*"},
    {"0:0", "*"},           {"0.5-0.5", "1/2-1/2"}, {"1/2-0", "*"},         {"0-1/2", "*"}};

constexpr std::size_t longest_name = 256;

/// Takes "[Name" and the spaces after it, and returns the name; or else nothing.
std::string_view take_tag_name(std::string_view& text)
{
    if (!text.starts_with('['))
        return {};
    std::string_view start = text.substr(1, longest_name);
    const std::string_view name = take_word(start, "\"[]{}");
    text = trimmed(text.substr(start.data() - text.data()));
    const bool is_cut = start.empty();
    return is_cut || name.starts_with('%') ? "" : name;
}

/// The value between a tag's name and its bracket, without any quotes other than PGN's.
std::optional<std::string> take_bare_value(std::string_view& text)
{
    const std::size_t bracket = text.find_first_of("[]{}");
    if (bracket == std::string_view::npos || text[bracket] != ']')
        return std::nullopt;
    std::string_view value = trimmed(text.substr(0, bracket));
    text.remove_prefix(bracket + 1);
    for (const auto& [open, close] : {Spelling{"'", "'"}, {"“", "”"}, {"„", "“"}, {"”", "”"}, {"«", "»"}})
        if (value.size() >= 2 * open.size() && value.starts_with(open) && value.ends_with(close))
            value = value.substr(open.size(), value.size() - 2 * open.size());
    return escaped(value);
}

/// The length of the closing quote and bracket, if the text starts with them.
std::size_t tag_end_length(std::string_view text)
{
    if (!text.starts_with('"'))
        return 0;
    const std::size_t bracket = text.find_first_not_of(' ', 1);
    return bracket != std::string_view::npos && text[bracket] == ']' ? bracket + 1 : 0;
}

MoveNumber take_move_number(std::string_view& word)
{
    const std::size_t digits = std::min(word.find_first_not_of("0123456789"), word.size());
    const std::size_t dots = std::min(word.find_first_not_of('.', digits), word.size()) - digits;
    if (dots == 0 && word.starts_with('0'))
        return {};
    MoveNumber taken{digits == 0 ? 0 : std::numeric_limits<int>::max(), dots > 1};
    std::from_chars(word.data(), word.data() + digits, taken.number);
    word.remove_prefix(digits + dots);
    return taken;
}

} // namespace

bool looks_like_tag(std::string_view text)
{
    return !take_tag_name(text).empty() && text.starts_with('"');
}

// A title or a variation may stand in brackets too, so the name must be a usual one.
bool looks_like_bare_tag(std::string_view line)
{
    constexpr std::string_view names[] = {"Event", "Site",   "Date",  "Round", "White",
                                          "Black", "Result", "SetUp", "FEN",   "Variant"};
    const std::string_view name = take_tag_name(line);
    return std::ranges::any_of(names, [name](std::string_view usual) { return name.starts_with(usual); }) &&
           take_bare_value(line) && line.empty();
}

// Many programs escape nothing, so a quote ends the value only if the bracket follows it.
std::optional<PgnTag> take_tag(std::string_view& text)
{
    std::string_view rest = text;
    PgnTag tag{std::string(take_tag_name(rest)), {}};
    if (tag.name.empty())
        return std::nullopt;
    if (!rest.starts_with('"')) {
        const std::optional<std::string> value = take_bare_value(rest);
        text = value ? rest : text;
        return value ? std::optional(PgnTag{tag.name, *value}) : std::nullopt;
    }
    rest.remove_prefix(1);
    while (!rest.empty() && tag_end_length(rest) == 0) {
        const bool ends_line = rest.size() > 1 && tag_end_length(rest.substr(1)) == rest.size() - 1;
        const bool is_escape = (rest.starts_with("\\\"") && !ends_line) || rest.starts_with("\\\\");
        if (!is_escape && (rest.starts_with('"') || (rest.starts_with('\\') && ends_line)))
            tag.escaped_value += '\\';
        tag.escaped_value += rest.substr(0, is_escape ? 2 : 1);
        rest.remove_prefix(is_escape ? 2 : 1);
    }
    if (rest.empty())
        return std::nullopt;
    text = rest.substr(tag_end_length(rest));
    return tag;
}

// Its parts may stand apart, as in "1 - 0".
std::string_view take_result(std::string_view& text)
{
    if (text.starts_with('*')) {
        text.remove_prefix(1);
        return "*";
    }
    if (text.substr(0, 1).find_first_of("01+-") != 0 && !text.starts_with("½") && !text.starts_with("˝"))
        return {};
    std::string_view result;
    std::string_view rest = text;
    std::string joined;
    for (int words = 0; words < 3; ++words) {
        joined += plain_notation(take_word(rest, word_ends));
        const auto goes_on = [&](const Spelling& pair) { return pair.first.starts_with(joined); };
        if (std::ranges::none_of(results, goes_on))
            break;
        if (const auto* found = std::ranges::find(results, joined, &Spelling::first); found != std::end(results)) {
            result = found->second;
            text = rest;
        }
    }
    return result;
}

std::string_view take_move_word(std::string_view& text)
{
    const std::string_view all = text;
    const std::string_view word = take_word(text, word_ends);
    if (!word.ends_with('0') && !word.ends_with('1') && !word.ends_with("/2"))
        return word;
    const std::size_t length = word.find_last_of("+#!?") + 1;
    std::string_view end = word.substr(length);
    if (length == 0 || take_result(end).empty())
        return word;
    text = all.substr(length);
    return word.substr(0, length);
}

bool is_comment_line(std::string_view line)
{
    return line.substr(0, 1).find_first_of("#;%") == 0 || line.starts_with("//") || line.starts_with("```");
}

bool starts_with_position(std::string_view line)
{
    return !line.starts_with('[') && !line.starts_with('{') && !is_comment_line(line) && looks_like_position(line);
}

PgnWord split_word(std::string_view word)
{
    constexpr std::size_t most_glyphs = 4;

    const std::string plain = plain_notation(word);
    std::string_view move = plain;
    PgnWord parts{take_move_number(move), {}, {}};
    if (const auto* glyph = std::ranges::find(letter_glyphs, move, &Spelling::first); glyph != std::end(letter_glyphs))
        return {parts.number, "", {std::string(glyph->second)}};
    while (!move.empty() && !is_number(move.substr(move.size() - 1)) && parts.glyphs.size() < most_glyphs) {
        const auto* symbol =
            std::ranges::find_if(symbols, [move](Spelling pair) { return move.ends_with(pair.first); });
        if (symbol == std::end(symbols))
            break;
        parts.glyphs.emplace(parts.glyphs.begin(), symbol->second);
        move.remove_suffix(symbol->first.size());
    }
    if (move != "e.p." && move != "ep" && move != "+" && move != "#")
        parts.move = move;
    return parts;
}

} // namespace zugwarp::formats
