#include "engine/team/peers.hpp"

#include "opencl/queue.hpp"

#include <fmt/core.h>

namespace zugwarp::engine {
namespace {

using namespace std::chrono_literals;

constexpr auto search_look_interval = 250us;
constexpr auto setup_look_interval = 5ms;

} // namespace

void Peers::prepare(const std::vector<OptionValue>& options)
{
    for (int rank = 1; rank < ranks_.size(); ++rank) {
        peers_[rank].readiness.reset();
        begin(rank, {.kind = Order::Kind::prepare, .options = options});
    }
}

void Peers::await(std::uint32_t network)
{
    for (int rank = 1; rank < ranks_.size(); ++rank) {
        try {
            std::optional<Reply> reply;
            while (!(reply = next_reply(rank)))
                std::this_thread::sleep_for(setup_look_interval);
            for (const std::string& text : reply->remarks)
                notifier_.remark(fmt::format("{}: {}", name(rank), text));
            if (reply->failure)
                drop(rank, *reply->failure);
            else if (reply->network != network)
                drop(rank, "it has another network");
            else
                peers_[rank].readiness = std::move(reply);
        } catch (const cluster::Ended&) {
            return;
        } catch (const cluster::Error& error) {
            drop(rank, error.what());
        }
    }
}

void Peers::clear()
{
    for (int rank = 1; rank < ranks_.size(); ++rank)
        begin(rank, {.kind = Order::Kind::clear});
}

std::vector<Member> Peers::members()
{
    std::vector<Member> members;
    for (int rank = 1; rank < ranks_.size(); ++rank)
        if (const std::optional<Reply>& ready = peers_[rank].readiness)
            members.push_back(
                {ready->device, static_cast<double>(ready->speed), std::bind_front(&Peers::search, this, rank)});
    return members;
}

void Peers::drop(unsigned rank, const std::string& cause)
{
    peers_.at(rank).readiness.reset();
    notifier_.remark(fmt::format("{} is left out: {}", name(rank), cause));
}

void Peers::begin(int rank, Order order)
{
    const std::scoped_lock lock(mutex_);
    peers_[rank].replies.clear();
    order.serial = ++peers_[rank].serial;
    ranks_.send(rank, cluster::pack(order));
}

std::optional<Reply> Peers::next_reply(int rank)
{
    const std::scoped_lock lock(mutex_);
    std::deque<Reply>& replies = peers_[rank].replies;
    while (replies.empty()) {
        const std::optional<cluster::Message> message = ranks_.receive(0s);
        if (!message)
            return std::nullopt;
        Peer& sender = peers_.at(message->from);
        if (auto reply = cluster::unpack<Reply>(message->bytes); reply.serial == sender.serial)
            sender.replies.push_back(std::move(reply));
    }
    Reply reply = std::move(replies.front());
    replies.pop_front();
    return reply;
}

/// Each report is answered with the others' entries, which also tells the rank that the link keeps up.
void Peers::search(int rank, const chess::Game& game, const device::SearchLimits& limits, const std::stop_token& stop,
                   const device::Monitor& monitor, const std::function<bool()>& is_due)
{
    begin(rank, {.kind = Order::Kind::search, .task = to_task(game, limits)});
    while (!stop.stop_requested() && !is_due()) {
        const std::optional<Reply> reply = next_reply(rank);
        if (!reply) {
            opencl::sleep_until(Clock::now() + search_look_interval, stop);
            continue;
        }
        if (reply->snapshot)
            monitor(*reply->snapshot);
        if (reply->failure)
            throw std::runtime_error(*reply->failure);
        if (reply->is_last)
            return;
        Order answer{.kind = Order::Kind::entries};
        if (limits.courier) {
            limits.courier->send(to_entries(reply->entries));
            answer.entries = to_words(limits.courier->receive());
        }
        ranks_.send(rank, cluster::pack(answer));
    }
    begin(rank, {.kind = Order::Kind::stop});
}

} // namespace zugwarp::engine
