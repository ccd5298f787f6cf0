#include "chess/game.hpp"

#include <algorithm>

namespace zugwarp::chess {

void Game::play(Move move)
{
    history_.push_back(position_);
    position_ = position_.after(move);
    if (position_.halfmove_clock() == 0)
        history_.clear();
}

std::optional<Outcome> Game::outcome() const
{
    // Mate comes first: it stands even on the move that completes the fifty.
    if (!position_.has_legal_move())
        return position_.in_check() ? Outcome::checkmate : Outcome::stalemate;
    if (position_.has_insufficient_material())
        return Outcome::material;
    if (position_.halfmove_clock() >= 100)
        return Outcome::fifty_moves;
    if (std::ranges::count_if(history_, [this](const Position& past) { return past.repeats(position_); }) >= 2)
        return Outcome::repetition;
    return std::nullopt;
}

} // namespace zugwarp::chess
