// The rules of chess and Chess960, written to be obviously right rather than fast.
#pragma once

#include "chess/types.hpp"

#include <array>
#include <optional>
#include <vector>

namespace zugwarp::chess {

using Board = std::array<Piece, 64>;

/// A position's move counters stop here, so that its FEN can always be read back.
constexpr int largest_counter = 1'000'000;

/// The six fields of a FEN.
struct Setup {
    Board board{};
    Colour side_to_move = Colour::white;
    std::uint64_t castling_rooks = 0;
    std::optional<Square> en_passant;
    int halfmove_clock = 0;
    int fullmove_number = 1;

    bool operator==(const Setup&) const = default;
};

/// The square of a side's king, which must be on the board.
Square find_king(const Board& board, Colour colour);

bool is_attacked(const Board& board, Square square, Colour attacker);

class Position {
public:
    /// The start position.
    Position();

    /// The setup must be playable, which `parse_fen` checks. An en-passant square that no pawn can use is dropped.
    explicit Position(const Setup& setup);

    [[nodiscard]] Piece piece_at(Square square) const { return setup_.board[square]; }
    [[nodiscard]] Colour side_to_move() const { return setup_.side_to_move; }
    [[nodiscard]] Square king_square(Colour colour) const { return find_king(setup_.board, colour); }

    /// A bit for the square of each rook that may still castle.
    [[nodiscard]] std::uint64_t castling_rooks() const { return setup_.castling_rooks; }

    /// Set only if the capture is legal, as the repetition rule requires.
    [[nodiscard]] std::optional<Square> en_passant() const { return setup_.en_passant; }

    /// The square that a pawn has just passed, whether or not it can be taken there. Equal positions may differ in it.
    [[nodiscard]] std::optional<Square> passed_square() const { return passed_square_; }

    [[nodiscard]] int halfmove_clock() const { return setup_.halfmove_clock; }
    [[nodiscard]] int fullmove_number() const { return setup_.fullmove_number; }

    [[nodiscard]] std::vector<Move> legal_moves() const;
    [[nodiscard]] std::vector<Move> legal_moves_from(Square from) const;
    [[nodiscard]] bool is_legal(Move move) const;
    [[nodiscard]] bool has_legal_move() const;

    /// These three take a legal move.
    [[nodiscard]] Position after(Move move) const;
    [[nodiscard]] bool is_castling(Move move) const;
    [[nodiscard]] bool is_capture(Move move) const;

    /// The null move that annotators use to show a threat. The mover must not be in check.
    [[nodiscard]] Position after_pass() const;

    [[nodiscard]] bool in_check() const;

    /// Bare kings, a lone minor piece, or only bishops that all stand on one colour.
    [[nodiscard]] bool has_insufficient_material() const;

    /// Equal but for the move counters.
    [[nodiscard]] bool repeats(const Position& other) const;

    bool operator==(const Position& other) const { return setup_ == other.setup_; }

private:
    [[nodiscard]] bool is_en_passant(Move move) const;
    [[nodiscard]] Board board_after(Move move) const;
    [[nodiscard]] bool leaves_king_safe(Move move) const;
    [[nodiscard]] bool can_capture_en_passant() const;

    Setup setup_;
    std::optional<Square> passed_square_;
};

/// Where the king and the rook end up when `castling` is played.
Square castled_king_square(Move castling);
Square castled_rook_square(Move castling);

} // namespace zugwarp::chess
