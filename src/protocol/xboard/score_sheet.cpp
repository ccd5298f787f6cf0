#include "protocol/xboard/score_sheet.hpp"

#include "chess/fen.hpp"
#include "chess/notation.hpp"

#include <stdexcept>

namespace zugwarp::protocol {
namespace {

std::string_view without_check(std::string_view san)
{
    return san.ends_with('+') || san.ends_with('#') ? san.substr(0, san.size() - 1) : san;
}

} // namespace

void Scoresheet::play(chess::Move move)
{
    moves_.push_back(move);
    game_.play(move);
}

void Scoresheet::take_back(std::size_t plies)
{
    if (plies > moves_.size())
        throw std::invalid_argument("no move to take back");
    moves_.resize(moves_.size() - plies);
    game_ = chess::Game(start_);
    for (const chess::Move move : moves_)
        game_.play(move);
}

std::optional<chess::Move> Scoresheet::read(std::string_view text) const
{
    if (const std::optional<chess::Move> move = chess::find_uci(position(), text))
        return move;
    for (const chess::Move move : position().legal_moves())
        if (without_check(chess::to_san(move, position())) == without_check(text))
            return move;
    return std::nullopt;
}

std::string Scoresheet::write(chess::Move move) const
{
    if (chess960_ && position().is_castling(move))
        return std::string(without_check(chess::to_san(move, position())));
    return chess::to_uci(move, position(), false);
}

std::string Scoresheet::first_fen() const
{
    return chess::to_fen(start_);
}

std::vector<std::string> Scoresheet::uci_moves() const
{
    return chess::uci_line(start_, moves_, true);
}

} // namespace zugwarp::protocol
