#include "device/search/outbox.hpp"

#include <algorithm>

namespace zugwarp::device {

Outbox::Outbox(const Kernels& kernels)
    : kernels_(kernels), receive_(kernels.kernel("receive_entries")), empty_(kernels.kernel("empty_outbox")),
      arriving_(kernels.allocate(most_arrivals * sizeof(SharedEntry))),
      leaving_(kernels.allocate(usual_outbox * sizeof(SharedEntry)))
{
    for (opencl::Mailbox& mailbox : arrivals_)
        mailbox = kernels.queue().allocate_mailbox(arriving_.size());
    for (opencl::Mailbox& mailbox : departures_)
        mailbox = kernels.queue().allocate_mailbox(leaving_.size());
}

void Outbox::deliver(const Workspace& workspace, std::size_t turn, unsigned extra_age,
                     std::span<const SharedEntry> entries)
{
    const auto count = static_cast<unsigned>(std::min(entries.size(), most_arrivals));
    if (count == 0)
        return;
    kernels_.queue().send(arriving_, arrivals_.at(turn), std::as_bytes(entries.first(count)));
    kernels_.launch(receive_, (count - 1) / shared::SHARED_PER_WORKER + 1, workspace.roots, extra_age, workspace.table,
                    count, arriving_);
}

void Outbox::collect(const Workspace& workspace, std::size_t turn)
{
    kernels_.launch(empty_, usual_outbox / shared::SHARED_PER_WORKER, workspace.roots, workspace.table, leaving_);
    std::ignore = kernels_.queue().post(leaving_, departures_.at(turn));
}

std::vector<SharedEntry> Outbox::collected(std::size_t turn) const
{
    std::vector<SharedEntry> entries;
    std::ranges::copy_if(departures_.at(turn).as<SharedEntry>(), std::back_inserter(entries),
                         [](const SharedEntry& entry) { return entry.depth() != 0; });
    return entries;
}

} // namespace zugwarp::device
