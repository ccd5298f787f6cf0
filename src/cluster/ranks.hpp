// The processes of one job, which a launcher has started on one machine or many.
#pragma once

#include "cluster/wire.hpp"
#include "io/clock.hpp"

#include <deque>
#include <memory>
#include <mutex>
#include <string>
#include <thread>

namespace zugwarp::cluster {

/// Rank 0 has ended the job. Another rank lets this unwind its work, and is done.
class Ended : public std::exception {};

/// Rank 0 and each other rank watch one another, so that no wait outlasts a rank that has died.
/// Any thread may use it, but the one that made it must `part`.
class Ranks {
public:
    /// A rank that is silent for `patience` is lost. A thread keeps this one from being so, whatever else it does.
    Ranks(std::unique_ptr<Transport> transport, Seconds patience);
    Ranks(const Ranks&) = delete;
    Ranks& operator=(const Ranks&) = delete;
    ~Ranks() { part(); }

    /// Rank 0 ends the job, and another waits for that. If a rank is lost, this ends every process with a failure.
    /// Nothing is sent afterwards. It bears a silence no longer than `patience`.
    void part(Seconds patience = Seconds::max());

    /// Comes first, on every rank. Returns whether all were given the same `command`. If so, rank 0 throws
    /// `std::invalid_argument` at a rank of another `version`.
    bool meet(const std::string& machine, const std::string& version, const std::string& command);

    [[nodiscard]] int rank() const { return transport_->rank(); }
    [[nodiscard]] int size() const { return transport_->size(); }

    /// The number of this rank among those of its machine, from 0.
    [[nodiscard]] int local_rank() const;
    [[nodiscard]] const std::string& machine(int rank) const { return machines_.at(rank); }

    /// As in "rank 3 on node07".
    [[nodiscard]] std::string name(int rank) const;

    /// Returns at once. Messages from one rank to another keep their order.
    void send(int to, Bytes bytes);

    /// From any rank. It sleeps between looks, for a quarter of the time that it has waited and 2 ms at most; with no
    /// `timeout` it looks once. Throws an `Error` once a rank has failed or is lost, and `Ended` after rank 0's end.
    std::optional<Message> receive(Seconds timeout);

    /// The same without a limit.
    Message receive();

    /// Makes rank 0's `receive` throw this, after the name of this rank.
    void fail(const std::string& cause);

    /// Drops messages until it can throw `Ended`, or an `Error` if rank 0 is lost.
    [[noreturn]] void wait_for_end();

    /// Every rank calls these together. The first gives all rank 0's value. The second gives rank 0 the values by rank,
    /// and the others none; they may send nothing more until they have heard from rank 0.
    template <typename Value>
    Value broadcast(const Value& value)
    {
        for (int to = 1; rank() == 0 && to < size(); ++to)
            send(to, pack(value));
        return rank() == 0 ? value : unpack<Value>(receive().bytes);
    }

    template <typename Value>
    std::vector<Value> gather(const Value& value)
    {
        if (rank() != 0)
            send(0, pack(value));
        std::vector<Value> values(rank() == 0 ? size() : 0, value);
        for (std::size_t count = 1; count < values.size(); ++count) {
            const Message message = receive();
            values.at(message.from) = unpack<Value>(message.bytes);
        }
        return values;
    }

private:
    enum class Kind : std::uint8_t { data, sign_of_life, failure, end };

    struct Peer {
        int rank = 0;
        Seconds silence{};
        bool has_ended = false;
    };

    // These need the lock.
    void post(int to, Kind kind, Bytes bytes = {});
    void collect();
    void note_loss(int rank, const std::string& cause);

    void watch(const std::stop_token& stop);

    std::unique_ptr<Transport> transport_;
    Seconds patience_;
    std::vector<std::string> machines_;

    mutable std::mutex mutex_;
    std::vector<Peer> peers_; ///< Those that this rank watches.
    std::deque<Message> inbox_;
    std::optional<std::pair<int, std::string>> failure_; ///< The first: a rank, and what follows its name.
    bool has_loss_ = false;
    bool has_ended_ = false;
    std::jthread watcher_;
};

} // namespace zugwarp::cluster
