// Keeps a checked searcher ready on each device that is asked for, doing the slow work on a thread of its own.
#pragma once

#include "device/preflight/preflight.hpp"
#include "engine/devices/device_setup.hpp"
#include "engine/task_queue.hpp"
#include "engine/team/peers.hpp"

#include <atomic>
#include <memory>

namespace zugwarp::engine {

struct ReadyDevice {
    DeviceThread* thread = nullptr;
    unsigned index = 0; ///< In the ranking.
    double speed = 0;   ///< Nodes a second, if there are other devices to compare it with.

    [[nodiscard]] DeviceShare share() const
    {
        return {0, index, thread->searcher().device().name, thread->searcher().workers(), 0};
    }
};

/// A build cannot be interrupted, so it must not run on the search thread, which has to answer `stop` meanwhile.
/// Only the search thread gives the keeper work, and so none is going on while that thread holds a device.
class DeviceKeeper {
public:
    /// `program` is for the `device::Preflight`. The `ranks` other than this one, rank 0, get each request too.
    explicit DeviceKeeper(Notifier& notifier, std::filesystem::path program = {}, cluster::Ranks* ranks = nullptr)
        : notifier_(notifier), preflight_(std::move(program))
    {
        if (ranks != nullptr)
            peers_.emplace(*ranks, notifier);
    }

    /// These return at once.
    void prepare(const DeviceRequest& request);
    void clear();
    void settle(); ///< After a search or a perft, to see that the devices come to rest.
    void recover_from(const std::string& failure, const DeviceThread& failed); ///< The others stay as they are.
    void drop(const std::string& failure,
              const DeviceThread& failed); ///< Until the request changes, unless it is the last.
    void look_again();                     ///< For the devices that could not be recovered.

    /// The work that is left, to wait for from any thread.
    [[nodiscard]] const TaskQueue& work() const { return work_; }

    /// Only while `work` is idle. In the order of the choice, without those that failed or are left out, which has been
    /// reported.
    [[nodiscard]] std::vector<ReadyDevice> devices() const;

    /// Only while `work` is idle. Those devices and the other ranks', without any that is much slower than the fastest.
    [[nodiscard]] std::vector<Member> members();

    /// Takes the members back after a search, and drops or recovers those that failed.
    void take_back(std::span<const Member> members);

    /// Whether a device that worked has ever failed.
    [[nodiscard]] bool has_seen_failure() const { return has_seen_failure_; }

    /// Whether a driver may be in a call that nothing can interrupt. One that has failed may be stuck ever since.
    [[nodiscard]] bool may_be_stuck() const { return !work_.is_idle() || has_seen_failure_ || has_left_a_hang_; }

private:
    /// What has become of one device of the choice.
    struct Slot {
        std::string choice;
        std::unique_ptr<DeviceThread> device{};
        unsigned index = 0;
        double speed = 0;
        bool has_candidates = false; ///< The choice names some device, so other sizes may yet make it work.
        DeviceReport seen{};
    };

    [[nodiscard]] std::vector<Member> all_members();
    void post(std::function<void()> work);
    void make_slots();
    void change_to(const DeviceRequest& request);
    void on_each(const std::function<void(DeviceThread&)>& work);
    void attempt(Slot& slot, const std::function<void(DeviceThread&)>& work);
    void report(const std::string& failure);
    void drop(Slot& slot, const std::string& failure);
    void complain(const Slot& slot, const std::string& text);
    void open(Slot& slot);
    bool try_open(Slot& slot, const opencl::DeviceInfo& device);
    void take_stock(Slot& slot);
    void leave_out_slow_devices();
    void remark_on_slow_ranks();
    void announce();
    [[nodiscard]] bool is_sharing() const { return slots_.size() > 1 || request_.has_peers; }

    Notifier& notifier_;
    SizeRemarks size_remarks_{notifier_};
    device::Preflight preflight_;
    std::atomic<unsigned> requests_made_ = 0;
    DeviceRequest request_;
    std::optional<Peers> peers_;
    std::vector<Slot> slots_;
    std::vector<DeviceReport> announced_;
    std::atomic<bool> has_seen_failure_ = false;
    std::atomic<bool> has_left_a_hang_ = false;
    bool has_opened_ = false; ///< In the task at hand.
    TaskQueue work_;          ///< Last, so that its tasks never outlive what they use.
};

} // namespace zugwarp::engine
