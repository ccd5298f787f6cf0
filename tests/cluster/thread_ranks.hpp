// Ranks that are threads of this process.
#pragma once

#include "cluster/ranks.hpp"

#include <algorithm>
#include <functional>
#include <future>

namespace zugwarp::testing {

struct Wires {
    std::mutex mutex;
    std::vector<std::deque<cluster::Message>> inboxes;
};

class ThreadTransport : public cluster::Transport {
public:
    ThreadTransport(Wires& wires, int rank) : wires_(wires), rank_(rank) {}

    [[nodiscard]] int rank() const override { return rank_; }
    [[nodiscard]] int size() const override { return static_cast<int>(wires_.inboxes.size()); }
    [[nodiscard]] bool is_sending() const override { return false; }
    void finish() override {}
    void abort() override {}

    void send(int to, cluster::Bytes bytes) override
    {
        const std::scoped_lock lock(wires_.mutex);
        wires_.inboxes.at(to).push_back({rank_, std::move(bytes)});
    }

    std::optional<cluster::Message> poll() override
    {
        const std::scoped_lock lock(wires_.mutex);
        std::deque<cluster::Message>& inbox = wires_.inboxes.at(rank_);
        if (inbox.empty())
            return std::nullopt;
        cluster::Message message = std::move(inbox.front());
        inbox.pop_front();
        return message;
    }

private:
    Wires& wires_;
    int rank_;
};

/// What each rank returns or throws.
inline std::vector<std::string> on_ranks(int size, const std::function<std::string(cluster::Ranks&)>& work)
{
    Wires wires;
    wires.inboxes.resize(size);
    std::vector<std::future<std::string>> runs(size);
    for (int rank = 0; rank < size; ++rank)
        runs[rank] = std::async(std::launch::async, [&, rank] {
            cluster::Ranks ranks(std::make_unique<ThreadTransport>(wires, rank), std::chrono::minutes(1));
            try {
                return work(ranks);
            } catch (const cluster::Ended&) {
                return std::string("ended");
            } catch (const std::exception& error) {
                return std::string(error.what());
            }
        });
    std::vector<std::string> outcomes;
    std::ranges::transform(runs, std::back_inserter(outcomes), &std::future<std::string>::get);
    return outcomes;
}

} // namespace zugwarp::testing
