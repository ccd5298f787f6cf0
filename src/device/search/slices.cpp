#include "device/search/slices.hpp"

#include "device/runtime/records.hpp"
#include "device/search/timetable.hpp"

#include <deque>

namespace zugwarp::device {
namespace {

/// The table grows one age older each time that it could have been written this often.
constexpr std::uint64_t turnovers_per_age = 4;

Clock::duration rest_after(Clock::duration work, unsigned load_percent)
{
    return std::min(work, 2 * Timetable::longest_slice) * (100 - load_percent) / std::max(load_percent, 1U);
}

} // namespace

Slices::Slices(const Kernels& kernels)
    : kernels_(kernels), report_kernel_(kernels.kernel("report")), report_(kernels.allocate(sizeof(shared::Report)))
{
    for (auto& mailbox : mailboxes_)
        mailbox = kernels.queue().allocate_mailbox(sizeof(shared::Report));
    if (kernels.is_sharing())
        outbox_.emplace(kernels);
}

Slices::Launch Slices::launch(const Workspace& workspace, const shared::Searchers& team, Clock::duration time,
                              const SearchLimits& limits)
{
    const Seconds each = Seconds(time) / turns_for(kernels_.device(), team.workers);
    auto slice =
        limits.slice_nodes ? shared::Slice{*limits.slice_nodes, ~0U, 0} : slice_lasting(each, kernels_, pacer_);
    slice.extra_age = extra_age_;
    const std::size_t turn = launches_++ % mailboxes_.size();
    if (outbox_ && limits.courier)
        outbox_->deliver(workspace, turn, extra_age_, limits.courier->receive());
    const auto search = workspace.search(kernels_, team.workers, team.workers, slice);
    if (outbox_ && limits.courier)
        outbox_->collect(workspace, turn);
    kernels_.launch(report_kernel_, 1, workspace.roots, extra_age_, workspace.workers, workspace.stacks.front(),
                    workspace.table, report_);
    return {search, kernels_.queue().post(report_, mailboxes_[turn], shared::report_bytes(team.lines)), turn,
            slice.nodes};
}

Snapshot Slices::run(const Workspace& workspace, const shared::Searchers& team, const nnue::Outcomes& outcomes,
                     const SearchLimits& limits, const std::stop_token& stop, const Monitor& monitor)
{
    // One worker under a fixed limit is repeatable, and so must not age the table when slices happen to end.
    const bool ages = team.workers > 1 || (!limits.depth && !limits.nodes);
    const std::uint64_t nodes_per_age = turnovers_per_age * workspace.layout.buckets * shared::BUCKET_ENTRIES;
    const bool rests = limits.load_percent < 100;
    auto deadline = limits.deadline;
    Timetable timetable(Clock::now(), limits.courier.has_value());
    std::deque<Launch> queued;
    Snapshot snapshot;
    extra_age_ = 0;
    pacer_.doubt();

    while (!snapshot.finished && !stop.stop_requested()) {
        while (queued.size() < (rests ? 1 : mailboxes_.size())) {
            const auto time = timetable.add(Clock::now(), deadline);
            if (!time)
                break;
            queued.push_back(launch(workspace, team, *time, limits));
        }
        if (queued.empty() || !queued.front().report.wait(timetable.look_interval(), deadline, stop))
            break;

        const Launch done = queued.front();
        queued.pop_front();
        timetable.end_oldest(Clock::now());
        const auto took = done.search.duration();
        const auto longest = std::max(snapshot.longest_launch, took);
        snapshot = to_snapshot(mailboxes_[done.turn].as<shared::Report>().front(), outcomes);
        snapshot.longest_launch = longest;
        pacer_.observe(done.nodes, Seconds(took) / turns_for(kernels_.device(), team.workers));
        if (ages)
            extra_age_ = static_cast<unsigned>(snapshot.nodes / nodes_per_age);
        if (outbox_ && limits.courier)
            limits.courier->send(outbox_->collected(done.turn));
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
