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

} // namespace

unsigned resident_workers(const opencl::DeviceInfo& device)
{
    if (device.kind == opencl::DeviceKind::cpu)
        return device.compute_units;
    return device.compute_units * (device.nvidia_architecture != 0 ? 16 : 8);
}

unsigned turns_for(const opencl::DeviceInfo& device, unsigned workers)
{
    return (workers - 1) / std::max(resident_workers(device), 1U) + 1;
}

std::uint64_t buffer_room(const opencl::DeviceInfo& device)
{
    return std::min(device.largest_buffer_bytes, device.memory_bytes / 4);
}

unsigned histories_for(unsigned workers)
{
    return (workers + 15) / 16;
}

Layout plan_layout(const opencl::DeviceInfo& device, const shared::Sizes& sizes, const Resources& resources)
{
    const bool counts_threads = device.kind == opencl::DeviceKind::cpu && resources.threads != 0;
    const unsigned automatic =
        counts_threads ? std::min(resources.threads, device.compute_units) : resident_workers(device);
    const std::uint64_t stacks_that_fit = buffer_room(device) / sizes.stack;
    const std::uint64_t workers =
        std::min<std::uint64_t>({resources.workers != 0 ? resources.workers : automatic, stacks_that_fit, max_workers});

    const std::uint64_t wanted =
        resources.hash_mib != 0 ? std::min(resources.hash_mib, largest_table / mib) * mib : default_table_bytes(device);
    const std::uint64_t table = std::min({wanted, device.largest_buffer_bytes, device.memory_bytes / 2, largest_table});

    Layout layout;
    layout.workers = std::max(static_cast<unsigned>(workers), 1U);
    layout.histories = histories_for(layout.workers);
    layout.buckets = static_cast<unsigned>(std::max(table / mib, std::uint64_t{1}) * mib / shared::BUCKET_BYTES);
    return layout;
}

shared::Slice slice_lasting(Seconds time, const Kernels& kernels, const Pacer& pacer)
{
    // With a timer the nodes are only a backstop: no worker visits one in 100 ns.
    const auto nanoseconds = static_cast<unsigned>(time.count() * 1e9);
    return {kernels.has_timer() ? nanoseconds / 100 : pacer.steps_for(time), nanoseconds, 0};
}

Workspace::Workspace(const Kernels& kernels, const Layout& wanted, bool may_shrink)
    : layout(wanted), roots(kernels.allocate(layout.teams * sizeof(shared::Root))),
      workers(kernels.allocate(std::size_t{layout.workers} * kernels.sizes().worker)),
      histories(kernels.allocate(std::size_t{layout.histories} * kernels.sizes().history))
{
    for (const ShapedProgram& each : kernels.programs()) {
        search_kernels.push_back(each.program.kernel("search"));
        stacks.push_back(kernels.allocate(std::size_t{layout.workers} * each.sizes.stack));
    }
    while (table.size() == 0) {
        const std::size_t bytes = std::size_t{layout.buckets} * shared::BUCKET_BYTES;
        try {
            table = kernels.allocate(bytes);
        } catch (const opencl::OutOfMemory&) {
            if (!may_shrink || bytes < 2 * mib)
                throw;
            layout.buckets /= 2;
        }
    }
}

shared::Memory Workspace::memory(const Kernels& kernels, unsigned part, unsigned parts, unsigned team_size,
                                 std::uint64_t most_buckets) const
{
    // A branch stands for a search that writes hundreds of entries, so the tree needs little room.
    constexpr unsigned tree_fraction = 8;
    const unsigned room = layout.buckets / parts;
    const auto buckets = static_cast<unsigned>(std::min<std::uint64_t>(room, most_buckets));
    const unsigned tree_buckets = kernels.method() == Method::best_first ? buckets / tree_fraction : 0;
    const unsigned own_histories = histories_for(team_size);
    return {part * room, buckets - tree_buckets, part * own_histories, own_histories, tree_buckets};
}

opencl::Event Workspace::search(const Kernels& kernels, unsigned groups, unsigned team_size, shared::Slice slice,
                                std::size_t program) const
{
    return kernels.launch(search_kernels[program], groups, roots, team_size, slice.nodes, slice.nanoseconds,
                          slice.extra_age, workers, stacks[program], table, histories, kernels.geometry(),
                          kernels.programs()[program].networks);
}

} // namespace zugwarp::device
