#include "chess/pgn_words.hpp"

#include "chess/move_reader.hpp"

#include <algorithm>

namespace zugwarp::chess {
namespace {

using Spelling = std::pair<std::string_view, std::string_view>;

/// A symbol comes before any that it ends with.
constexpr Spelling symbols[] = {
    {"!!", "$3"},  {"??", "$4"},   {"!?", "$5"},  {"?!", "$6"},   {"!", "$1"},    {"?", "$2"},   {"+/=", "$14"},
    {"+=", "$14"}, {"=/+", "$15"}, {"=+", "$15"}, {"+/-", "$16"}, {"-/+", "$17"}, {"+-", "$18"}, {"-+", "$19"},
    {"=", "$10"},  {"□", "$7"},    {"∞", "$13"},  {"⩲", "$14"},   {"⩱", "$15"},   {"±", "$16"},  {"∓", "$17"}};

constexpr Spelling results[] = {{"1-0", "1-0"}, {"0-1", "0-1"}, {"1/2-1/2", "1/2-1/2"}, {"*", "*"},
                                {"1:0", "1-0"}, {"0:1", "0-1"}, {"1/2", "1/2-1/2"},     {"0.5-0.5", "1/2-1/2"}};

/// Takes "[Name " and the opening quote, and returns the name; or else nothing.
std::string_view take_tag_name(std::string_view& text)
{
    if (!text.starts_with('['))
        return {};
    text.remove_prefix(1);
    const std::string_view name = take_word(text, "\"[]{}");
    if (!take_word(text, "\"").empty() || !text.starts_with('"'))
        return {};
    text.remove_prefix(1);
    return name;
}

/// The length of the closing quote and bracket, if the text starts with them.
std::size_t tag_end_length(std::string_view text)
{
    if (!text.starts_with('"'))
        return 0;
    const std::size_t bracket = text.find_first_not_of(' ', 1);
    return bracket != std::string_view::npos && text[bracket] == ']' ? bracket + 1 : 0;
}

std::string_view without_move_number(std::string_view word)
{
    const std::size_t digits = std::min(word.find_first_not_of("0123456789"), word.size());
    const std::size_t dots = std::min(word.find_first_not_of('.', digits), word.size());
    return dots > digits || !word.starts_with('0') ? word.substr(dots) : word;
}

} // namespace

bool looks_like_tag(std::string_view text)
{
    return !take_tag_name(text).empty();
}

// Many programs escape nothing, so a quote ends the value only if the bracket follows it.
std::optional<PgnTag> take_tag(std::string_view& text)
{
    std::string_view rest = text;
    PgnTag tag{std::string(take_tag_name(rest)), {}};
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

std::string_view result_named(std::string_view word)
{
    const auto* found = std::ranges::find(results, plain_notation(word), &Spelling::first);
    return found == std::end(results) ? "" : found->second;
}

PgnWord split_word(std::string_view word)
{
    constexpr std::size_t most_glyphs = 4;

    const std::string plain = plain_notation(word);
    std::string_view move = without_move_number(plain);
    if (move == "N")
        return {"", {"$146"}};
    PgnWord parts;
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

} // namespace zugwarp::chess
