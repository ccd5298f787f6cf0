#include "formats/pgn/reader.hpp"

#include "formats/languages.hpp"
#include "formats/pgn/words.hpp"
#include "io/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace zugwarp::formats {

using namespace io;
using Kind = PgnToken::Kind;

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
    if (looks_like_tag(line) || looks_like_bare_tag(line) || line.starts_with('{'))
        return true;
    const std::string_view first = take_word(line, word_ends);
    const std::string first_move = split_word(first).move;
    const bool is_numbered = is_number(first.substr(0, 1)) && first.find('.') != std::string_view::npos;
    if (line.empty() && (first == "1." || first == "1"))
        return true;
    if (is_numbered && !first_move.empty())
        return could_be_move(first_move);
    return (is_numbered || first == "1" || could_be_move(first_move)) &&
           could_be_move(split_word(take_word(line, word_ends)).move);
}

std::optional<PgnText> PgnReader::next()
{
    game_ = {};
    has_movetext_ = has_move_ = has_ended_tags_ = false;
    number_ = {};
    bytes_ = depth_ = 0;
    if (find_start()) {
        while (!game_.ends_with_result && find_token() && !is_at_first_move() && !is_at_position()) {
            if (!is_at_tag())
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
    line_start_ = rest_.data();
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
        if (is_at_position()) {
            lines_.hold();
            rest_ = {};
            return false;
        }
        if (game_.line == 0 && !is_comment_line(rest_))
            game_.line = lines_.number();
    }
    return false;
}

/// Among tags, whatever is in brackets is meant for one.
bool PgnReader::is_at_tag() const
{
    if (!rest_.starts_with('['))
        return false;
    return (game_.is_game && !has_movetext_) || looks_like_tag(rest_) ||
           (rest_.data() == line_start_ && looks_like_bare_tag(rest_));
}

bool PgnReader::is_at_position() const
{
    return rest_.data() == line_start_ && starts_with_position(rest_);
}

/// Whether a line starts with White's first move, and so with the next game.
bool PgnReader::is_at_first_move() const
{
    if (!has_move_ || depth_ > 0 || rest_.data() != line_start_ || !rest_.starts_with('1'))
        return false;
    std::string_view after = rest_;
    const PgnWord word = split_word(take_word(after, word_ends));
    const bool is_blacks =
        word.number.is_blacks || (word.move.empty() && split_word(take_word(after, word_ends)).number.is_blacks);
    return word.number.number == 1 && !is_blacks && looks_like_pgn(rest_);
}

/// False, and nothing is read, if the tag belongs to the next game.
bool PgnReader::read_tag()
{
    std::string_view after = rest_;
    std::optional<PgnTag> tag = take_tag(after);
    const auto has_same_name = [&](const PgnTag& other) { return tag && other.name == tag->name; };
    const bool starts_again = (game_.tags.size() > 1 && game_.tags.front().name != game_.tags.back().name &&
                               has_same_name(game_.tags.front())) ||
                              (follows_blank_line_ && std::ranges::any_of(game_.tags, has_same_name));
    if (has_movetext_ || has_ended_tags_ || starts_again)
        return false;
    if (game_.tags.empty() && !game_.fault)
        game_.line = lines_.number();
    game_.is_game = true;
    if (refuse_cut_line())
        return true;
    if (!tag)
        fail(fmt::format("the tag '{}' is not closed", shortened(rest_)));
    else if (tag->name.size() + tag->escaped_value.size() > PgnTag::most_bytes)
        fail(fmt::format("the tag {} is longer than {} bytes", shortened(tag->name), PgnTag::most_bytes));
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
    if (word_ends.find(first) == std::string_view::npos || first == '*') {
        read_word();
        return;
    }

    rest_.remove_prefix(1);
    if (first == ',')
        return;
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

void PgnReader::read_word()
{
    if (const std::string_view result = take_result(rest_); !result.empty()) {
        game_.ends_with_result = depth_ == 0;
        if (depth_ == 0)
            game_.result = result;
        else if (result != "*")
            add(Kind::comment, std::string(result));
        return;
    }
    PgnWord parts = split_word(take_move_word(rest_));
    if (parts.number.number != 0)
        number_ = parts.number;
    number_.is_blacks |= parts.number.is_blacks;
    if (!parts.move.empty()) {
        has_move_ = true;
        add(Kind::move, std::move(parts.move));
    }
    for (std::string& glyph : parts.glyphs)
        add(Kind::glyph, std::move(glyph));
}

void PgnReader::finish()
{
    if (depth_ > 0)
        fail("a variation is not closed", variation_line_);
    game_.is_game = game_.is_game && (has_move_ || !game_.tags.empty() || game_.fault);
    game_.ends_with_number = number_.number != 0 && has_move_;
    if (!game_.ends_with_result) {
        const std::string tag = game_.tag("Result");
        std::string_view stated = tag;
        const std::string_view result = take_result(stated);
        game_.result = result.empty() || !stated.empty() ? "*" : result;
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
    const bool takes_number = kind != Kind::comment && kind != Kind::glyph;
    const MoveNumber number = takes_number ? std::exchange(number_, {}) : MoveNumber{};
    if (make_room(text.size()))
        game_.tokens.push_back({kind, std::move(text), lines_.number(), 0, number});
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

} // namespace zugwarp::formats
