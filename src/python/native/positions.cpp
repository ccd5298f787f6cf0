#include "positions.hpp"

#include "chess/fen.hpp"
#include "errors.hpp"
#include "zugwarp/shared/records.h"

#include <fmt/core.h>

#include <bit>

namespace zugwarp::python {
namespace {

namespace nb = nanobind;
using chess::Colour;
using Squares = std::array<char, 64>;

template <typename Value>
Value field(nb::handle object, const char* name)
{
    return nb::cast<Value>(object.attr(name));
}

/// The letters of a FEN, and 0 where there is no man.
Squares squares_of(nb::handle state, std::uint64_t white)
{
    constexpr std::array kinds{"pawns", "knights", "bishops", "rooks", "queens", "kings"};
    Squares squares{};
    for (std::size_t kind = 0; kind < kinds.size(); ++kind)
        for (auto men = field<std::uint64_t>(state, kinds[kind]); men != 0; men &= men - 1) {
            const chess::Square square = std::countr_zero(men);
            const Colour colour = (white & chess::bit(square)) != 0 ? Colour::white : Colour::black;
            squares[square] = chess::piece_letter({static_cast<chess::PieceType>(kind + 1), colour});
        }
    return squares;
}

void append_men(std::string& text, const Squares& squares)
{
    for (int rank = 7; rank >= 0; --rank) {
        for (int file = 0; file < 8; ++file) {
            const chess::Square square = chess::square_at(file, rank);
            if (squares[square] != 0)
                text += squares[square];
            else if (file > 0 && squares[square - 1] == 0)
                ++text.back();
            else
                text += '1';
        }
        text += rank > 0 ? '/' : ' ';
    }
}

/// A board keeps the rights that it was given, but one of standard chess honours only those that fit that game.
void append_castling(std::string& text, const Squares& squares, std::uint64_t rights, bool is_chess960)
{
    const std::size_t length = text.size();
    for (const Colour colour : {Colour::white, Colour::black}) {
        const auto letter = [colour](chess::PieceType type) { return chess::piece_letter({type, colour}); };
        const chess::Square king = chess::square_at(4, chess::home_rank(colour));
        for (int file = 7; file >= 0; --file) {
            const chess::Square rook = chess::square_at(file, chess::home_rank(colour));
            if ((rights & chess::bit(rook)) == 0 || squares[rook] != letter(chess::PieceType::rook))
                continue;
            if (is_chess960)
                text += static_cast<char>((colour == Colour::white ? 'A' : 'a') + file);
            else if (squares[king] == letter(chess::PieceType::king) && chess::is_standard_castling(king, rook))
                text += letter(file == 7 ? chess::PieceType::king : chess::PieceType::queen);
        }
    }
    if (text.size() == length)
        text += '-';
}

/// `state` is a board, or one of the earlier states on its stack.
std::string fen_of(nb::handle state, nb::handle white_men, bool is_chess960)
{
    const Squares squares = squares_of(state, nb::cast<std::uint64_t>(white_men));
    std::string text;
    text.reserve(96);
    append_men(text, squares);
    text += nb::bool_(state.attr("turn")) ? "w " : "b ";
    append_castling(text, squares, field<std::uint64_t>(state, "castling_rights"), is_chess960);
    const nb::object passed = state.attr("ep_square");
    fmt::format_to(std::back_inserter(text), " {} {} {}",
                   passed.is_none() ? "-" : chess::square_name(nb::cast<chess::Square>(passed)),
                   field<std::int64_t>(state, "halfmove_clock"), field<std::int64_t>(state, "fullmove_number"));
    return text;
}

std::optional<chess::Game> game_at(nb::handle state, bool is_chess960)
{
    try {
        return chess::Game(chess::parse_fen(fen_of(state, state.attr("occupied_w"), is_chess960)));
    } catch (const chess::InputError&) {
        return std::nullopt;
    }
}

/// Replays the moves since the last capture or pawn move. The game starts afresh after any that is not legal as it
/// stands: a null move, a careless `push`, or castling by two steps, before which nothing can repeat anyway.
chess::Game with_history(nb::handle board, const chess::Position& now, bool is_chess960)
{
    const nb::list moves(board.attr("move_stack"));
    const nb::list states(board.attr("_stack"));
    const std::size_t count = std::min(moves.size(), states.size());
    const auto plies =
        std::min<std::size_t>({count, static_cast<std::size_t>(now.halfmove_clock()), shared::MAX_PAST_KEYS});
    std::optional<chess::Game> game;
    for (std::size_t ply = count - plies; ply < count; ++ply) {
        if (!game)
            game = game_at(states[ply], is_chess960);
        const nb::object pushed = moves[ply];
        const chess::Move move{field<chess::Square>(pushed, "from_square"), field<chess::Square>(pushed, "to_square")};
        if (game && game->position().is_legal(move))
            game->play(move);
        else
            game.reset();
    }
    // The board may have been edited since its last move.
    return game && game->position() == now ? *std::move(game) : chess::Game(now);
}

std::string text_of(nb::handle string)
{
    Py_ssize_t size = 0;
    if (const char* const text = PyUnicode_AsUTF8AndSize(string.ptr(), &size))
        return {text, static_cast<std::size_t>(size)};
    PyErr_Clear(); // It has a lone surrogate.
    return nb::bytes(string.attr("encode")("utf-8", "replace")).c_str();
}

} // namespace

PositionReader::PositionReader(nb::handle iterator, std::uint64_t first_index)
    : iterator_(iterator), board_type_(nb::module_::import_("chess").attr("Board")), count_(first_index)
{
}

bool PositionReader::advance()
{
    item_ = nb::steal(PyIter_Next(iterator_.ptr()));
    if (!item_.is_valid() && PyErr_Occurred() != nullptr)
        throw nb::python_error();
    ++count_;
    return item_.is_valid();
}

std::string PositionReader::fen() const
{
    if (nb::isinstance<nb::str>(item_))
        return text_of(item_);
    const bool is_plain = item_.type().is(board_type_);
    if (!is_plain && !nb::isinstance(item_, board_type_))
        throw nb::type_error(fmt::format("the position at index {} is of type {}, and not a chess.Board or a FEN",
                                         count_ - 1, nb::inst_name(item_).c_str())
                                 .c_str());
    if (!is_plain && !item_.attr("uci_variant").equal(nb::str("chess")))
        throw BadPosition(count_ - 1, text_of(item_.attr("fen")()),
                          fmt::format("its variant is {}, and not chess", nb::str(item_.attr("uci_variant")).c_str()));
    return fen_of(item_, item_.attr("occupied_co")[1], static_cast<bool>(nb::bool_(item_.attr("chess960"))));
}

Question PositionReader::question() const
{
    const std::string text = fen();
    try {
        const chess::Position position = chess::parse_fen(text);
        if (nb::isinstance<nb::str>(item_))
            return {chess::Game(position), chess::has_chess960_castling(position)};
        const bool is_chess960 = static_cast<bool>(nb::bool_(item_.attr("chess960")));
        return {with_history(item_, position, is_chess960), is_chess960};
    } catch (const chess::InputError& error) {
        throw BadPosition(count_ - 1, text, error.what());
    }
}

} // namespace zugwarp::python
