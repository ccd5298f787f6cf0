// What kind of mistake a move is, as far as its two lines show.
#pragma once

#include "analysis/review/material.hpp"
#include "analysis/review/verdicts.hpp"

namespace zugwarp::analysis {

enum class MistakeKind {
    none,
    hanging_piece,
    allowed_mate,
    missed_mate,
    missed_material,
    lost_material,
    spoilt_ending
};

/// One word for scripts, as in "hanging_piece"; empty for `none`.
std::string_view name_of(MistakeKind kind);

/// Legal moves from the position of the mistake, and what they are worth to its player.
struct Course {
    std::span<const chess::Move> moves;
    Score value;
};

struct Explanation {
    MistakeKind kind = MistakeKind::none;
    std::string words; ///< What the move does, as in "hangs the queen".
};

/// `played` starts with the mistake. `better` may have no moves. If it starts by taking back, `owed` is what the
/// opponent has just taken, in pawns: getting that back is no gain.
Explanation explain(const chess::Position& position, Phase phase, const Course& better, const Course& played,
                    int owed = 0);

} // namespace zugwarp::analysis
