#include "chess/pgn_reader.hpp"

#include "chess/move_reader.hpp"
#include "chess/pgn_words.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace zugwarp::chess {
namespace {

using Kind = PgnToken::Kind;

constexpr std::string_view word_ends = "{}();$[";

bool is_tag_line(std::string_view line)
{
    return looks_like_tag(line) && take_tag(line) && line.empty();
}

} // namespace

std::string PgnText::tag(std::string_view name) const
{
    const auto found = std::find_if(tags.rbegin(), tags.rend(), [name](const PgnTag& tag) {
        return tag.name.size() == name.size() && lower_case(tag.name) == lower_case(name);
    });
    return found == tags.rend() ? "" : unescaped(found->escaped_value);
}

// A title can start with a number or hold a move, but seldom has a move after its number, or two moves.
bool looks_like_pgn(std::string_view line)
{
    line = trimmed(line);
    if (looks_like_tag(line) || line.starts_with('{'))
        return true;
    const std::string_view first = take_word(line, word_ends);
    const std::string first_move = split_word(first).move;
    const bool is_numbered = is_number(first.substr(0, 1)) && first.find('.') != std::string_view::npos;
    if (is_numbered && !first_move.empty())
        return looks_like_move(first_move);
    return (is_numbered || first == "1" || looks_like_move(first_move)) &&
           looks_like_move(split_word(take_word(line, word_ends)).move);
}

std::optional<PgnText> PgnReader::next()
{
    game_ = {};
    has_movetext_ = false;
    bytes_ = depth_ = 0;
    if (find_start()) {
        while (game_.result.empty() && find_token()) {
            if (!looks_like_tag(rest_))
                read_token();
            else if (!read_tag())
                break;
        }
        finish();
    }
    return game_.line == 0 ? std::nullopt : std::optional(std::move(game_));
}

bool PgnReader::next_line()
{
    follows_blank_line_ = trimmed(lines_.text()).empty();
    rest_ = {};
    if (!lines_.advance())
        return false;
    rest_ = trimmed(lines_.text());
    return true;
}

/// Goes to the next thing that is not space or an escaped line.
bool PgnReader::find_token()
{
    while ((rest_ = trimmed(rest_)).empty()) {
        if (!next_line())
            return false;
        if (lines_.text().starts_with('%'))
            rest_ = {};
    }
    return true;
}

/// Whether a game starts here. If other text comes first, that is passed over, and its line noted.
bool PgnReader::find_start()
{
    for (; find_token(); rest_ = {}) {
        if (looks_like_pgn(rest_) || lines_.is_cut()) {
            if (game_.line != 0)
                return false;
            game_.line = lines_.number();
            return true;
        }
        if (game_.line == 0 && !rest_.starts_with(';') && !rest_.starts_with('#'))
            game_.line = lines_.number();
    }
    return false;
}

/// False, and nothing is read, if the tag belongs to the next game.
bool PgnReader::read_tag()
{
    std::string_view after = rest_;
    std::optional<PgnTag> tag = take_tag(after);
    const auto has_same_name = [&](const PgnTag& other) { return other.name == tag->name; };
    if (has_movetext_ || (tag && follows_blank_line_ && std::ranges::any_of(game_.tags, has_same_name)))
        return false;
    if (game_.tags.empty() && !game_.fault)
        game_.line = lines_.number();
    game_.is_game = true;
    if (refuse_cut_line())
        return true;
    if (!tag)
        fail(fmt::format("the tag '{}' is not closed", shortened(rest_)));
    else if (game_.tags.size() == PgnText::most_tags)
        fail(fmt::format("the game has more than {} tags", PgnText::most_tags));
    else if (make_room(rest_.size() - after.size()))
        game_.tags.push_back(std::move(*tag));
    rest_ = tag ? after : "";
    return true;
}

void PgnReader::read_token()
{
    if (refuse_cut_line()) {
        game_.is_game = has_movetext_ = true;
        return;
    }
    if (rest_.starts_with('{') || rest_.starts_with(';')) {
        read_comment();
        return;
    }
    game_.is_game = has_movetext_ = true;
    const char first = rest_.front();
    if (word_ends.find(first) == std::string_view::npos) {
        read_word();
        return;
    }

    rest_.remove_prefix(1);
    if (first == '(') {
        if (depth_++ == 0)
            variation_line_ = lines_.number();
        if (depth_ == PgnText::deepest_variation + 1)
            fail(fmt::format("variations are nested more than {} deep", PgnText::deepest_variation));
        add(Kind::open);
    } else if (first == ')' && depth_ > 0) {
        --depth_;
        add(Kind::close);
    } else if (const auto number = first == '$' ? take_word(rest_, word_ends) : ""; is_number(number)) {
        add(Kind::glyph, fmt::format("${}", number));
    } else {
        fail(std::string("'") + first + "' is out of place");
    }
}

// A comment that is never closed would swallow the next games, so a blank line and a tag end it.
void PgnReader::read_comment()
{
    const bool is_braced = rest_.starts_with('{');
    rest_.remove_prefix(1);
    if (!is_braced) {
        std::string text(trimmed(std::exchange(rest_, {})));
        std::ranges::replace(text, '}', ')');
        add(Kind::comment, std::move(text));
        return;
    }
    const std::uint64_t first_line = lines_.number();
    std::string text;
    while (rest_.find('}') == std::string_view::npos) {
        if (make_room(rest_.size() + 1))
            text.append(rest_) += '\n';
        if (!next_line() || (follows_blank_line_ && is_tag_line(rest_)) || refuse_cut_line()) {
            fail("a comment is not closed", first_line);
            game_.is_game = has_movetext_ = true;
            return;
        }
    }
    const std::size_t brace = rest_.find('}');
    bytes_ -= text.size();
    text += rest_.substr(0, brace);
    rest_.remove_prefix(brace + 1);
    add(Kind::comment, std::string(trimmed(text)));
}

void PgnReader::read_word()
{
    const std::string_view word = take_word(rest_, word_ends);
    if (const std::string_view result = result_named(word); !result.empty()) {
        if (depth_ == 0)
            game_.result = result;
        else if (result != "*")
            add(Kind::comment, std::string(result));
        return;
    }
    PgnWord parts = split_word(word);
    if (!parts.move.empty())
        add(Kind::move, std::move(parts.move));
    for (std::string& glyph : parts.glyphs)
        add(Kind::glyph, std::move(glyph));
}

void PgnReader::finish()
{
    if (depth_ > 0)
        fail("a variation is not closed", variation_line_);
    if (game_.result.empty()) {
        const std::string_view stated = result_named(game_.tag("Result"));
        game_.result = stated.empty() ? "*" : stated;
        return;
    }
    // Comments straight after the result are still this game's.
    while ((!(rest_ = trimmed(rest_)).empty() || next_line()) && !lines_.is_cut() && rest_.starts_with('{'))
        read_comment();
}

void PgnReader::add(Kind kind, std::string text)
{
    if (!game_.fault && game_.tokens.size() == PgnText::most_tokens)
        fail(fmt::format("the game has more than {} moves, comments and other tokens", PgnText::most_tokens));
    if (make_room(text.size()))
        game_.tokens.push_back({kind, std::move(text), lines_.number()});
}

/// Whether this much more text is to be kept. After a fault none is: only the game's end is looked for.
bool PgnReader::make_room(std::size_t bytes)
{
    bytes_ += bytes;
    if (!game_.fault && bytes_ > PgnText::most_bytes)
        fail(fmt::format("the game has more than {} MiB of text", PgnText::most_bytes >> 20));
    return !game_.fault;
}

bool PgnReader::refuse_cut_line()
{
    if (!lines_.is_cut())
        return false;
    fail(overlong_line_message());
    rest_ = {};
    return true;
}

void PgnReader::fail(std::string reason, std::uint64_t line)
{
    game_.is_game = true;
    if (!game_.fault)
        game_.fault = {line != 0 ? line : lines_.number(), std::move(reason)};
}

} // namespace zugwarp::chess
