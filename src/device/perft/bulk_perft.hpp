// Counts leaves as fast as a device can, with a program of its own. docs/perft.md has the method.
#pragma once

#include "chess/position.hpp"
#include "device/runtime/lanes.hpp"
#include "device/runtime/pacer.hpp"
#include "opencl/queue.hpp"

#include <functional>

namespace zugwarp::device {

class BulkPerft {
public:
    struct Progress {
        std::uint64_t leaves = 0;
        double share = 0; ///< Roughly how much of the tree has been counted, from 0 to 1.
    };

    /// Called between launches. Returns whether to go on.
    using Monitor = std::function<bool(const Progress&)>;

    static constexpr unsigned max_depth = 20;

    /// A ply holds at most `capacity` positions at a time; 0 sizes that from the device.
    BulkPerft(const opencl::DeviceInfo& device, LaneBuild lanes, unsigned capacity = 0);

    /// `so_far` plus the leaves `depth` plies down, or nothing if the monitor stopped the count. Throws
    /// `std::overflow_error` if that passes 64 bits, and `std::invalid_argument` beyond `max_depth`.
    std::optional<std::uint64_t> count(const chess::Position& position, unsigned depth, const Monitor& monitor = {},
                                       std::uint64_t so_far = 0);

    /// Of those that count leaves, which are the long ones.
    [[nodiscard]] Seconds longest_launch() const { return longest_launch_; }

private:
    /// The positions of one ply that are in memory, and which part of the tree they are.
    struct Batch {
        unsigned plies_left = 0;
        unsigned size = 0;
        double share_before = 0;
        double share = 1;
    };

    struct Ply {
        opencl::Buffer positions;
        double fertility = 32; ///< Moves to a position, when last seen.
    };

    [[nodiscard]] unsigned capacity_of(unsigned plies_left) const;
    [[nodiscard]] const opencl::Buffer& positions_of(unsigned plies_left);
    [[nodiscard]] opencl::Grid grid_for(unsigned positions) const;

    bool descend(const Batch& batch, const Monitor& monitor);
    unsigned expand(unsigned plies_left, unsigned first, unsigned count, unsigned room);
    void read_tally(const opencl::Event& posted);
    void time_last_count();

    opencl::Queue queue_;
    unsigned lanes_;
    unsigned capacity_;
    opencl::Program program_;
    opencl::Kernel expand_;
    opencl::Kernel count_leaves_;
    opencl::Buffer geometry_;
    opencl::Buffer tally_;
    opencl::Mailbox mailbox_;
    std::array<Ply, max_depth> plies_; ///< By the plies left below them.

    std::uint32_t children_ = 0; ///< The tally, when last read.
    std::uint64_t leaves_ = 0;

    Pacer pacer_;
    std::optional<opencl::Event> last_count_; ///< A launch that has not been timed yet...
    unsigned last_count_size_ = 0;            ///< ...and its positions.
    Seconds longest_launch_{};
};

} // namespace zugwarp::device
