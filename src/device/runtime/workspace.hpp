// The device memory that workers search in, and how much of it a device gets by default.
#pragma once

#include "device/runtime/kernels.hpp"
#include "device/runtime/pacer.hpp"
#include "device/search/types.hpp"

namespace zugwarp::device {

constexpr std::uint64_t mib = 1 << 20;

/// An entry's index has 32 bits.
constexpr std::uint64_t largest_table = (std::uint64_t{1} << 29) * shared::BUCKET_BYTES;

/// How many entries pass between the host and the table at a time.
constexpr unsigned entries_per_part = 1 << 18;

struct Layout {
    unsigned teams = 1;
    unsigned workers = 1; ///< Of all teams.
    unsigned histories = 1;
    unsigned buckets = 1;

    bool operator==(const Layout&) const = default;
};

/// As many workers as the device runs at once.
unsigned resident_workers(const opencl::DeviceInfo& device);

/// Whether a team of this size (0: the whole device) leaves each worker the registers for kernels/nnue/eager.cl, and
/// the network has the shape that it is written for.
bool suits_eager_build(const opencl::DeviceInfo& device, LaneBuild lanes, const nnue::Network& network,
                       unsigned workers);

/// Workers beyond the resident ones wait for others to end, so a launch lasts this many times a worker's slice.
unsigned turns_for(const opencl::DeviceInfo& device, unsigned workers);

/// The most bytes for one buffer of stacks, histories or many teams' tables.
std::uint64_t buffer_room(const opencl::DeviceInfo& device);

/// The history tables that a team shares out among its workers.
unsigned histories_for(unsigned workers);

/// The most MiB that a search may take on this device, or 0 for no limit.
std::uint64_t allowed_mib(const opencl::DeviceInfo& device, const Resources& resources);

/// The layout for one team, cut to what the device can hold and the resources allow. It has at least one worker and
/// 1 MiB of table.
Layout plan_layout(const opencl::DeviceInfo& device, const shared::Sizes& sizes, const Resources& resources,
                   std::uint64_t tablebase_bytes = 0);

/// The quota that ends a worker's slice after about `time`.
shared::Slice slice_lasting(Seconds time, const Kernels& kernels, const Pacer& pacer);

struct Workspace {
    Workspace() = default;

    Workspace(const Kernels& kernels, const Layout& wanted);

    /// For one team. Halves the table or the workers, whichever take more memory, until the device has enough.
    static Workspace shrunk_to_fit(const Kernels& kernels, Layout layout);

    [[nodiscard]] std::uint64_t bytes() const;

    /// Queues one slice for the first `groups` workers, in teams of `team_size`, of those that this program is for.
    opencl::Event search(const Kernels& kernels, unsigned groups, unsigned team_size, shared::Slice slice,
                         std::size_t program = 0) const;

    /// One of `parts` equal parts of the table, or its first `most_buckets`, for a team with this many workers.
    /// The outbox takes its room from the part.
    [[nodiscard]] shared::Memory memory(const Kernels& kernels, unsigned part, unsigned parts, unsigned team_size,
                                        std::uint64_t most_buckets = UINT64_MAX, shared::Sharing sharing = {}) const;

    Layout layout;
    std::vector<opencl::Kernel> search_kernels; ///< For each of the kernels' programs...
    std::vector<opencl::Buffer> stacks;         ///< ...whose stacks differ.
    opencl::Buffer roots;
    opencl::Buffer workers;
    opencl::Buffer histories;
    opencl::Buffer table;
};

} // namespace zugwarp::device
