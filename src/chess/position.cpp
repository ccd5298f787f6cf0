#include "chess/position.hpp"

#include <algorithm>
#include <cstdlib>
#include <span>

namespace zugwarp::chess {
namespace {

using enum PieceType;

struct Step {
    int files;
    int ranks;
};

constexpr std::array<Step, 8> knight_steps{{{1, 2}, {2, 1}, {2, -1}, {1, -2}, {-1, -2}, {-2, -1}, {-2, 1}, {-1, 2}}};
constexpr std::array<Step, 4> bishop_steps{{{1, 1}, {1, -1}, {-1, -1}, {-1, 1}}};
constexpr std::array<Step, 4> rook_steps{{{0, 1}, {1, 0}, {0, -1}, {-1, 0}}};
constexpr std::array<Step, 8> royal_steps{{{0, 1}, {1, 1}, {1, 0}, {1, -1}, {0, -1}, {-1, -1}, {-1, 0}, {-1, 1}}};
constexpr std::array<Step, 2> white_pawn_captures{{{-1, 1}, {1, 1}}};
constexpr std::array<Step, 2> black_pawn_captures{{{-1, -1}, {1, -1}}};

std::span<const Step> attack_steps(Piece piece)
{
    switch (piece.type) {
    case pawn:
        return piece.colour == Colour::white ? white_pawn_captures : black_pawn_captures;
    case knight:
        return knight_steps;
    case bishop:
        return bishop_steps;
    case rook:
        return rook_steps;
    default:
        return royal_steps;
    }
}

bool is_empty(const Board& board, Square square)
{
    return board[square].type == none;
}

bool holds(const Board& board, Square square, Colour colour)
{
    return !is_empty(board, square) && board[square].colour == colour;
}

/// Visits every square that `piece` would attack from `from`, whoever stands on it.
void for_each_attacked(const Board& board, Square from, Piece piece, const auto& visit)
{
    const bool slides = piece.type == bishop || piece.type == rook || piece.type == queen;
    for (const Step step : attack_steps(piece)) {
        int file = file_of(from) + step.files;
        int rank = rank_of(from) + step.ranks;
        for (; file >= 0 && file < 8 && rank >= 0 && rank < 8; file += step.files, rank += step.ranks) {
            visit(square_at(file, rank));
            if (!slides || !is_empty(board, square_at(file, rank)))
                break;
        }
    }
}

/// Whether `test` holds for every square from `first` to `last`, both included, on one rank.
bool all_squares(Square first, Square last, const auto& test)
{
    for (Square square = std::min(first, last); square <= std::max(first, last); ++square)
        if (!test(square))
            return false;
    return true;
}

/// A bare comparison with an empty optional may read its unset value first, which Valgrind reports.
constexpr Square no_square = -1;

void add_pawn_moves(const Setup& setup, Square from, std::vector<Move>& moves)
{
    const Colour us = setup.side_to_move;
    const auto add = [&](Square to) {
        if (rank_of(to) != home_rank(opponent(us)))
            moves.push_back({from, to});
        else
            for (const PieceType promotion : {queen, rook, bishop, knight})
                moves.push_back({from, to, promotion});
    };

    const int push = 8 * forward(us);
    if (is_empty(setup.board, from + push)) {
        add(from + push);
        if (rank_of(from) == home_rank(us) + forward(us) && is_empty(setup.board, from + 2 * push))
            add(from + 2 * push);
    }
    for_each_attacked(setup.board, from, setup.board[from], [&](Square to) {
        if (holds(setup.board, to, opponent(us)) || to == setup.en_passant.value_or(no_square))
            add(to);
    });
}

void add_piece_moves(const Setup& setup, Square from, std::vector<Move>& moves)
{
    for_each_attacked(setup.board, from, setup.board[from], [&](Square to) {
        if (!holds(setup.board, to, setup.side_to_move))
            moves.push_back({from, to});
    });
}

void add_castlings(const Setup& setup, Square from, std::vector<Move>& moves)
{
    for (int file = 0; file < 8; ++file) {
        const Move move{from, square_at(file, home_rank(setup.side_to_move))};
        if ((setup.castling_rooks & bit(move.to)) == 0)
            continue;
        const auto is_clear = [&](Square square) {
            return square == move.from || square == move.to || is_empty(setup.board, square);
        };
        const auto is_safe = [&](Square square) {
            return !is_attacked(setup.board, square, opponent(setup.side_to_move));
        };
        if (all_squares(move.from, castled_king_square(move), is_clear) &&
            all_squares(move.to, castled_rook_square(move), is_clear) &&
            all_squares(move.from, castled_king_square(move), is_safe))
            moves.push_back(move);
    }
}

/// The moves of the man on `from`, if it is the mover's, whether or not they leave the king in check.
std::vector<Move> candidate_moves(const Setup& setup, Square from)
{
    constexpr std::size_t most_moves = 27; // A queen's.

    std::vector<Move> moves;
    if (from < 0 || from >= 64 || !holds(setup.board, from, setup.side_to_move))
        return moves;
    moves.reserve(most_moves);
    if (setup.board[from].type == pawn)
        add_pawn_moves(setup, from, moves);
    else
        add_piece_moves(setup, from, moves);
    if (setup.board[from].type == king)
        add_castlings(setup, from, moves);
    return moves;
}

Setup start_setup()
{
    constexpr std::array back_rank{rook, knight, bishop, queen, king, bishop, knight, rook};
    Setup setup;
    for (const Colour colour : {Colour::white, Colour::black}) {
        const int rank = home_rank(colour);
        for (int file = 0; file < 8; ++file) {
            setup.board[square_at(file, rank)] = {back_rank[file], colour};
            setup.board[square_at(file, rank + forward(colour))] = {pawn, colour};
        }
        setup.castling_rooks |= bit(square_at(0, rank)) | bit(square_at(7, rank));
    }
    return setup;
}

} // namespace

Square find_king(const Board& board, Colour colour)
{
    return static_cast<Square>(std::ranges::find(board, Piece{king, colour}) - board.begin());
}

// A piece attacks a square exactly if the same piece of the other colour would attack it from there.
bool is_attacked(const Board& board, Square square, Colour attacker)
{
    bool found = false;
    for (const PieceType type : {pawn, knight, bishop, rook, king}) {
        const PieceType alike = type == bishop || type == rook ? queen : type;
        for_each_attacked(board, square, {type, opponent(attacker)}, [&](Square seen) {
            found = found || board[seen] == Piece{type, attacker} || board[seen] == Piece{alike, attacker};
        });
    }
    return found;
}

Square castled_king_square(Move castling)
{
    return square_at(castling.to > castling.from ? 6 : 2, rank_of(castling.from));
}

Square castled_rook_square(Move castling)
{
    return square_at(castling.to > castling.from ? 5 : 3, rank_of(castling.from));
}

Position::Position() : setup_(start_setup()) {}

Position::Position(const Setup& setup) : setup_(setup), passed_square_(setup.en_passant)
{
    if (!can_capture_en_passant())
        setup_.en_passant.reset();
}

std::vector<Move> Position::legal_moves() const
{
    std::vector<Move> moves;
    for (Square from = 0; from < 64; ++from)
        for (const Move move : legal_moves_from(from))
            moves.push_back(move);
    return moves;
}

std::vector<Move> Position::legal_moves_from(Square from) const
{
    std::vector<Move> moves = candidate_moves(setup_, from);
    std::erase_if(moves, [this](Move move) { return !leaves_king_safe(move); });
    return moves;
}

bool Position::is_legal(Move move) const
{
    return std::ranges::count(candidate_moves(setup_, move.from), move) != 0 && leaves_king_safe(move);
}

bool Position::has_legal_move() const
{
    for (Square from = 0; from < 64; ++from)
        for (const Move move : candidate_moves(setup_, from))
            if (leaves_king_safe(move))
                return true;
    return false;
}

Position Position::after(Move move) const
{
    const Colour us = side_to_move();
    const PieceType mover = piece_at(move.from).type;

    Setup next;
    next.board = board_after(move);
    next.side_to_move = opponent(us);
    next.castling_rooks = castling_rooks() & ~bit(move.from) & ~bit(move.to);
    if (mover == king)
        next.castling_rooks &= ~(std::uint64_t{0xff} << square_at(0, home_rank(us)));
    if (mover == pawn && std::abs(move.to - move.from) == 16)
        next.en_passant = (move.from + move.to) / 2;
    next.halfmove_clock = mover == pawn || is_capture(move) ? 0 : std::min(halfmove_clock() + 1, largest_counter);
    next.fullmove_number = std::min(fullmove_number() + (us == Colour::black ? 1 : 0), largest_counter);
    return Position(next);
}

Position Position::after_pass() const
{
    Position next = *this;
    next.setup_.side_to_move = opponent(side_to_move());
    next.setup_.en_passant = next.passed_square_ = std::nullopt;
    next.setup_.halfmove_clock = std::min(halfmove_clock() + 1, largest_counter);
    if (side_to_move() == Colour::black)
        next.setup_.fullmove_number = std::min(fullmove_number() + 1, largest_counter);
    return next;
}

bool Position::is_castling(Move move) const
{
    return holds(setup_.board, move.to, side_to_move());
}

bool Position::is_capture(Move move) const
{
    return holds(setup_.board, move.to, opponent(side_to_move())) || is_en_passant(move);
}

bool Position::in_check() const
{
    return is_attacked(setup_.board, king_square(side_to_move()), opponent(side_to_move()));
}

bool Position::has_insufficient_material() const
{
    int knights = 0;
    std::array<int, 2> bishops_by_shade{};
    for (Square square = 0; square < 64; ++square) {
        const PieceType type = piece_at(square).type;
        if (type == pawn || type == rook || type == queen)
            return false;
        if (type == knight)
            ++knights;
        if (type == bishop)
            ++bishops_by_shade[(file_of(square) + rank_of(square)) % 2];
    }
    const auto [dark, light] = bishops_by_shade;
    return knights + dark + light <= 1 || (knights == 0 && (dark == 0 || light == 0));
}

bool Position::repeats(const Position& other) const
{
    return side_to_move() == other.side_to_move() && castling_rooks() == other.castling_rooks() &&
           en_passant() == other.en_passant() && setup_.board == other.setup_.board;
}

bool Position::is_en_passant(Move move) const
{
    return piece_at(move.from).type == pawn && move.to == en_passant().value_or(no_square);
}

Board Position::board_after(Move move) const
{
    const Piece mover = piece_at(move.from);
    Board board = setup_.board;
    board[move.from] = {};
    if (is_castling(move)) {
        board[move.to] = {};
        board[castled_king_square(move)] = mover;
        board[castled_rook_square(move)] = {rook, mover.colour};
        return board;
    }
    if (is_en_passant(move))
        board[square_at(file_of(move.to), rank_of(move.from))] = {};
    board[move.to] = move.promotion == none ? mover : Piece{move.promotion, mover.colour};
    return board;
}

bool Position::leaves_king_safe(Move move) const
{
    const Board board = board_after(move);
    return !is_attacked(board, find_king(board, side_to_move()), opponent(side_to_move()));
}

bool Position::can_capture_en_passant() const
{
    if (!setup_.en_passant)
        return false;
    const Square target = *setup_.en_passant;
    bool found = false;
    for_each_attacked(setup_.board, target, {pawn, opponent(side_to_move())}, [&](Square from) {
        found = found || (piece_at(from) == Piece{pawn, side_to_move()} && leaves_king_safe({from, target}));
    });
    return found;
}

} // namespace zugwarp::chess
