// A line of play, as a search reports it and as users may be shown it.
#pragma once

#include "chess/game.hpp"
#include "zugwarp/report.hpp"

#include <optional>
#include <vector>

namespace zugwarp::device {

struct Variation {
    unsigned depth = 0; ///< 0, with an empty `pv`, until some worker has a result.
    unsigned seldepth = 0;
    int score = 0;                 ///< Centipawns for the side to move, unless `mate_plies` is set.
    std::optional<int> mate_plies; ///< Plies to mate; negative if the side to move is mated.
    bool is_lower_bound = false;   ///< The move took the lead in an iteration that has not finished.
    std::vector<chess::Move> pv;   ///< As the device gave it: not yet checked against the rules.
    bool is_certain = false;       ///< The score is the tablebases'.

    /// The score on one scale, where any mate lies beyond any evaluation and a quicker one further.
    [[nodiscard]] int merit() const;

    bool operator==(const Variation&) const = default;
};

struct CheckedLine {
    std::vector<chess::Move> moves; ///< Legal, and no longer than the game.
    Score score;                    ///< A mate is exact only if the moves show it.
};

/// Workers overwrite each other's table entries, so a line is trusted only as far as it can be played from the game's
/// last position. The first move stands even if the game is drawn already, since a host may want to play on.
CheckedLine checked_line(chess::Game game, const Variation& variation);

} // namespace zugwarp::device
