#include "formats/pgn_writer.hpp"

#include "chess/fen.hpp"
#include "chess/notation.hpp"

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
    for (const std::string& piece : pieces) {
        if (column > 0) {
            const bool fits = column + 1 + piece.size() <= line_width;
            text += fits ? ' ' : '\n';
            column = fits ? column + 1 : 0;
        }
        text += piece;
        column += piece.size();
    }
    return text += "\n\n";
}

std::string to_pgn(const PgnGame& game)
{
    return pgn_tags(game) + pgn_movetext(words(game));
}

} // namespace zugwarp::formats
