// Keeps a device busy with one team's search, a slice at a time, and reads the report of each.
#pragma once

#include "device/runtime/pacer.hpp"
#include "device/runtime/workspace.hpp"
#include "device/search/outbox.hpp"
#include "nnue/outcomes.hpp"

#include <array>

namespace zugwarp::device {

class Slices {
public:
    explicit Slices(const Kernels& kernels);

    /// Searches the root that is in the workspace. See `Searcher::search`.
    Snapshot run(const Workspace& workspace, const shared::Searchers& team, const nnue::Outcomes& outcomes,
                 const SearchLimits& limits, const std::stop_token& stop, const Monitor& monitor);

    /// By how much the table aged during the last run.
    [[nodiscard]] unsigned extra_age() const { return extra_age_; }

private:
    struct Launch {
        opencl::Event search;
        opencl::Event report;
        std::size_t turn; ///< Which mailboxes it uses.
        unsigned nodes;
    };

    Launch launch(const Workspace& workspace, const shared::Searchers& team, Clock::duration time,
                  const SearchLimits& limits);

    const Kernels& kernels_;
    opencl::Kernel report_kernel_;
    opencl::Buffer report_;
    std::array<opencl::Mailbox, 2> mailboxes_; ///< One launch runs while the next waits in the queue.
    std::optional<Outbox> outbox_;
    std::size_t launches_ = 0;
    Pacer pacer_;
    unsigned extra_age_ = 0;
};

} // namespace zugwarp::device
