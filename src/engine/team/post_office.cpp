#include "engine/team/post_office.hpp"

#include <algorithm>
#include <utility>

namespace zugwarp::engine {
namespace {

void keep_deepest(std::vector<device::SharedEntry>& entries)
{
    if (entries.size() <= device::most_arrivals)
        return;
    std::ranges::nth_element(entries, entries.begin() + device::most_arrivals, std::greater{},
                             &device::SharedEntry::depth);
    entries.resize(device::most_arrivals);
}

} // namespace

void PostOffice::post(std::size_t sender, const std::vector<device::SharedEntry>& entries)
{
    const std::scoped_lock lock(mutex_);
    for (std::size_t receiver = 0; receiver < waiting_.size(); ++receiver) {
        if (receiver == sender)
            continue;
        std::vector<device::SharedEntry>& waiting = waiting_[receiver];
        waiting.insert(waiting.end(), entries.begin(), entries.end());
        // A device that has stopped never comes.
        if (waiting.size() > 4 * device::most_arrivals)
            keep_deepest(waiting);
    }
}

std::vector<device::SharedEntry> PostOffice::fetch(std::size_t receiver)
{
    std::unique_lock lock(mutex_);
    std::vector<device::SharedEntry> entries = std::exchange(waiting_.at(receiver), {});
    lock.unlock();
    keep_deepest(entries);
    return entries;
}

} // namespace zugwarp::engine
