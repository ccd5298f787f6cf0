// The other ranks of a job, as members of rank 0's searches. `serve_searches` is their side.
#pragma once

#include "cluster/ranks.hpp"
#include "engine/notifier.hpp"
#include "engine/team/messages.hpp"
#include "engine/team/team.hpp"

#include <deque>

namespace zugwarp::engine {

/// Call it from one thread at a time. The members' searches may run together. A rank that fails is left out, with a
/// remark, until the next `prepare`.
class Peers {
public:
    Peers(cluster::Ranks& ranks, Notifier& notifier) : ranks_(ranks), notifier_(notifier), peers_(ranks.size()) {}

    /// Has them set their devices up meanwhile...
    void prepare(const std::vector<OptionValue>& options);

    /// ...and waits for that. They must have the network with this checksum.
    void await(std::uint32_t network);

    void clear();

    /// Those that are ready.
    [[nodiscard]] std::vector<Member> members();

    void drop(unsigned rank, const std::string& cause);

    [[nodiscard]] std::string name(unsigned rank) const { return ranks_.name(static_cast<int>(rank)); }

private:
    struct Peer {
        std::uint64_t serial = 0;
        std::deque<Reply> replies; ///< To that serial.
        std::optional<Reply> readiness;
    };

    void begin(int rank, Order order);
    std::optional<Reply> next_reply(int rank);
    void search(int rank, const chess::Game& game, const device::SearchLimits& limits, const std::stop_token& stop,
                const device::Monitor& monitor, const std::function<bool()>& is_due);

    cluster::Ranks& ranks_;
    Notifier& notifier_;
    std::mutex mutex_;
    std::vector<Peer> peers_; ///< By rank, so the first is unused.
};

} // namespace zugwarp::engine
