// Colours, pieces, squares and moves.
#pragma once

#include <cstdint>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>

namespace zugwarp::chess {

/// Text that is not a playable position or a legal move. The message names the cause.
class InputError : public std::invalid_argument {
public:
    using std::invalid_argument::invalid_argument;
};

enum class Colour : std::uint8_t { white, black };
enum class PieceType : std::uint8_t { none, pawn, knight, bishop, rook, queen, king };

/// 0 is a1, 7 is h1 and 63 is h8.
using Square = int;

struct Piece {
    PieceType type = PieceType::none;
    Colour colour = Colour::white;

    bool operator==(const Piece&) const = default;
};

/// Castling is the king moving to its own rook's square, in standard chess too.
struct Move {
    Square from = 0;
    Square to = 0;
    PieceType promotion = PieceType::none;

    bool operator==(const Move&) const = default;
};

constexpr Colour opponent(Colour colour)
{
    return colour == Colour::white ? Colour::black : Colour::white;
}

/// Files and ranks count from 0.
constexpr Square square_at(int file, int rank)
{
    return rank * 8 + file;
}

constexpr int file_of(Square square)
{
    return square % 8;
}

constexpr int rank_of(Square square)
{
    return square / 8;
}

constexpr std::uint64_t bit(Square square)
{
    return std::uint64_t{1} << square;
}

/// The rank on which a side's king starts.
constexpr int home_rank(Colour colour)
{
    return colour == Colour::white ? 0 : 7;
}

/// The way a side's pawns go, in ranks.
constexpr int forward(Colour colour)
{
    return colour == Colour::white ? 1 : -1;
}

/// Whether a king and rook stand where they castle from in standard chess.
constexpr bool is_standard_castling(Square king, Square rook)
{
    return file_of(king) == 4 && (file_of(rook) == 0 || file_of(rook) == 7);
}

/// "a1" to "h8".
inline std::string square_name(Square square)
{
    return {static_cast<char>('a' + file_of(square)), static_cast<char>('1' + rank_of(square))};
}

constexpr std::optional<Square> parse_square(std::string_view name)
{
    if (name.size() != 2 || name[0] < 'a' || name[0] > 'h' || name[1] < '1' || name[1] > '8')
        return std::nullopt;
    return square_at(name[0] - 'a', name[1] - '1');
}

/// As in a FEN: a capital for White. An empty square is '.'.
constexpr char piece_letter(Piece piece)
{
    return (piece.colour == Colour::white ? ".PNBRQK" : ".pnbrqk")[static_cast<int>(piece.type)];
}

} // namespace zugwarp::chess
