#include "formats/pgn/notes.hpp"

#include "io/numbers.hpp"
#include "io/text.hpp"

#include <algorithm>

namespace zugwarp::formats {
namespace {

constexpr std::size_t none = std::string_view::npos;

void join(std::string& comment, std::string more)
{
    std::ranges::replace(more, '\n', ' ');
    comment.append(comment.empty() ? "" : " ") += more;
}

} // namespace

std::vector<MoveNotes> notes_of(const PgnText& game)
{
    using Kind = PgnToken::Kind;
    std::vector<MoveNotes> notes(1);
    int depth = 0;
    for (const PgnToken& token : game.tokens) {
        depth += token.nesting();
        std::vector<Sideline>& sidelines = notes.back().sidelines;
        if (depth == 0 && token.kind == Kind::move)
            notes.emplace_back();
        else if (depth == 0 && token.kind == Kind::comment)
            join(notes.back().comment, token.text);
        else if (depth == 0 && token.kind == Kind::glyph)
            notes.back().glyphs.push_back(token.text);
        else if (depth == 1 && token.kind == Kind::open)
            sidelines.emplace_back();
        else if (depth == 1 && token.kind == Kind::move)
            sidelines.back().moves.push_back(token.text);
        else if (depth == 1 && token.kind == Kind::comment && sidelines.back().moves.size() == 1)
            join(sidelines.back().comment, token.text);
    }
    return notes;
}

std::string_view command_in(std::string_view comment, std::string_view name)
{
    const std::string start = "[%" + std::string(name) + ' ';
    const std::size_t place = comment.find(start);
    if (place == none || comment.find(']', place) == none)
        return {};
    comment.remove_prefix(place + start.size());
    return io::trimmed(comment.substr(0, comment.find_first_of(",]")));
}

std::string without_commands(std::string_view comment)
{
    std::string kept;
    for (std::size_t start = 0, end = 0;
         (start = comment.find("[%")) != none && (end = comment.find(']', start)) != none;) {
        kept += comment.substr(0, start);
        comment = io::trimmed(comment.substr(end + 1));
    }
    return std::string(io::trimmed(kept += comment));
}

std::optional<Seconds> clock_in(std::string_view comment)
{
    std::string_view text = command_in(comment, "clk");
    if (std::ranges::count(text, ':') > 2)
        return std::nullopt;
    for (Seconds time{};;) {
        const std::string_view part = text.substr(0, text.find(':'));
        const std::optional<double> number = io::parse_number<double>(part, 0, 1e7);
        if (!number)
            return std::nullopt;
        time = 60 * time + Seconds(*number);
        if (part.size() == text.size())
            return time;
        text.remove_prefix(part.size() + 1);
    }
}

} // namespace zugwarp::formats
