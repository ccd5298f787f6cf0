#include "device/runtime/workspace.hpp"

#include <algorithm>
#include <bit>

namespace zugwarp::device {
namespace {

std::uint64_t default_table_bytes(const opencl::DeviceInfo& device)
{
    switch (device.kind) {
    case opencl::DeviceKind::cpu:
        return 64 * mib;
    case opencl::DeviceKind::discrete_gpu:
        return std::bit_floor(device.memory_bytes / 6);
    default:
        return std::min(256 * mib, device.memory_bytes / 8);
    }
}

/// All that is not the table or a worker's, with room for what a table's transfer or an inspection needs meanwhile.
std::uint64_t fixed_bytes(const shared::Sizes& sizes)
{
    return std::uint64_t{sizes.network} + sizes.geometry + sizeof(shared::Root) + 3 * sizeof(shared::Report) +
           std::max<std::uint64_t>(entries_per_part * sizeof(shared::TableEntry), sizes.stack + mib);
}

std::uint64_t team_bytes(const shared::Sizes& sizes, unsigned workers)
{
    return workers * (std::uint64_t{sizes.stack} + sizes.worker) +
           std::uint64_t{histories_for(workers)} * sizes.history;
}

unsigned wanted_workers(const opencl::DeviceInfo& device, const Resources& resources)
{
    if (resources.workers != 0)
        return resources.workers;
    const bool counts_threads = device.kind == opencl::DeviceKind::cpu && resources.threads != 0;
    return counts_threads ? std::min(resources.threads, device.compute_units) : resident_workers(device);
}

} // namespace

unsigned resident_workers(const opencl::DeviceInfo& device)
{
    if (device.kind == opencl::DeviceKind::cpu)
        return device.compute_units;
    // Intel counts each vector engine as a unit. It runs 8 threads, which have the width of a register.
    if (device.intel_width != 0)
        return device.compute_units * 8 * device.intel_width / lane_count(LaneBuild::portable);
    return device.compute_units * (device.nvidia_architecture != 0 ? 16 : 8);
}

bool suits_eager_build(const opencl::DeviceInfo& device, LaneBuild lanes, const nnue::Network& network,
                       unsigned workers)
{
    // Twice as many would fit, but are slower with it than without.
    constexpr unsigned schedulers = 4;
    return lanes == LaneBuild::nvidia && device.nvidia_architecture >= 80 && network.shape.width == 1024 &&
           network.shape.hidden == 16 && workers != 0 && workers <= schedulers * device.compute_units;
}

unsigned turns_for(const opencl::DeviceInfo& device, unsigned workers)
{
    return (workers - 1) / std::max(resident_workers(device), 1U) + 1;
}

std::uint64_t buffer_room(const opencl::DeviceInfo& device)
{
    const bool is_shared = device.kind == opencl::DeviceKind::integrated_gpu;
    return std::min(device.largest_buffer_bytes, device.memory_bytes / (is_shared ? 8 : 4));
}

unsigned histories_for(unsigned workers)
{
    return (workers + 15) / 16;
}

std::uint64_t allowed_mib(const opencl::DeviceInfo& device, const Resources& resources)
{
    const std::uint64_t host = device.kind == opencl::DeviceKind::discrete_gpu ? 0 : resources.host_memory_mib;
    const auto [least, most] = std::minmax(host, resources.memory_mib);
    return least != 0 ? least : most;
}

Layout plan_layout(const opencl::DeviceInfo& device, const shared::Sizes& sizes, const Resources& resources,
                   std::uint64_t tablebase_bytes)
{
    const std::uint64_t limit = allowed_mib(device, resources) * mib;
    const bool is_limited = limit != 0;
    const std::uint64_t allowed = is_limited ? limit : device.memory_bytes;
    const std::uint64_t room = allowed - std::min(allowed, fixed_bytes(sizes) + tablebase_bytes);
    const std::uint64_t named_table = std::min(resources.hash_mib, largest_table / mib) * mib;

    // If not everything fits, the workers get half of the room, and what a table of a named size leaves.
    const std::uint64_t workers_room = room - (named_table != 0 ? std::min(named_table, room / 2) : room / 2);
    Layout layout;
    layout.workers = static_cast<unsigned>(std::clamp<std::uint64_t>(
        std::min<std::uint64_t>(wanted_workers(device, resources), buffer_room(device) / sizes.stack), 1, max_workers));
    while (layout.workers > 1 && team_bytes(sizes, layout.workers) > workers_room)
        --layout.workers;
    layout.histories = histories_for(layout.workers);

    const std::uint64_t left = room - std::min(room, team_bytes(sizes, layout.workers));
    const std::uint64_t wanted = named_table != 0 ? named_table : is_limited ? left : default_table_bytes(device);
    const std::uint64_t table =
        std::min({wanted, left, device.largest_buffer_bytes, device.memory_bytes / 2, largest_table});
    layout.buckets = static_cast<unsigned>(std::max(table / mib, std::uint64_t{1}) * mib / shared::BUCKET_BYTES);
    return layout;
}

shared::Slice slice_lasting(Seconds time, const Kernels& kernels, const Pacer& pacer)
{
    // With a timer the nodes are only a backstop: no worker visits one in 100 ns.
    const auto nanoseconds = static_cast<unsigned>(time.count() * 1e9);
    return {kernels.has_timer() ? nanoseconds / 100 : pacer.steps_for(time), nanoseconds, 0};
}

Workspace::Workspace(const Kernels& kernels, const Layout& wanted)
    : layout(wanted), roots(kernels.allocate(layout.teams * sizeof(shared::Root))),
      workers(kernels.allocate(std::size_t{layout.workers} * kernels.sizes().worker)),
      histories(kernels.allocate(std::size_t{layout.histories} * kernels.sizes().history))
{
    for (const ShapedProgram& each : kernels.programs()) {
        search_kernels.push_back(each.program.kernel("search"));
        stacks.push_back(kernels.allocate(std::size_t{layout.workers} * each.sizes.stack));
    }
    table = kernels.allocate(std::size_t{layout.buckets} * shared::BUCKET_BYTES);
}

Workspace Workspace::shrunk_to_fit(const Kernels& kernels, Layout layout)
{
    for (;;) {
        try {
            return {kernels, layout};
        } catch (const opencl::OutOfMemory&) {
            const std::uint64_t table_bytes = std::uint64_t{layout.buckets} * shared::BUCKET_BYTES;
            if (layout.workers > 1 && team_bytes(kernels.sizes(), layout.workers) > table_bytes)
                layout.workers /= 2;
            else if (table_bytes >= 2 * mib)
                layout.buckets /= 2;
            else
                throw;
            layout.histories = histories_for(layout.workers);
        }
    }
}

std::uint64_t Workspace::bytes() const
{
    std::uint64_t total = roots.size() + workers.size() + histories.size() + table.size();
    for (const opencl::Buffer& each : stacks)
        total += each.size();
    return total;
}

shared::Memory Workspace::memory(const Kernels& kernels, unsigned part, unsigned parts, unsigned team_size,
                                 std::uint64_t most_buckets, shared::Sharing sharing) const
{
    // A branch stands for a search that writes hundreds of entries, so the tree needs little room.
    constexpr unsigned tree_fraction = 8;
    const unsigned room = layout.buckets / parts;
    const auto buckets = static_cast<unsigned>(std::min<std::uint64_t>(room - outbox_buckets(sharing), most_buckets));
    sharing.stride = room;
    const unsigned tree_buckets = kernels.method() == Method::best_first ? buckets / tree_fraction : 0;
    const unsigned own_histories = histories_for(team_size);
    return {part * room, buckets - tree_buckets, part * own_histories, own_histories, tree_buckets, sharing};
}

opencl::Event Workspace::search(const Kernels& kernels, unsigned groups, unsigned team_size, shared::Slice slice,
                                std::size_t program) const
{
    return kernels.launch(search_kernels[program], groups, roots, team_size, slice.nodes, slice.nanoseconds,
                          slice.extra_age, workers, stacks[program], table, histories, kernels.geometry(),
                          kernels.programs()[program].networks, kernels.tablebases().buffer());
}

} // namespace zugwarp::device
