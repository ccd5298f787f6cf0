#include "formats/move_reader.hpp"

#include "chess/fen.hpp"
#include "chess/notation.hpp"
#include "io/text.hpp"

#include <algorithm>

namespace zugwarp::formats {
namespace {

using namespace chess;
using namespace io;
using enum PieceType;

/// What the text says of a move.
struct Description {
    PieceType mover = none; ///< `none` if it has no letter.
    std::optional<int> file;
    std::optional<int> rank;
    Square to = 0;
    PieceType promotion = none;
    int castling = 0; ///< 1 towards the h-file, -1 towards the a-file.
};

PieceType piece_named(char letter)
{
    for (const PieceType type : {pawn, knight, bishop, rook, queen, king})
        if (letter == piece_letter({type, Colour::white}) || letter == piece_letter({type, Colour::black}))
            return type;
    return none;
}

/// Only the letters and digits that tell one move from another.
std::string essence(std::string_view text)
{
    std::string letters = plain_notation(text);
    std::erase_if(letters,
                  [](char letter) { return std::string_view("xX:-=/+#!?.").find(letter) != std::string::npos; });
    if (letters.ends_with("ep") || letters.ends_with("EP"))
        letters.resize(letters.size() - 2);
    return letters;
}

/// Whether the target's file is a capital, as in "E4" or "NF3". Case then tells nothing.
bool is_in_capitals(std::string_view letters)
{
    const std::size_t rank = letters.find_last_of("12345678");
    return rank != std::string_view::npos && rank > 0 && letters[rank - 1] >= 'A' && letters[rank - 1] <= 'H';
}

std::optional<Description> describe(std::string_view letters)
{
    std::string_view rest = letters;
    Description move;
    if (rest.find_first_not_of("Oo0") == std::string_view::npos) {
        move.castling = rest.size() == 2 ? 1 : -1;
        return rest.size() == 2 || rest.size() == 3 ? std::optional(move) : std::nullopt;
    }

    move.promotion = piece_named(rest.back());
    if (move.promotion != none)
        rest.remove_suffix(1);
    const std::optional<Square> to = rest.size() < 2 ? std::nullopt : parse_square(rest.substr(rest.size() - 2));
    if (!to)
        return std::nullopt;
    move.to = *to;
    rest.remove_suffix(2);

    const auto take = [&rest](char first, char last) -> std::optional<int> {
        if (rest.empty() || rest.front() < first || rest.front() > last)
            return std::nullopt;
        const int index = rest.front() - first;
        rest.remove_prefix(1);
        return index;
    };
    if (!rest.empty() && rest.front() != 'b' && piece_named(rest.front()) != none) {
        move.mover = piece_named(rest.front());
        rest.remove_prefix(1);
    }
    move.file = take('a', 'h');
    move.rank = take('1', '8');
    return rest.empty() ? std::optional(move) : std::nullopt;
}

std::vector<Move> moves_that_fit(const Position& position, Description wanted)
{
    const Colour us = position.side_to_move();
    std::vector<Move> moves;
    if (wanted.castling != 0) {
        for (const Move move : position.legal_moves_from(position.king_square(us)))
            if (position.is_castling(move) && (move.to - move.from) * wanted.castling > 0)
                moves.push_back(move);
        return moves;
    }
    if (wanted.mover == none && wanted.file && wanted.rank)
        wanted.mover = position.piece_at(square_at(*wanted.file, *wanted.rank)).type;
    if (wanted.mover == none || wanted.mover == pawn) {
        wanted.mover = pawn;
        wanted.file = wanted.file.value_or(file_of(wanted.to));
    }
    for (Square from = 0; from < 64; ++from) {
        if (position.piece_at(from) != Piece{wanted.mover, us} ||
            wanted.file.value_or(file_of(from)) != file_of(from) ||
            wanted.rank.value_or(rank_of(from)) != rank_of(from))
            continue;
        const Move move{from, wanted.to, wanted.promotion};
        if (wanted.mover == king && wanted.file && wanted.rank && wanted.promotion == none) {
            if (const std::optional<Move> step_or_castling =
                    find_uci(position, square_name(from) + square_name(move.to)))
                moves.push_back(*step_or_castling);
        } else if (position.is_legal(move) && !position.is_castling(move)) {
            moves.push_back(move);
        }
    }
    return moves;
}

} // namespace

std::string plain_notation(std::string_view text)
{
    static constexpr std::pair<std::string_view, std::string_view> replacements[] = {
        {"♔", "K"},
        {"♕", "Q"},
        {"♖", "R"},
        {"♗", "B"},
        {"♘", "N"},
        {"♙", ""},
        {"♚", "K"},
        {"♛", "Q"},
        {"♜", "R"},
        {"♝", "B"},
        {"♞", "N"},
        {"♟", ""},
        {"×", "x"},
        {"†", "+"},
        {"‑", "-"},
        {"–", "-"},
        {"—", "-"},
        {"−", "-"},
        {"½", "1/2"},
        {"˝", "1/2"}, // The same byte in the Central European code pages, which have no "½".
        {"…", "..."},
        {"‐", "-"},
        {"‒", "-"},
        {"‡", "#"},
        {"‼", "!!"},
        {"⁇", "??"},
        {"⁉", "!?"},
        {"⁈", "?!"},
        // Cyrillic and Greek letters that look like Latin ones.
        {"О", "O"},
        {"о", "o"},
        {"Ο", "O"},
        {"а", "a"},
        {"с", "c"},
        {"е", "e"},
        {"х", "x"},
        // What has no shape: variation selectors, joiners and a soft hyphen.
        {"\ufe0e", ""},
        {"\ufe0f", ""},
        {"\u200b", ""},
        {"\u2060", ""},
        {"\u00ad", ""}};

    if (std::ranges::none_of(text, [](char byte) { return (byte & 0x80) != 0; }))
        return std::string(text);
    std::string plain;
    while (!text.empty()) {
        const auto* found =
            std::ranges::find_if(replacements, [text](const auto& pair) { return text.starts_with(pair.first); });
        const bool is_typeset = found != std::end(replacements);
        plain += is_typeset ? found->second : text.substr(0, 1);
        text.remove_prefix(is_typeset ? found->first.size() : 1);
    }
    return plain;
}

bool looks_like_move(std::string_view text)
{
    const std::string letters = essence(text);
    return describe(is_in_capitals(letters) ? lower_case(letters) : letters).has_value();
}

Move read_move(const Position& position, std::string_view text)
{
    const std::string letters = essence(text);
    const bool has_no_case = is_in_capitals(letters);
    const std::optional<Description> wanted = has_no_case ? describe(lower_case(letters)) : describe(letters);
    if (!wanted)
        throw InputError("'" + shortened(text) + "' is not a move");
    std::vector<Move> moves = moves_that_fit(position, *wanted);
    if (has_no_case && letters.starts_with('B'))
        if (const std::optional<Description> of_bishop = describe(std::string("B") += lower_case(letters.substr(1))))
            std::ranges::copy(moves_that_fit(position, *of_bishop), std::back_inserter(moves));
    if (moves.size() != 1)
        throw InputError(shortened(text) + (moves.empty() ? " is not a legal move in " : " is ambiguous in ") +
                         to_fen(position));
    return moves.front();
}

std::optional<Move> find_move(const Position& position, std::string_view text)
{
    try {
        return read_move(position, text);
    } catch (const InputError&) {
        return std::nullopt;
    }
}

} // namespace zugwarp::formats
