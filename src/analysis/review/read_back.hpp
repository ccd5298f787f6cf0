// The review that an annotated game holds already: this program's, Lichess's, or any that has `[%eval]`.
#pragma once

#include "analysis/review/review.hpp"

namespace zugwarp::analysis {

/// Takes a game. The steps have values as far as its comments give them, and a line only where a move is judged.
Review read_back(const Record& record);

} // namespace zugwarp::analysis
