// How `PgnReader` finds the end of a comment, which may be nested or may have been lost.
#include "formats/languages.hpp"
#include "formats/pgn/reader.hpp"
#include "formats/pgn/words.hpp"
#include "io/text.hpp"

#include <algorithm>

namespace zugwarp::formats {
namespace {

using namespace io;
using Kind = PgnToken::Kind;

/// Whether a line that is met inside a comment is rather the start of a tag section.
bool starts_tags(std::string_view line)
{
    if (!looks_like_tag(line) || !take_tag(line))
        return false;
    const std::size_t brace = line.find_first_of("{}");
    return brace == std::string_view::npos || line[brace] == '{';
}

bool has_move(std::string_view text)
{
    while (!(text = trimmed(text)).empty()) {
        const std::string_view word = take_word(text, "\n");
        if (could_be_move(split_word(word).move))
            return true;
        text.remove_prefix(word.empty() ? 1 : 0);
    }
    return false;
}

/// PGN cannot write a brace inside a comment.
std::string without_braces(std::string text)
{
    std::ranges::replace(text, '{', '(');
    std::ranges::replace(text, '}', ')');
    return text;
}

} // namespace

void PgnReader::read_comment()
{
    const bool is_braced = rest_.starts_with('{');
    rest_.remove_prefix(1);
    if (!is_braced) {
        add(Kind::comment, without_braces(std::string(trimmed(std::exchange(rest_, {})))));
        return;
    }
    has_ended_tags_ = game_.is_game;
    const std::uint64_t first_line = lines_.number();
    std::string text;
    bool is_closed = read_to_brace(text);
    if (const std::size_t inner = text.find('{'); is_closed && inner != std::string::npos && !game_.fault) {
        std::size_t braces = count_nested_braces(text);
        // Moves before a second opening brace are rather the game's, after a comment that lost its end.
        is_closed = braces > 0 || !has_move(std::string_view(text).substr(0, text.rfind('{')));
        const bool is_nested = braces > 0;
        for (; is_closed && braces > 0; --braces)
            is_closed = read_to_brace(text += '}');
        if (is_nested)
            text = without_braces(std::move(text));
    }
    if (is_closed) {
        add(Kind::comment, std::string(trimmed(text)));
    } else {
        fail("a comment is not closed", first_line);
        has_movetext_ = true;
    }
}

/// Adds what comes before the next closing brace, and takes that too. False if the game ends first.
bool PgnReader::read_to_brace(std::string& text)
{
    for (;;) {
        const std::size_t brace = rest_.find('}');
        if (text.size() <= PgnText::most_bytes)
            text += rest_.substr(0, brace);
        if (brace != std::string_view::npos) {
            rest_.remove_prefix(brace + 1);
            return true;
        }
        if (text.size() <= PgnText::most_bytes)
            text += '\n';
        if (!next_line() || starts_tags(rest_) || refuse_cut_line())
            return false;
    }
}

/// In PGN a comment ends at its first closing brace, but some programs nest them. This is how many more belong to it:
/// none, unless the braces that come soon after balance its own.
std::size_t PgnReader::count_nested_braces(std::string_view comment)
{
    constexpr std::size_t reach = 4096;
    std::string ahead(rest_.substr(0, reach));
    ahead.append("\n").append(lines_.look_ahead(reach - ahead.size() + 1));
    ahead.resize(std::min({ahead.size(), ahead.find("\n[Event "), ahead.find("\r[Event ")}));

    auto depth = std::ranges::count(comment, '{');
    std::size_t braces = 0;
    for (const char letter : ahead) {
        depth += letter == '{' ? 1 : letter == '}' ? -1 : 0;
        braces += letter == '}' ? 1 : 0;
        if (depth == 0)
            return braces;
    }
    return 0;
}

} // namespace zugwarp::formats
