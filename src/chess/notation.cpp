#include "chess/notation.hpp"

#include "chess/fen.hpp"

#include <algorithm>
#include <utility>

namespace zugwarp::chess {
namespace {

/// As little of the mover's square as tells it from others of its kind that can go to the same place.
std::string disambiguation(Move move, const Position& position)
{
    std::vector<Move> rivals;
    for (Square from = 0; from < 64; ++from)
        if (from != move.from && position.piece_at(from) == position.piece_at(move.from) &&
            position.is_legal({from, move.to}))
            rivals.push_back({from, move.to});
    if (rivals.empty())
        return "";
    std::string name = square_name(move.from);
    if (std::ranges::none_of(rivals, [&](Move rival) { return file_of(rival.from) == file_of(move.from); }))
        return name.substr(0, 1);
    if (std::ranges::none_of(rivals, [&](Move rival) { return rank_of(rival.from) == rank_of(move.from); }))
        return name.substr(1);
    return name;
}

std::string san_without_check(Move move, const Position& position)
{
    if (position.is_castling(move))
        return move.to > move.from ? "O-O" : "O-O-O";

    const PieceType mover = position.piece_at(move.from).type;
    std::string text;
    if (mover != PieceType::pawn)
        text = piece_letter({mover, Colour::white}) + disambiguation(move, position);
    else if (position.is_capture(move))
        text = square_name(move.from).substr(0, 1);
    if (position.is_capture(move))
        text += 'x';
    text += square_name(move.to);
    if (move.promotion != PieceType::none)
        text += {'=', piece_letter({move.promotion, Colour::white})};
    return text;
}

} // namespace

std::string to_uci(Move move, const Position& position, bool chess960)
{
    const bool is_two_steps = !chess960 && position.is_castling(move) && is_standard_castling(move.from, move.to);
    std::string text = square_name(move.from) + square_name(is_two_steps ? castled_king_square(move) : move.to);
    if (move.promotion != PieceType::none)
        text += piece_letter({move.promotion, Colour::black});
    return text;
}

std::optional<Move> find_uci(const Position& position, std::string_view text)
{
    const std::optional<Square> from = parse_square(text.substr(0, 2));
    if (!from)
        return std::nullopt;

    // Some programs write the promoted piece as a capital.
    std::string lower(text);
    if (lower.size() == 5 && lower.back() >= 'A' && lower.back() <= 'Z')
        lower.back() = static_cast<char>(lower.back() - 'A' + 'a');

    for (const Move move : position.legal_moves_from(*from))
        if (to_uci(move, position, true) == lower || to_uci(move, position, false) == lower)
            return move;
    return std::nullopt;
}

Move parse_uci(const Position& position, std::string_view text)
{
    if (const std::optional<Move> move = find_uci(position, text))
        return *move;
    throw InputError(std::string(text) + " is not a legal move in " + to_fen(position));
}

std::string to_san(Move move, const Position& position)
{
    std::string text = san_without_check(move, position);
    if (const Position next = position.after(move); next.in_check())
        text += next.has_legal_move() ? '+' : '#';
    return text;
}

std::vector<std::string> uci_line(Position position, std::span<const Move> moves, bool chess960)
{
    std::vector<std::string> texts;
    for (const Move move : moves)
        texts.push_back(to_uci(move, std::exchange(position, position.after(move)), chess960));
    return texts;
}

std::vector<Move> parse_uci_line(Position position, std::span<const std::string> texts)
{
    std::vector<Move> moves;
    for (const std::string& text : texts)
        position = position.after(moves.emplace_back(parse_uci(position, text)));
    return moves;
}

std::vector<std::string> san_line(Position position, std::span<const Move> moves)
{
    std::vector<std::string> texts;
    for (const Move move : moves)
        texts.push_back(to_san(move, std::exchange(position, position.after(move))));
    return texts;
}

int ply_of(const Position& position)
{
    return 2 * (position.fullmove_number() - 1) + (position.side_to_move() == Colour::black ? 1 : 0);
}

std::string move_number(int ply)
{
    return std::to_string(ply / 2 + 1) + (ply % 2 == 0 ? "." : "...");
}

std::string numbered_line(Position position, std::span<const Move> moves)
{
    std::string text;
    for (const Move move : moves) {
        const bool is_first = text.empty();
        if (!is_first)
            text += ' ';
        if (is_first || position.side_to_move() == Colour::white)
            text.append(move_number(ply_of(position))) += ' ';
        text += to_san(move, position);
        position = position.after(move);
    }
    return text;
}

} // namespace zugwarp::chess
