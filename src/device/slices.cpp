#include "device/slices.hpp"

#include "device/records.hpp"

namespace zugwarp::device {
namespace {

using namespace std::chrono_literals;

// A slice takes a fixed share of the time spent so far, so that reports are fresh and launches still cost little.
constexpr Clock::duration shortest_slice = 500us;
constexpr Clock::duration longest_slice = 8ms;
constexpr int slices_per_elapsed = 8;

/// From the end of a slice until the host has its report.
constexpr Clock::duration report_delay = 200us;

/// The table grows one age older each time that it could have been written this often.
constexpr std::uint64_t turnovers_per_age = 4;

Clock::duration rest_after(Clock::duration work, unsigned load_percent)
{
    return std::min(work, 2 * longest_slice) * (100 - load_percent) / std::max(load_percent, 1U);
}

} // namespace

Slices::Slices(const Kernels& kernels)
    : kernels_(kernels), report_kernel_(kernels.kernel("report")), report_(kernels.allocate(sizeof(shared::Report)))
{
    for (auto& mailbox : mailboxes_)
        mailbox = kernels.queue().allocate_mailbox(sizeof(shared::Report));
}

Slices::Launch Slices::launch(const Workspace& workspace, const shared::Searchers& team, Clock::duration time,
                              std::optional<unsigned> nodes)
{
    auto slice = nodes ? shared::Slice{*nodes, ~0U, 0} : slice_lasting(time, kernels_, pacer_);
    slice.extra_age = extra_age_;
    const auto& mailbox = mailboxes_[launches_++ % mailboxes_.size()];
    const auto search = workspace.search(kernels_, team.workers, team.workers, slice);
    kernels_.launch(report_kernel_, 1, workspace.roots, extra_age_, workspace.workers, workspace.stacks,
                    workspace.table, report_);
    return {search, kernels_.queue().post(report_, mailbox, shared::report_bytes(team.lines)), &mailbox, slice.nodes,
            time};
}

Snapshot Slices::run(const Workspace& workspace, const shared::Searchers& team, const SearchLimits& limits,
                     const std::stop_token& stop, const Monitor& monitor)
{
    // One worker under a fixed limit is repeatable, and so must not age the table when slices happen to end.
    const bool ages = team.workers > 1 || (!limits.depth && !limits.nodes);
    const std::uint64_t nodes_per_age = turnovers_per_age * workspace.layout.buckets * shared::BUCKET_ENTRIES;
    const bool rests = limits.load_percent < 100;
    const auto start = Clock::now();
    auto deadline = limits.deadline;
    auto busy_until = start;
    std::deque<Launch> queued;
    Snapshot snapshot;
    extra_age_ = 0;
    pacer_.doubt();

    while (!snapshot.finished && !stop.stop_requested()) {
        while (queued.size() < (rests ? 1 : mailboxes_.size())) {
            busy_until = queued.empty() ? Clock::now() : std::max(busy_until, Clock::now());
            const auto wanted = std::clamp((busy_until - start) / slices_per_elapsed, shortest_slice, longest_slice);
            if (deadline <= busy_until + report_delay + shortest_slice / 4)
                break;
            const auto time = std::min(wanted, deadline - busy_until - report_delay);
            queued.push_back(launch(workspace, team, time, limits.slice_nodes));
            busy_until += time;
        }
        if (queued.empty() || !queued.front().report.wait(queued.front().planned / 3, deadline, stop))
            break;

        const Launch done = queued.front();
        queued.pop_front();
        const auto took = done.search.duration();
        const auto longest = std::max(snapshot.longest_launch, took);
        snapshot = to_snapshot(done.mailbox->as<shared::Report>().front());
        snapshot.longest_launch = longest;
        pacer_.observe(done.nodes, took);
        if (!queued.empty())
            busy_until = std::min(busy_until, Clock::now() + queued.front().planned);
        if (ages)
            extra_age_ = static_cast<unsigned>(snapshot.nodes / nodes_per_age);
        if (monitor)
            deadline = monitor(snapshot);
        if (rests && !snapshot.finished)
            opencl::sleep_until(std::min(Clock::now() + rest_after(took, limits.load_percent), deadline), stop);
        if (Clock::now() >= deadline)
            break;
    }
    return snapshot;
}

} // namespace zugwarp::device
