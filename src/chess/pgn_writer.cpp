#include "chess/pgn_writer.hpp"

#include "chess/fen.hpp"
#include "chess/notation.hpp"

#include <fmt/format.h>

namespace zugwarp::chess {
namespace {

constexpr std::size_t line_width = 79;

char printable(char letter)
{
    return static_cast<unsigned char>(letter) < ' ' || letter == '\x7f' ? ' ' : letter;
}

std::string tag(std::string_view name, std::string_view value)
{
    std::string escaped;
    for (const char letter : value) {
        if (letter == '"' || letter == '\\')
            escaped += '\\';
        escaped += printable(letter);
    }
    return fmt::format("[{} \"{}\"]\n", name, escaped);
}

/// PGN has no escape for a brace inside a comment.
std::string comment(std::string_view text)
{
    std::string safe;
    for (const char letter : text)
        safe += letter == '{' ? '(' : letter == '}' ? ')' : printable(letter);
    return fmt::format("{{{}}}", safe);
}

std::string tags(const PgnGame& game)
{
    std::string text = tag("Event", game.event) + tag("Site", "?") + tag("Date", "????.??.??") +
                       tag("Round", game.round) + tag("White", game.white) + tag("Black", game.black) +
                       tag("Result", game.result);
    if (game.start != Position{})
        text += tag("SetUp", "1") + tag("FEN", to_fen(game.start));
    if (has_chess960_castling(game.start))
        text += tag("Variant", "Chess960");
    if (!game.termination.empty())
        text += tag("Termination", game.termination);
    return text;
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
            result.push_back(fmt::format("{}{}", position.fullmove_number(), is_white ? "." : "..."));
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

std::string to_pgn(const PgnGame& game)
{
    std::string text = tags(game) + '\n';
    std::size_t column = 0;
    for (const std::string& word : words(game)) {
        if (column > 0) {
            const bool fits = column + 1 + word.size() <= line_width;
            text += fits ? ' ' : '\n';
            column = fits ? column + 1 : 0;
        }
        text += word;
        column += word.size();
    }
    return text + "\n\n";
}

} // namespace zugwarp::chess
