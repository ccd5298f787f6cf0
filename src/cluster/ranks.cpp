#include "cluster/ranks.hpp"

#include "cluster/system/system.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace zugwarp::cluster {
namespace {

using namespace std::chrono_literals;

constexpr Seconds shortest_pause = 100us;
constexpr Seconds longest_pause = 2ms;
constexpr Seconds tick = 50ms;
constexpr int ticks_between_signs = 5;

/// Sleeps between tries. False if `timeout` passes first.
bool await(Seconds timeout, const auto& has_come)
{
    for (const Stopwatch waited; !has_come();) {
        const Seconds left = timeout - waited.elapsed();
        if (left <= 0s)
            return false;
        std::this_thread::sleep_for(std::min(left, std::clamp(waited.elapsed() / 4, shortest_pause, longest_pause)));
    }
    return true;
}

} // namespace

Ranks::Ranks(std::unique_ptr<Transport> transport, Seconds patience)
    : transport_(std::move(transport)), patience_(patience)
{
    if (rank() != 0)
        peers_.push_back({0});
    for (int other = 1; rank() == 0 && other < size(); ++other)
        peers_.push_back({other});
    watcher_ = std::jthread([this](const std::stop_token& stop) { watch(stop); });
}

void Ranks::part(Seconds patience)
{
    if (!watcher_.joinable())
        return;
    const auto await_state = [this](Seconds timeout, const auto& is_reached) {
        await(timeout, [&] {
            const std::scoped_lock lock(mutex_);
            collect();
            inbox_.clear();
            return has_loss_ || is_reached();
        });
    };
    const auto await_peers = [&] {
        await_state(Seconds::max(), [this] { return std::ranges::all_of(peers_, &Peer::has_ended); });
    };
    // MPI's own wait for the last rank would spin, and would never end if that has died.
    if (rank() != 0)
        await_peers();
    std::unique_lock lock(mutex_);
    has_ended_ = true;
    patience_ = std::min(patience_, patience);
    for (const Peer& peer : peers_)
        post(peer.rank, Kind::end);
    lock.unlock();
    await_peers();
    await_state(1s, [this] { return !transport_->is_sending(); });
    watcher_ = {};
    has_loss_ ? transport_->abort() : transport_->finish();
}

bool Ranks::meet(const std::string& machine, const std::string& version, const std::string& command)
{
    // Every version must be able to read this.
    const auto greetings = gather(std::vector{machine, version, command});
    for (const auto& greeting : greetings)
        machines_.push_back(greeting.at(0));
    const auto has_command = [&](const auto& greeting) { return greeting.at(2) == command; };
    if (!broadcast(std::ranges::all_of(greetings, has_command)))
        return false;
    for (int other = 0; const auto& greeting : greetings) {
        if (greeting.at(1) != version)
            throw std::invalid_argument(
                fmt::format("{} runs {}, but {} runs {}", name(other), greeting.at(1), name(0), version));
        ++other;
    }
    machines_ = broadcast(machines_);
    return true;
}

int Ranks::local_rank() const
{
    return static_cast<int>(std::count(machines_.begin(), machines_.begin() + rank(), machine(rank())));
}

std::string Ranks::name(int rank) const
{
    return machines_.empty() ? fmt::format("rank {}", rank) : fmt::format("rank {} on {}", rank, machine(rank));
}

void Ranks::send(int to, Bytes bytes)
{
    const std::scoped_lock lock(mutex_);
    if (!has_ended_)
        post(to, Kind::data, std::move(bytes));
}

std::optional<Message> Ranks::receive(Seconds timeout)
{
    std::optional<Message> message;
    await(timeout, [&] {
        const std::scoped_lock lock(mutex_);
        if (has_ended_)
            throw Ended();
        if (inbox_.empty())
            collect();
        if (failure_)
            throw Error(name(failure_->first) + failure_->second);
        if (inbox_.empty() && rank() != 0 && peers_.front().has_ended)
            throw Ended();
        if (inbox_.empty())
            return false;
        message = std::move(inbox_.front());
        inbox_.pop_front();
        return true;
    });
    return message;
}

Message Ranks::receive()
{
    return receive(Seconds::max()).value();
}

void Ranks::fail(const std::string& cause)
{
    const std::scoped_lock lock(mutex_);
    if (!has_ended_)
        post(0, Kind::failure, pack(cause));
}

void Ranks::wait_for_end()
{
    for (;;)
        receive();
}

void Ranks::post(int to, Kind kind, Bytes bytes)
{
    bytes.push_back(static_cast<std::byte>(kind));
    try {
        transport_->send(to, std::move(bytes));
    } catch (const Error& error) {
        note_loss(to, fmt::format(" cannot be reached: {}", error.what()));
    }
}

void Ranks::collect()
{
    try {
        while (std::optional<Message> message = transport_->poll()) {
            const auto kind = static_cast<Kind>(message->bytes.back());
            message->bytes.pop_back();
            if (rank() == 0 || message->from == 0) {
                Peer& peer = peers_.at(rank() == 0 ? message->from - 1 : 0);
                peer = {peer.rank, {}, peer.has_ended || kind == Kind::end};
            }
            if (kind == Kind::failure && !failure_)
                failure_ = {message->from, ": " + unpack<std::string>(message->bytes)};
            if (kind == Kind::data)
                inbox_.push_back(std::move(*message));
        }
    } catch (const Error& error) {
        note_loss(rank(), fmt::format(" has lost touch with another: {}", error.what()));
    }
}

void Ranks::note_loss(int rank, const std::string& cause)
{
    has_loss_ = true;
    if (!failure_)
        failure_ = {rank, cause};
}

// Silence is counted in ticks, or a job that was suspended as a whole would find its ranks lost when it goes on.
void Ranks::watch(const std::stop_token& stop)
{
    name_this_thread();
    for (std::uint64_t ticks = 1; !stop.stop_requested(); ++ticks) {
        std::this_thread::sleep_for(tick);
        const std::scoped_lock lock(mutex_);
        collect();
        for (Peer& peer : peers_) {
            if (!peer.has_ended && (peer.silence += tick) > patience_)
                note_loss(peer.rank, fmt::format(" has died or is cut off: it was silent for {} s", patience_.count()));
            else if (ticks % ticks_between_signs == 0 && !has_ended_)
                post(peer.rank, Kind::sign_of_life);
        }
    }
}

} // namespace zugwarp::cluster
