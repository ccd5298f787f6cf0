// A position with as much of its past as the rules need.
#pragma once

#include "chess/position.hpp"

#include <span>

namespace zugwarp::chess {

/// Why a game is over. In a checkmate the side to move has lost; the rest are draws.
enum class Outcome { checkmate, stalemate, repetition, fifty_moves, material };

class Game {
public:
    explicit Game(Position start = {}) : position_(start) {}

    /// Takes a legal move. Play may go on after a draw, since not every host claims one.
    void play(Move move);

    [[nodiscard]] const Position& position() const { return position_; }

    /// The positions before the current one since the last capture or pawn move, oldest first.
    [[nodiscard]] std::span<const Position> reversible_history() const { return history_; }

    /// Nothing while the game goes on. Threefold repetition and fifty moves count as if claimed.
    [[nodiscard]] std::optional<Outcome> outcome() const;

private:
    Position position_;
    std::vector<Position> history_;
};

} // namespace zugwarp::chess
