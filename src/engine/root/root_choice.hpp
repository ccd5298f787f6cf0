// Which moves a search chooses among, once the caller and the book have had their say.
#pragma once

#include "chess/game.hpp"
#include "engine/settings.hpp"
#include "zugwarp/limits.hpp"

namespace zugwarp::engine {

struct RootChoice {
    std::vector<chess::Move> moves; ///< Legal, and at least one.
    bool is_from_book = false;      ///< Then there is just one.
};

/// Analysis wants the truth, and so neither a book nor a handicap.
inline bool is_analysis(const Limits& limits)
{
    return limits.infinite || limits.mate;
}

/// The game's position must have a legal move.
RootChoice choose_root_moves(const chess::Game& game, const Limits& limits, const Settings& settings);

} // namespace zugwarp::engine
