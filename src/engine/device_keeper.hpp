// Keeps a checked searcher ready, doing the slow work on a thread of its own.
#pragma once

#include "device/searcher.hpp"
#include "engine/notifier.hpp"
#include "engine/task_queue.hpp"

#include <atomic>
#include <memory>

namespace zugwarp::engine {

struct DeviceRequest {
    std::string choice; ///< As `opencl::choose_device` takes it.
    device::Resources resources;
    std::shared_ptr<const device::Network> network; ///< Null for the built-in one.

    bool operator==(const DeviceRequest&) const = default;
};

/// A build cannot be interrupted, so it must not run on the search thread, which has to answer `stop` meanwhile.
/// Only the search thread gives the keeper work, and so none is going on while that thread holds the searcher.
class DeviceKeeper {
public:
    explicit DeviceKeeper(Notifier& notifier) : notifier_(notifier) {}

    /// These three return at once.
    void prepare(const DeviceRequest& request);
    void clear();
    void reopen(); ///< After the device has failed.

    /// The work that is left, to wait for from any thread.
    [[nodiscard]] const TaskQueue& work() const { return work_; }

    /// Only while `work` is idle. Null if no device could be made to work, which has been reported.
    [[nodiscard]] device::Searcher* searcher() { return searcher_.get(); }

private:
    void change_to(const DeviceRequest& request);
    void adjust(const std::function<void(device::Searcher&)>& change);
    void open();
    bool try_open(const opencl::DeviceInfo& device, device::LaneBuild lanes);
    void announce();

    Notifier& notifier_;
    std::atomic<unsigned> requests_made_ = 0;
    DeviceRequest request_;
    std::unique_ptr<device::Searcher> searcher_;
    bool has_candidates_ = false; ///< The choice names some device, so other sizes may yet make it work.
    DeviceReport announced_;
    bool has_remarked_on_small_hash_ = false;
    TaskQueue work_; ///< Last, so that its tasks never outlive what they use.
};

} // namespace zugwarp::engine
