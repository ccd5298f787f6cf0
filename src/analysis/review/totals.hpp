// What a run has done, with what the run that it resumes did.
#pragma once

#include "analysis/review/review.hpp"

#include <algorithm>

namespace zugwarp::analysis {

struct Totals {
    std::uint64_t records = 0;   ///< Written.
    std::uint64_t positions = 0; ///< Of those records.
    std::uint64_t bad_records = 0;
    std::uint64_t failures = 0; ///< Inputs that could not be read to their end, or had no record.
    std::uint64_t nodes = 0;    ///< Of this run only.
    std::uint64_t unscored = 0; ///< Games that this run read back, and found no scores in.
    std::uint64_t problems = 0; ///< Records that have a solution.
    std::uint64_t solved = 0;
    std::uint64_t points = 0;
    std::uint64_t possible_points = 0;

    void count(const Record& record, const Mark& mark)
    {
        records += record.positions() > 0 ? 1 : 0;
        positions += record.positions();
        bad_records += record.is_bad() ? 1 : 0;
        failures += record.is_failure ? 1 : 0;
        problems += mark.solved ? 1 : 0;
        solved += mark.solved.value_or(false) ? 1 : 0;
        if (mark.points) {
            points += *mark.points;
            possible_points += std::ranges::max(record.epd()->rewards, {}, &formats::Epd::Reward::points).points;
        }
    }
};

} // namespace zugwarp::analysis
