// Playing below full strength: one worker searches a few lines briefly, and one of the better ones is drawn by lot.
#pragma once

#include "device/search/types.hpp"
#include "engine/settings.hpp"

namespace zugwarp::engine {

constexpr unsigned full_skill = 20;
constexpr unsigned lowest_elo = 600;
constexpr unsigned highest_elo = 3000;

/// The skill level that the options ask for, which for an Elo may lie between two whole ones. Nothing at full strength.
std::optional<double> skill_level(const Settings& settings);

/// For one search.
class Handicap {
public:
    Handicap(double level, std::uint64_t seed, const chess::Position& position);

    void restrict(device::SearchLimits& limits) const;

    /// Moves the line that is to be played to the front. The lots stay the same from one snapshot to the next.
    [[nodiscard]] device::Snapshot choose(device::Snapshot snapshot) const;

private:
    [[nodiscard]] unsigned lines() const;
    [[nodiscard]] double appeal(const device::Variation& line) const;

    double level_;
    std::uint64_t seed_;
    bool faces_bare_king_;
};

} // namespace zugwarp::engine
