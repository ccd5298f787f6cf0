// What a search is asked, and what it answers.
#pragma once

#include "device/runtime/sharing.hpp"
#include "device/search/variation.hpp"
#include "io/clock.hpp"
#include "syzygy/tablebases.hpp"
#include "zugwarp/shared/records.h"

#include <functional>

namespace zugwarp::device {

constexpr unsigned max_depth = shared::MAX_DEPTH;
constexpr unsigned max_lines = shared::MAX_LINES;
constexpr unsigned max_perft_depth = 20;
constexpr unsigned max_workers = 16384;
constexpr unsigned max_hash_mib = 1U << 20;

/// A worker needs so many nodes to be of use, so a small limit gets a small team.
constexpr std::uint64_t least_worker_nodes = 4096;

/// How much of the device a search gets.
struct Resources {
    unsigned workers = 0;              ///< 0: as many as are resident at once, or `threads` on a CPU device.
    unsigned threads = 1;              ///< Counts on a CPU device only; 0 is every core.
    std::uint64_t hash_mib = 0;        ///< 0: sized from the device. More than fits is cut to what does.
    std::uint64_t memory_mib = 0;      ///< The most for everything, which a `hash_mib` of 0 then fills. 0: no limit.
    std::uint64_t host_memory_mib = 0; ///< The same, but only for a device that has no memory of its own.

    bool operator==(const Resources&) const = default;
};

struct SearchLimits {
    std::optional<unsigned> depth;
    std::optional<std::uint64_t> nodes;  ///< For the whole team.
    std::vector<chess::Move> root_moves; ///< Legal moves to choose among; empty for all.
    unsigned lines = 1;                  ///< How many of the best moves get a line, if there are as many.
    unsigned mate_plies = 0;             ///< No mate within so many plies stays hidden. Alpha-beta then searches.
    bool is_plain = false;               ///< One worker searches by alpha-beta, whatever the searcher has.
    unsigned load_percent = 100;         ///< The share of the time for which the device works.
    Clock::time_point deadline = Clock::time_point::max();
    syzygy::Use tablebases;              ///< Of its tables, a search sees those that the device was given.
    std::optional<unsigned> slice_nodes; ///< Fixes a worker's nodes per launch, which otherwise follow the clock.

    /// The number of this device's first worker, if an alpha-beta team spans several devices. A worker's number sets
    /// how it searches, so with the same numbers two devices would repeat each other. Worker 0 is the lead.
    unsigned first_worker = 0;
    std::optional<Courier> courier; ///< Counts only in a searcher that is built for sharing.
};

/// The state of a search after a slice, with its best line.
struct Snapshot : Variation {
    std::vector<Variation> alternatives; ///< The other lines, best first: of the same depth, and with other moves.
    std::uint64_t nodes = 0;
    std::uint64_t tablebase_hits = 0;
    unsigned hashfull = 0;           ///< Thousandths of the table written by this search.
    std::optional<unsigned> focus{}; ///< Thousandths of the workers that are below the move of a lone line, if known.
    bool finished = false;           ///< The depth or node limit, or the greatest depth, was reached.
    Clock::duration longest_launch{};
};

/// Sees each snapshot and returns the new deadline; one that has passed ends the search.
using Monitor = std::function<Clock::time_point(const Snapshot&)>;

struct MoveCount {
    chess::Move move;
    std::uint64_t leaves = 0;
};

} // namespace zugwarp::device
