// Moves a team's deepest entries off the device after each slice, and those of other teams onto it before the next.
#pragma once

#include "device/runtime/workspace.hpp"

#include <array>

namespace zugwarp::device {

/// A launch uses one of two sets of mailboxes, its `turn`, which no launch in flight may share.
class Outbox {
public:
    explicit Outbox(const Kernels& kernels);

    /// Queues at most `most_arrivals` entries for the table.
    void deliver(const Workspace& workspace, std::size_t turn, unsigned extra_age,
                 std::span<const SharedEntry> entries);

    /// Queues the emptying of the outbox...
    void collect(const Workspace& workspace, std::size_t turn);

    /// ...and gives what it held, once a later command is complete.
    [[nodiscard]] std::vector<SharedEntry> collected(std::size_t turn) const;

private:
    const Kernels& kernels_;
    opencl::Kernel receive_;
    opencl::Kernel empty_;
    opencl::Buffer arriving_;
    opencl::Buffer leaving_;
    std::array<opencl::Mailbox, 2> arrivals_;
    std::array<opencl::Mailbox, 2> departures_;
};

} // namespace zugwarp::device
