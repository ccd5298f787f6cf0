#include "device/search/variation.hpp"

#include "zugwarp/shared/encoding.h"

#include <cstdlib>

namespace zugwarp::device {

int Variation::merit() const
{
    if (!mate_plies)
        return score;
    return (*mate_plies > 0 ? shared::SCORE_MATE : -shared::SCORE_MATE) - *mate_plies;
}

CheckedLine checked_line(chess::Game game, const Variation& variation)
{
    CheckedLine line;
    std::optional<chess::Outcome> outcome;
    for (const chess::Move move : variation.pv) {
        if (outcome || !game.position().is_legal(move))
            break;
        line.moves.push_back(move);
        game.play(move);
        outcome = game.outcome();
    }

    Score& score = line.score;
    score.bound = variation.is_lower_bound ? Score::Bound::lower : Score::Bound::exact;
    if (!variation.mate_plies) {
        score.centipawns = variation.score;
        score.is_certain = variation.is_certain;
        return line;
    }

    // Hosts check an exact mate against its line. Without that proof, all we claim is a mate at least this quick.
    const int plies = *variation.mate_plies;
    score.mate = plies > 0 ? (plies + 1) / 2 : plies / 2;
    const bool is_shown = outcome == chess::Outcome::checkmate && std::ssize(line.moves) == std::abs(plies);
    if (!is_shown && score.bound == Score::Bound::exact)
        score.bound = plies > 0 ? Score::Bound::lower : Score::Bound::upper;
    return line;
}

} // namespace zugwarp::device
