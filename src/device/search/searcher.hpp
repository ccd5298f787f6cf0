// One device's workers, searching one position at a time: a whole team, or its part of one.
#pragma once

#include "device/search/slices.hpp"
#include "nnue/default_network.hpp"
#include "zugwarp/shared/profile.h"

namespace zugwarp::device {

/// Every member may throw `opencl::Error`. Use an object from one thread at a time. Searchers share nothing.
class Searcher {
public:
    /// Builds the kernels, or loads them from the cache, and allocates. This can take seconds.
    Searcher(const opencl::DeviceInfo& device, LaneBuild lanes, const Resources& resources,
             const nnue::Network& network = nnue::default_network(), const BuildOptions& build = {});
    Searcher(const Searcher&) = delete;
    Searcher& operator=(const Searcher&) = delete;

    /// Reallocates without building again, and forgets what was learnt. Does nothing if the sizes stay the same.
    void resize(const Resources& resources);

    /// Gives the device other tablebases, if they differ in more than how they are probed, and then resizes.
    void resize(const Resources& resources, const syzygy::Use& tablebases);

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

    [[nodiscard]] const opencl::DeviceInfo& device() const { return kernels_.device(); }
    [[nodiscard]] LaneBuild lanes() const { return kernels_.lanes(); }
    [[nodiscard]] unsigned workers() const { return workspace_.layout.workers; }
    [[nodiscard]] std::uint64_t hash_mib() const { return workspace_.table.size() / mib; }
    [[nodiscard]] std::uint64_t memory_mib() const; ///< Of the table and all else that it keeps, rounded up.
    [[nodiscard]] const Kernels& kernels() const { return kernels_; }

private:
    [[nodiscard]] const Workspace& usable_workspace() const;
    void release_workspace();
    [[nodiscard]] shared::Memory memory(unsigned workers = 1) const;

    Kernels kernels_;
    Slices slices_{kernels_};
    syzygy::Use tablebases_;
    std::optional<Layout> planned_;
    Workspace workspace_;
    unsigned serial_ = 0;
    unsigned age_ = 0;
};

} // namespace zugwarp::device
