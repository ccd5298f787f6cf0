// Games as they came, with evaluations, judgements and better lines in place of any that an earlier analysis gave them.
#pragma once

#include "analysis/review/review.hpp"

namespace zugwarp::analysis {

std::vector<formats::PgnToken> annotated_game(const Review& review);

/// The best line is the game, and the others are variations of its first move.
std::vector<formats::PgnToken> annotated_position(const Step& step);

} // namespace zugwarp::analysis
