// Many positions searched at once, one team each. A team that finishes takes the next on the device.
#pragma once

#include "device/runtime/lanes.hpp"
#include "device/runtime/method.hpp"
#include "device/search/types.hpp"
#include "nnue/default_network.hpp"

namespace zugwarp::device {

/// The first limit reached ends a position's search, and there must be one. With a team of one and no `time`, an answer
/// depends only on this record and on its own game: not on the device, the other positions or their order.
struct BatchSetup {
    std::optional<unsigned> depth;
    std::optional<std::uint64_t> nodes; ///< For the whole team.
    std::optional<std::chrono::nanoseconds> time;
    unsigned lines = 1;         ///< The best moves wanted, up to `max_lines`.
    unsigned team_size = 1;     ///< Workers to a position.
    unsigned teams = 0;         ///< At most; 0 fills the device.
    std::uint64_t hash_mib = 0; ///< Of each team; 0 suits the limits.
    Method method = Method::alpha_beta;
    syzygy::Use tablebases;
    bool runs_ahead = true; ///< Whether the device goes on with the next round when `collect` returns.
};

struct Answer {
    std::uint64_t id = 0;
    std::vector<Variation> lines; ///< Best first, and at least one.
    std::uint64_t nodes = 0;
};

/// Every member may throw `opencl::Error`. Use an object from one thread at a time.
class Batch {
public:
    /// Builds the kernels, or loads them from the cache, and allocates. This can take seconds.
    Batch(const opencl::DeviceInfo& device, LaneBuild lanes, const BatchSetup& setup,
          const nnue::Network& network = nnue::default_network());
    Batch(const Batch&) = delete;
    Batch& operator=(const Batch&) = delete;
    ~Batch();

    [[nodiscard]] unsigned teams() const;

    /// How many more positions `add` takes now. Keeping it at 0 keeps the device busy.
    [[nodiscard]] std::size_t room() const;

    /// The positions that were added and are not yet answered.
    [[nodiscard]] std::size_t pending() const;

    [[nodiscard]] const BatchSetup& setup() const;

    /// Queues the game's last position, which must have a legal move.
    void add(std::uint64_t id, const chess::Game& game) { add(id, game, setup()); }

    /// The same, with the answer that a batch of the `lesser` setup would give. Only its limits may differ from this
    /// batch's, and none may be greater.
    void add(std::uint64_t id, const chess::Game& game, const BatchSetup& lesser);

    /// Sleeps for a round of some tens of milliseconds, and returns its answers in any order: maybe none.
    std::vector<Answer> collect();

private:
    struct State;
    std::unique_ptr<State> state_;
};

} // namespace zugwarp::device
