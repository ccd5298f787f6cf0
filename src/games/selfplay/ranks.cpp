#include "games/selfplay/ranks.hpp"

#include "cluster/reserve.hpp"

namespace zugwarp {
namespace games {
namespace {

struct Request {
    std::vector<device::PlayedGame> ended;
    std::size_t wanted = 0;
};

/// The answer to a request that wants any.
struct Grant {
    std::vector<std::uint64_t> numbers;
    bool is_last = false;
};

} // namespace
} // namespace games

template <>
inline constexpr auto cluster::fields<device::PlayedMove> = std::tuple(&device::PlayedMove::move,
                                                                       &device::PlayedMove::score,
                                                                       &device::PlayedMove::is_quiet);

template <>
inline constexpr auto
    cluster::fields<device::PlayedGame> = std::tuple(&device::PlayedGame::id, &device::PlayedGame::moves,
                                                     &device::PlayedGame::result, &device::PlayedGame::ending,
                                                     &device::PlayedGame::nodes);

template <>
inline constexpr auto cluster::fields<games::Request> = std::tuple(&games::Request::ended, &games::Request::wanted);

template <>
inline constexpr auto cluster::fields<games::Grant> = std::tuple(&games::Grant::numbers, &games::Grant::is_last);

namespace games {
namespace {

/// A rank's games that are not yet begun, or not yet reported. Each of its devices' threads may use it.
class Supply {
public:
    explicit Supply(cluster::Ranks& ranks) : ranks_(ranks) {}

    /// Waits for rank 0 only if the reserve has run out. At the start that happens often, so the requests grow.
    std::optional<std::uint64_t> next()
    {
        const std::scoped_lock lock(mutex_);
        while (numbers_.empty() && !is_last_) {
            if (asked_ == 0)
                request(playing_ / 4 + 1);
            take(ranks_.receive());
        }
        if (numbers_.empty())
            return std::nullopt;
        const std::uint64_t number = numbers_.front();
        numbers_.pop_front();
        ++playing_;
        return number;
    }

    void end(device::PlayedGame game)
    {
        const std::scoped_lock lock(mutex_);
        ended_.push_back(std::move(game));
        --playing_;
    }

    /// Once a round: reports the games that have ended, and asks for as many as make up the reserve.
    void exchange()
    {
        const std::scoped_lock lock(mutex_);
        while (const std::optional<cluster::Message> message = ranks_.receive({}))
            take(*message);
        const std::size_t spare = reserve_.after(ended_.size()) + (ended_.empty() ? 0 : 1);
        request(is_last_ ? 0 : spare - std::min(spare, numbers_.size() + asked_));
    }

private:
    void request(std::size_t wanted)
    {
        if (wanted > 0 || !ended_.empty())
            ranks_.send(0, cluster::pack(Request{std::exchange(ended_, {}), wanted}));
        asked_ += wanted;
    }

    void take(const cluster::Message& message)
    {
        const auto grant = cluster::unpack<Grant>(message.bytes);
        numbers_.insert(numbers_.end(), grant.numbers.begin(), grant.numbers.end());
        asked_ -= grant.numbers.size();
        is_last_ = grant.is_last;
    }

    cluster::Ranks& ranks_;
    std::mutex mutex_;
    std::deque<std::uint64_t> numbers_;
    std::vector<device::PlayedGame> ended_;
    std::size_t asked_ = 0;
    std::size_t playing_ = 0;
    bool is_last_ = false;
    cluster::Reserve reserve_;
};

void hand_out(cluster::Ranks& ranks, const device::GamesSetup& setup, const NextGame& next, const GameDone& done)
{
    bool has_more = true;
    for (std::size_t playing = 0; (has_more || playing > 0) && !setup.is_cancelled();) {
        const std::optional<cluster::Message> message = ranks.receive({});
        if (!message) {
            std::this_thread::sleep_for(cluster::message_interval);
            continue;
        }
        auto [ended, wanted] = cluster::unpack<Request>(message->bytes);
        Grant grant;
        while (has_more && grant.numbers.size() < wanted) {
            const std::optional<device::GameOrder> order = next();
            has_more = order.has_value();
            if (order)
                grant.numbers.push_back(order->id);
        }
        grant.is_last = !has_more;
        if (wanted > 0)
            ranks.send(message->from, cluster::pack(grant));
        playing += grant.numbers.size() - ended.size();
        for (device::PlayedGame& game : ended)
            if (!done(std::move(game)))
                return;
    }
}

} // namespace

GameRunner other_ranks(cluster::Ranks& ranks, std::uint64_t earlier_games)
{
    ranks.broadcast(earlier_games);
    return std::bind_front(hand_out, std::ref(ranks));
}

void serve_selfplay(cluster::Ranks& ranks, const GameRunner& runner, const SelfplayPlan& plan)
{
    const Openings openings(plan.seed_after(ranks.broadcast(std::uint64_t{})));
    Supply supply(ranks);
    const auto next = [&]() -> std::optional<device::GameOrder> {
        const std::optional<std::uint64_t> number = supply.next();
        return number ? std::optional(plan.order(openings, *number)) : std::nullopt;
    };
    const auto done = [&](device::PlayedGame game) {
        supply.end(std::move(game));
        return true;
    };
    const auto after_round = [&] {
        supply.exchange();
        return false;
    };
    until(runner, after_round)(plan.setup(), next, done);
    supply.exchange();
}

} // namespace games
} // namespace zugwarp
