#include "chess/fen.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>

namespace zugwarp::chess {
namespace {

using enum PieceType;

constexpr int most_men = 16; // The kernels give each man a lane.

std::string_view name_of(Colour colour)
{
    return colour == Colour::white ? "White" : "Black";
}

/// The six fields, with defaults for those that may be left out.
std::array<std::string_view, 6> split_fields(std::string_view fen)
{
    std::array<std::string_view, 6> fields{"", "", "-", "-", "0", "1"};
    const auto is_space = [](char letter) { return letter == ' ' || (letter >= '\t' && letter <= '\r'); };
    std::size_t count = 0;
    for (auto start = fen.begin(); (start = std::find_if_not(start, fen.end(), is_space)) != fen.end(); ++count) {
        const std::string_view word(start, std::find_if(start, fen.end(), is_space));
        start = word.end();
        if (count == fields.size())
            throw InputError(fmt::format("'{}' follows the last field of the FEN", word));
        fields[count] = word;
    }
    if (count == 0)
        throw InputError("the FEN is empty");
    return fields;
}

Piece parse_piece(char letter)
{
    static constexpr auto by_letter = [] {
        std::array<Piece, 256> pieces{};
        for (const Colour colour : {Colour::white, Colour::black})
            for (const PieceType type : {pawn, knight, bishop, rook, queen, king})
                pieces[static_cast<unsigned char>(piece_letter({type, colour}))] = {type, colour};
        return pieces;
    }();
    const Piece piece = by_letter[static_cast<unsigned char>(letter)];
    if (piece.type == none)
        throw InputError(fmt::format("'{}' is not a piece", letter));
    return piece;
}

void parse_rank(std::string_view text, int rank, Board& board)
{
    std::size_t files = 0;
    for (const char letter : text) {
        if (letter >= '1' && letter <= '9')
            files += letter - '0';
        else if (const Piece piece = parse_piece(letter); ++files <= 8)
            board[square_at(static_cast<int>(files) - 1, rank)] = piece;
    }
    if (files != 8)
        throw InputError(fmt::format("rank {} has {} files, not 8", rank + 1, files));
}

Board parse_board(std::string_view text)
{
    const auto ranks = std::ranges::count(text, '/') + 1;
    if (ranks == 1)
        throw InputError(fmt::format("'{}' is not a board: a FEN starts with 8 ranks, parted by '/'", text));
    if (ranks != 8)
        throw InputError(fmt::format("the board has {} ranks, not 8", ranks));
    Board board{};
    for (int rank = 7; rank >= 0; --rank) {
        const std::size_t slash = text.find('/');
        parse_rank(text.substr(0, slash), rank, board);
        text.remove_prefix(slash == std::string_view::npos ? text.size() : slash + 1);
    }
    return board;
}

Colour parse_side(std::string_view text)
{
    if (text.empty())
        throw InputError("the side to move is missing");
    if (text != "w" && text != "b")
        throw InputError(fmt::format("the side to move is '{}', not w or b", text));
    return text == "w" ? Colour::white : Colour::black;
}

int parse_counter(std::string_view text, std::string_view name)
{
    int value = 0;
    const char* const last = text.data() + text.size();
    const auto [end, error] = std::from_chars(text.data(), last, value);
    if (error != std::errc{} || end != last || value < 0 || value > largest_counter)
        throw InputError(fmt::format("the {} is '{}', not a number from 0 to {}", name, text, largest_counter));
    return value;
}

void check_army(const Board& board, Colour colour)
{
    const auto kings = std::ranges::count(board, Piece{king, colour});
    if (kings == 0)
        throw InputError(fmt::format("{} has no king", name_of(colour)));
    if (kings > 1)
        throw InputError(fmt::format("{} has {} kings", name_of(colour), kings));
    const auto men = std::ranges::count_if(board, [=](Piece man) { return man.type != none && man.colour == colour; });
    if (men > most_men)
        throw InputError(fmt::format("{} has {} men, more than {}", name_of(colour), men, most_men));
}

void check_playable(const Board& board, Colour side_to_move)
{
    check_army(board, Colour::white);
    check_army(board, Colour::black);
    for (Square square = 0; square < 64; ++square)
        if (board[square].type == pawn && (rank_of(square) == 0 || rank_of(square) == 7))
            throw InputError(fmt::format("a pawn cannot stand on {}", square_name(square)));
    const Colour waiting = opponent(side_to_move);
    if (is_attacked(board, find_king(board, waiting), side_to_move))
        throw InputError(fmt::format("{} is in check, but it is {}'s move", name_of(waiting), name_of(side_to_move)));
}

/// The castling that a letter stands for, if the board allows it.
std::optional<Move> find_castling(const Board& board, char letter, CastlingLetters letters)
{
    const Colour colour = letter >= 'a' ? Colour::black : Colour::white;
    const char capital = colour == Colour::black ? static_cast<char>(letter - 'a' + 'A') : letter;
    const Square from = find_king(board, colour);
    const int rank = home_rank(colour);
    const Piece own_rook{rook, colour};
    if (rank_of(from) != rank)
        return std::nullopt;

    if (capital != 'K' && capital != 'Q') {
        const Square to = square_at(capital - 'A', rank);
        return board[to] == own_rook ? std::optional(Move{from, to}) : std::nullopt;
    }
    const int inwards = capital == 'K' ? -1 : 1;
    for (Square to = square_at(capital == 'K' ? 7 : 0, rank); to != from; to += inwards)
        if (board[to] == own_rook && (letters == CastlingLetters::outermost_rook || is_standard_castling(from, to)))
            return Move{from, to};
    return std::nullopt;
}

std::uint64_t parse_castling(std::string_view text, const Board& board, CastlingLetters letters,
                             std::vector<std::string>& remarks)
{
    if (text == "-")
        return 0;
    if (text.find_first_not_of("KQABCDEFGHkqabcdefgh") != std::string_view::npos)
        throw InputError(fmt::format("'{}' is not a set of castling rights", text));

    std::uint64_t rooks = 0;
    std::uint64_t wings = 0; // A wing is known by the square that the king castles to, and has one right at most.
    for (const char letter : text) {
        const std::optional<Move> castling = find_castling(board, letter, letters);
        if (!castling) {
            remarks.push_back(fmt::format("dropped castling right {}: its king or rook is not in place", letter));
        } else if ((wings & bit(castled_king_square(*castling))) != 0) {
            remarks.push_back(fmt::format("dropped castling right {}: that wing has one already", letter));
        } else {
            wings |= bit(castled_king_square(*castling));
            rooks |= bit(castling->to);
        }
    }
    return rooks;
}

std::optional<Square> parse_en_passant(std::string_view text, const Board& board, Colour side_to_move,
                                       std::vector<std::string>& remarks)
{
    if (text == "-")
        return std::nullopt;
    const std::optional<Square> named = parse_square(text);
    if (!named)
        throw InputError(fmt::format("'{}' is not an en-passant square", text));

    const Square square = *named;
    const Colour pusher = opponent(side_to_move);
    const int push = 8 * forward(pusher);
    if (rank_of(square) == home_rank(pusher) + 2 * forward(pusher) && board[square - push].type == none &&
        board[square].type == none && board[square + push] == Piece{pawn, pusher})
        return square;
    remarks.push_back(fmt::format("dropped en-passant square {}: no pawn has just passed it", text));
    return std::nullopt;
}

std::string board_field(const Position& position)
{
    std::string text;
    for (int rank = 7; rank >= 0; --rank) {
        for (int file = 0; file < 8; ++file) {
            const Piece piece = position.piece_at(square_at(file, rank));
            if (piece.type != none)
                text += piece_letter(piece);
            else if (file > 0 && position.piece_at(square_at(file - 1, rank)).type == none)
                ++text.back();
            else
                text += '1';
        }
        if (rank > 0)
            text += '/';
    }
    return text;
}

std::string castling_field(const Position& position)
{
    const bool names_files = has_chess960_castling(position);
    std::string text;
    for (const Colour colour : {Colour::white, Colour::black})
        for (int file = 7; file >= 0; --file) {
            if ((position.castling_rooks() & bit(square_at(file, home_rank(colour)))) == 0)
                continue;
            if (names_files)
                text += static_cast<char>((colour == Colour::white ? 'A' : 'a') + file);
            else
                text += piece_letter({file == 7 ? king : queen, colour});
        }
    return text.empty() ? "-" : text;
}

} // namespace

Position parse_fen(std::string_view fen, std::vector<std::string>* remarks, CastlingLetters letters)
{
    std::vector<std::string> unwanted;
    std::vector<std::string>& noted = remarks != nullptr ? *remarks : unwanted;
    const auto [board, side, castling, en_passant, halfmove_clock, fullmove_number] = split_fields(fen);

    Setup setup;
    setup.board = parse_board(board);
    setup.side_to_move = parse_side(side);
    check_playable(setup.board, setup.side_to_move);
    setup.castling_rooks = parse_castling(castling, setup.board, letters, noted);
    setup.en_passant = parse_en_passant(en_passant, setup.board, setup.side_to_move, noted);
    setup.halfmove_clock = parse_counter(halfmove_clock, "halfmove clock");
    setup.fullmove_number = std::max(1, parse_counter(fullmove_number, "move number"));
    return Position(setup);
}

std::string to_fen(const Position& position)
{
    const std::optional<Square> en_passant = position.en_passant();
    return fmt::format("{} {} {} {} {} {}", board_field(position), position.side_to_move() == Colour::white ? 'w' : 'b',
                       castling_field(position), en_passant ? square_name(*en_passant) : "-", position.halfmove_clock(),
                       position.fullmove_number());
}

bool has_chess960_castling(const Position& position)
{
    for (Square square = 0; square < 64; ++square)
        if ((position.castling_rooks() & bit(square)) != 0 &&
            !is_standard_castling(position.king_square(position.piece_at(square).colour), square))
            return true;
    return false;
}

} // namespace zugwarp::chess
