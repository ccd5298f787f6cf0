// Keeps a checked searcher ready on each device that is asked for, doing the slow work on a thread of its own.
#pragma once

#include "device/preflight/preflight.hpp"
#include "engine/devices/device_thread.hpp"
#include "engine/notifier.hpp"
#include "engine/task_queue.hpp"

#include <atomic>
#include <memory>

namespace zugwarp::engine {

struct DeviceRequest {
    std::vector<std::string> choices; ///< One for each searcher, as `opencl::choose_device` takes it.
    device::Resources resources;
    std::shared_ptr<const nnue::Network> network; ///< Null for the built-in one.
    device::Method method = device::Method::alpha_beta;
    syzygy::Use tablebases{};

    bool operator==(const DeviceRequest&) const = default;
};

/// A build cannot be interrupted, so it must not run on the search thread, which has to answer `stop` meanwhile.
/// Only the search thread gives the keeper work, and so none is going on while that thread holds a device.
class DeviceKeeper {
public:
    /// `program` is for the `device::Preflight`.
    explicit DeviceKeeper(Notifier& notifier, std::filesystem::path program = {})
        : notifier_(notifier), preflight_(std::move(program))
    {
    }

    /// These return at once.
    void prepare(const DeviceRequest& request);
    void clear();
    void settle(); ///< After a search or a perft, to see that the devices come to rest.
    void recover_from(const std::exception& failure, const DeviceThread& failed); ///< The others stay as they are.
    void look_again(); ///< For the devices that could not be recovered.

    /// The work that is left, to wait for from any thread.
    [[nodiscard]] const TaskQueue& work() const { return work_; }

    /// Only while `work` is idle. In the order of the choices, without those that failed, which has been reported.
    [[nodiscard]] std::vector<DeviceThread*> devices() const;

    /// Whether a device that worked has ever failed.
    [[nodiscard]] bool has_seen_failure() const { return has_seen_failure_; }

    /// Whether a driver may be in a call that nothing can interrupt. One that has failed may be stuck ever since.
    [[nodiscard]] bool may_be_stuck() const { return !work_.is_idle() || has_seen_failure_ || has_left_a_hang_; }

private:
    /// What has become of one choice.
    struct Slot {
        std::string choice;
        std::unique_ptr<DeviceThread> device;
        bool has_candidates = false; ///< The choice names some device, so other sizes may yet make it work.
        DeviceReport announced;
    };

    void change_to(const DeviceRequest& request);
    void on_each(const std::function<void(DeviceThread&)>& work);
    void attempt(Slot& slot, const std::function<void(DeviceThread&)>& work);
    void report(const std::exception& failure);
    void open(Slot& slot);
    bool try_open(Slot& slot, const opencl::DeviceInfo& device);
    void announce(Slot& slot);
    void remark_on_sizes(const device::Searcher& searcher);

    Notifier& notifier_;
    device::Preflight preflight_;
    std::atomic<unsigned> requests_made_ = 0;
    DeviceRequest request_;
    std::vector<Slot> slots_;
    std::atomic<bool> has_seen_failure_ = false;
    std::atomic<bool> has_left_a_hang_ = false;
    bool has_remarked_on_small_hash_ = false;
    TaskQueue work_; ///< Last, so that its tasks never outlive what they use.
};

} // namespace zugwarp::engine
