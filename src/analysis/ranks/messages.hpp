// What rank 0 and the others tell each other about a file.
#pragma once

#include "analysis/pipeline.hpp"
#include "device/search/variation_fields.hpp"

#include <array>

namespace zugwarp::analysis {

/// By batch: the first searches, and then the rechecks.
template <typename Value>
using ByBatch = std::array<Value, 2>;

/// The positions of a line of play from `first_ply` on. The rank that searches them replays it, which spares rank 0.
struct Questions {
    std::uint64_t base_id = 0; ///< A position's id is this plus its ply.
    Purpose purpose = Purpose::first_search;
    std::string start;                             ///< A FEN.
    std::vector<std::optional<chess::Move>> moves; ///< Nothing for a null move.
    std::size_t first_ply = 0;
};

/// From rank 0.
struct Assignment {
    std::size_t device = 0; ///< Among those of the rank.
    std::vector<Questions> questions;
};

/// To rank 0.
struct Results {
    std::size_t device = 0;
    std::vector<device::Answer> answers;

    /// How many positions the device wants to have been given since the start. Being totals, they stay right whatever
    /// is under way.
    std::uint64_t quota = 0;
    std::uint64_t deeper_quota = 0;
};

/// A device, as its rank introduces it.
struct Offer {
    std::string description; ///< For rank 0 to show.
    unsigned workers = 0;
};

} // namespace zugwarp::analysis

namespace zugwarp::cluster {

template <>
inline constexpr auto fields<device::Answer> = std::tuple(&device::Answer::id, &device::Answer::lines,
                                                          &device::Answer::nodes);

template <>
inline constexpr auto fields<analysis::Questions> = std::tuple(&analysis::Questions::base_id,
                                                               &analysis::Questions::purpose,
                                                               &analysis::Questions::start, &analysis::Questions::moves,
                                                               &analysis::Questions::first_ply);

template <>
inline constexpr auto fields<analysis::Assignment> = std::tuple(&analysis::Assignment::device,
                                                                &analysis::Assignment::questions);

template <>
inline constexpr auto fields<analysis::Results> = std::tuple(&analysis::Results::device, &analysis::Results::answers,
                                                             &analysis::Results::quota,
                                                             &analysis::Results::deeper_quota);

template <>
inline constexpr auto fields<analysis::Offer> = std::tuple(&analysis::Offer::description, &analysis::Offer::workers);

} // namespace zugwarp::cluster
