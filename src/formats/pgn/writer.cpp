#include "formats/pgn/writer.hpp"

#include "chess/fen.hpp"
#include "chess/notation.hpp"
#include "formats/pgn/reader.hpp"

#include <fmt/format.h>

namespace zugwarp::formats {
namespace {

using namespace chess;

constexpr std::size_t line_width = 79;

char printable(char letter)
{
    return static_cast<unsigned char>(letter) < ' ' || letter == '\x7f' ? ' ' : letter;
}

/// PGN has no escape for a brace inside a comment.
std::string comment(std::string_view text)
{
    std::string safe;
    for (const char letter : text)
        safe += letter == '{' ? '(' : letter == '}' ? ')' : printable(letter);
    return fmt::format("{{{}}}", safe);
}

/// The move text, in pieces that each stay on one line.
std::vector<std::string> words(const PgnGame& game)
{
    std::vector<std::string> result;
    Position position = game.start;
    bool black_needs_number = true;
    for (const auto& [move, remark] : game.moves) {
        if (!position.is_legal(move))
            throw InputError(
                fmt::format("{}{} is not legal in {}", square_name(move.from), square_name(move.to), to_fen(position)));
        const bool is_white = position.side_to_move() == Colour::white;
        if (is_white || black_needs_number)
            result.push_back(move_number(ply_of(position)));
        result.push_back(to_san(move, position));
        if (!remark.empty())
            result.push_back(comment(remark));
        black_needs_number = !remark.empty();
        position = position.after(move);
    }
    result.push_back(game.result);
    return result;
}

/// Where the first line of a comment may end at the earliest. No line may come to start as an escape or a tag does, and
/// a command such as "[%eval 0.3]" stays whole.
std::size_t first_break(std::string_view text)
{
    for (std::size_t word = 0, at = 0; (at = text.find_first_of(" \n", word)) != std::string_view::npos;
         word = at + 1) {
        const std::string_view before = text.substr(word, at - word);
        const std::string_view after = text.substr(at + 1);
        const bool may_end_line = !before.empty() && before != "{" && !before.starts_with("[%");
        const bool may_start_line = after.starts_with("[%") || after.substr(0, 1).find_first_of("%[} \n") != 0;
        if (text[at] == '\n' || (may_end_line && may_start_line))
            return at;
    }
    return text.size();
}

} // namespace

std::string escaped(std::string_view text)
{
    std::string safe;
    for (const char letter : text) {
        if (letter == '"' || letter == '\\')
            safe += '\\';
        safe += printable(letter);
    }
    return safe;
}

std::string pgn_tag(std::string_view name, std::string_view value)
{
    return fmt::format("[{} \"{}\"]\n", name, escaped(value));
}

std::string pgn_tags(const PgnGame& game)
{
    std::string text = pgn_tag("Event", game.event) + pgn_tag("Site", "?") + pgn_tag("Date", "????.??.??") +
                       pgn_tag("Round", game.round) + pgn_tag("White", game.white) + pgn_tag("Black", game.black) +
                       pgn_tag("Result", game.result);
    if (game.start != Position{})
        text += pgn_tag("SetUp", "1") + pgn_tag("FEN", to_fen(game.start));
    if (has_chess960_castling(game.start))
        text += pgn_tag("Variant", "Chess960");
    if (!game.termination.empty())
        text += pgn_tag("Termination", game.termination);
    return text;
}

std::string pgn_movetext(std::span<const std::string> pieces)
{
    std::string text = "\n";
    std::size_t column = 0;
    const auto add = [&](std::string_view part) {
        if (column > 0) {
            const bool fits = column + 1 + part.size() <= line_width;
            text += fits ? ' ' : '\n';
            column = fits ? column + 1 : 0;
        }
        text += part;
        column += part.size();
    };
    for (std::string_view piece : pieces) {
        const bool fits_a_line = piece.size() <= line_width && piece.find('\n') == std::string_view::npos;
        for (std::size_t end = 0; !fits_a_line && (end = first_break(piece)) < piece.size();) {
            add(piece.substr(0, end));
            if (piece[end] == '\n') {
                text += '\n';
                column = 0;
            }
            piece.remove_prefix(end + 1);
        }
        add(piece);
    }
    return text += "\n\n";
}

std::string pgn_movetext(std::span<const PgnToken> tokens, std::string_view result)
{
    using Kind = PgnToken::Kind;
    std::vector<std::string> pieces;
    bool needs_number = true;
    for (const PgnToken& token : tokens) {
        if (token.kind == Kind::move && (needs_number || token.ply % 2 == 0))
            pieces.push_back(move_number(token.ply) + ' ' + token.text);
        else if (token.kind == Kind::comment && !token.text.empty())
            pieces.push_back("{ " + token.text + " }");
        else if (token.kind != Kind::comment)
            pieces.push_back(token.kind == Kind::open ? "(" : token.kind == Kind::close ? ")" : token.text);
        if (token.kind != Kind::glyph)
            needs_number = token.kind != Kind::move;
    }
    pieces.emplace_back(result);
    return pgn_movetext(pieces);
}

std::string to_pgn(const PgnGame& game)
{
    return pgn_tags(game) + pgn_movetext(words(game));
}

} // namespace zugwarp::formats
