// Holds the entries that each device of a search has sent, until the others come for them.
#pragma once

#include "device/runtime/sharing.hpp"

#include <mutex>

namespace zugwarp::engine {

/// Safe to use from any thread.
class PostOffice {
public:
    explicit PostOffice(std::size_t devices) : waiting_(devices) {}

    /// For every device but the sender.
    void post(std::size_t sender, const std::vector<device::SharedEntry>& entries);

    /// What has come since the last call. If that is more than a device takes, the deepest.
    std::vector<device::SharedEntry> fetch(std::size_t receiver);

private:
    std::mutex mutex_;
    std::vector<std::vector<device::SharedEntry>> waiting_;
};

} // namespace zugwarp::engine
