// One team of workers on one device, searching one position at a time.
#pragma once

#include "chess/game.hpp"
#include "device/runtime/lanes.hpp"
#include "device/runtime/method.hpp"
#include "device/search/variation.hpp"
#include "io/clock.hpp"
#include "nnue/default_network.hpp"
#include "zugwarp/shared/profile.h"
#include "zugwarp/shared/records.h"

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <stop_token>
#include <vector>

namespace zugwarp::device {

class Kernels;
struct BuildOptions;

/// How much of the device a search gets.
struct Resources {
    unsigned workers = 0;       ///< 0: as many as are resident at once, or `threads` on a CPU device.
    unsigned threads = 1;       ///< Counts on a CPU device only; 0 is every core.
    std::uint64_t hash_mib = 0; ///< 0: sized from the device. More than fits is cut to what does.

    bool operator==(const Resources&) const = default;
};

struct SearchLimits {
    std::optional<unsigned> depth;
    std::optional<std::uint64_t> nodes;  ///< For the whole team.
    std::vector<chess::Move> root_moves; ///< Legal moves to choose among; empty for all.
    unsigned lines = 1;                  ///< How many of the best moves get a line, if there are as many.
    bool is_plain = false;               ///< One worker searches by alpha-beta, whatever the searcher has.
    unsigned load_percent = 100;         ///< The share of the time for which the device works.
    Clock::time_point deadline = Clock::time_point::max();
    std::optional<unsigned> slice_nodes; ///< Fixes a worker's nodes per launch, which otherwise follow the clock.
};

/// The state of a search after a slice, with its best line.
struct Snapshot : Variation {
    std::vector<Variation> alternatives; ///< The other lines, best first: of the same depth, and with other moves.
    std::uint64_t nodes = 0;
    unsigned hashfull = 0; ///< Thousandths of the table written by this search.
    bool finished = false; ///< The depth or node limit, or the greatest depth, was reached.
    Clock::duration longest_launch{};
};

/// Sees each snapshot and returns the new deadline; one that has passed ends the search.
using Monitor = std::function<Clock::time_point(const Snapshot&)>;

struct MoveCount {
    chess::Move move;
    std::uint64_t leaves = 0;
};

/// Every member may throw `opencl::Error`. Use an object from one thread at a time.
class Searcher {
public:
    /// Builds the kernels, or loads them from the cache, and allocates. This can take seconds.
    Searcher(const opencl::DeviceInfo& device, LaneBuild lanes, const Resources& resources,
             const nnue::Network& network = nnue::default_network(), Method method = Method::alpha_beta);
    Searcher(const opencl::DeviceInfo& device, LaneBuild lanes, const Resources& resources,
             const nnue::Network& network, const BuildOptions& build);
    Searcher(const Searcher&) = delete;
    Searcher& operator=(const Searcher&) = delete;
    ~Searcher();

    /// Reallocates without building again, and forgets what was learnt. Does nothing if the sizes stay the same.
    void resize(const Resources& resources);

    /// Forgets the table and the histories.
    void clear();

    /// Searches the game's last position, which must have a legal move. Returns the last snapshot as soon as a limit
    /// is reached or `stop` is requested, without waiting for launches in flight. It sleeps while the device works.
    Snapshot search(const chess::Game& game, const SearchLimits& limits, const std::stop_token& stop = {},
                    const Monitor& monitor = {});

    /// The leaves `depth` (1 to `max_perft_depth`) plies down, for each legal move. Nothing if stopped.
    std::optional<std::vector<MoveCount>> perft(const chess::Position& position, unsigned depth,
                                                const std::stop_token& stop = {});

    /// What the workers have counted since the last call or resize. Only for a build that is profiled.
    shared::Profile take_profile();

    /// The entries of one of the table's `table_parts`, without the empty ones.
    [[nodiscard]] std::vector<shared::TableEntry> export_entries(std::size_t part) const;
    [[nodiscard]] std::size_t table_parts() const;

    /// Adds entries to the table, about `entries_per_part` at a time so that the launch is short.
    void import_entries(std::span<const shared::TableEntry> entries);

    [[nodiscard]] const opencl::DeviceInfo& device() const;
    [[nodiscard]] LaneBuild lanes() const;
    [[nodiscard]] unsigned workers() const;
    [[nodiscard]] std::uint64_t hash_mib() const;
    [[nodiscard]] Kernels& kernels();

    static constexpr unsigned max_depth = 120;
    static constexpr unsigned max_lines = 256;
    static constexpr unsigned entries_per_part = 1 << 18;
    static constexpr unsigned max_perft_depth = 20;
    static constexpr unsigned max_workers = 16384;
    static constexpr unsigned max_hash_mib = 1U << 20;

private:
    struct State;
    std::unique_ptr<State> state_;
};

} // namespace zugwarp::device
