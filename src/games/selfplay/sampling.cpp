#include "games/selfplay/sampling.hpp"

#include "games/selfplay/random_starts.hpp"

#include <algorithm>
#include <unordered_map>
#include <utility>

namespace zugwarp::games {
namespace {

constexpr int decided_lead = 900; // In the network's unit.
constexpr int level_lead = 80;
constexpr unsigned idle_plies = 20; // Positions with the same pawns and pieces teach much the same.

constexpr unsigned leg_plies = 16;
constexpr int tipped_lead = 600;
constexpr std::size_t hindsight = 4; // The plies that are taken back before a lead was seen.

/// A network learns the positions of one game by heart, so it needs very many games, and those must be quick. Quick
/// games are soon decided by a blunder. So each is played in short *legs*, and a leg that tips it is taken back.
class Games {
public:
    explicit Games(const SamplingPlan& plan) : plan_(plan), random_(plan.seed) {}

    device::GameOrder next_leg()
    {
        device::GameOrder order;
        if (waiting_.empty()) {
            draw_opening(order);
        } else {
            order.start = waiting_.back();
            waiting_.pop_back();
        }
        order.id = started_++;
        order.idle_plies = idle_plies;
        order.most_plies = order.random_plies + leg_plies;
        // Little is learnt from a decided game, except how to finish it.
        if (!one_in(8))
            order.winning_score = decided_lead;
        under_way_.emplace(order.id, order.start);
        for (device::Player& player : order.players) {
            // Unequal budgets keep two legs from one position apart.
            player.nodes = plan_.nodes_per_move - random_() % (plan_.nodes_per_move / 2 + 1);
            player.finishes_iteration = true;
        }
        return order;
    }

    void end_leg(const device::PlayedGame& leg)
    {
        chess::Position position = under_way_.extract(leg.id).mapped();
        if (const std::optional<std::size_t> plies = plies_to_keep(leg)) {
            for (const device::PlayedMove& ply : std::span(leg.moves).first(*plies))
                position = position.after(ply.move);
            waiting_.push_back(position);
        }
    }

private:
    /// Nothing if the game is not to go on. A network's errors cost most where one side is better but has not won.
    std::optional<std::size_t> plies_to_keep(const device::PlayedGame& leg)
    {
        const auto tips = [](const device::PlayedMove& ply) { return std::abs(ply.score) >= tipped_lead; };
        const auto sound = static_cast<std::size_t>(std::ranges::find_if(leg.moves, tips) - leg.moves.begin());
        if (sound < leg.moves.size() || leg.ending == device::Ending::repetition) {
            if (one_in(sound < 2 * hindsight ? 2 : 8))
                return std::nullopt;
            return sound - std::min(sound, hindsight);
        }
        if (leg.ending != device::Ending::too_long || (std::abs(leg.moves.back().score) < level_lead && one_in(3)))
            return std::nullopt;
        return sound;
    }

    bool one_in(unsigned count) { return random_() % count == 0; }

    void draw_opening(device::GameOrder& order)
    {
        order.seed = random_();
        order.random_plies = 1 + random_() % 3;
        if (one_in(12))
            order.start = random_chess960(random_);
        else if (plan_.book.empty() || one_in(20))
            order.random_plies += 5;
        else
            order.start = plan_.book[random_() % plan_.book.size()];

        if (one_in(10)) {
            order.start = random_ending(random_);
            order.random_plies = 0;
        } else if (one_in(10)) {
            order.start = after_random_trades(order.start, random_);
        }
    }

    const SamplingPlan& plan_;
    std::mt19937_64 random_;
    std::uint64_t started_ = 0;
    std::unordered_map<std::uint64_t, chess::Position> under_way_; ///< The starts of those legs.
    std::vector<chess::Position> waiting_;
};

} // namespace

void run_sampling(const GameRunner& runner, const SamplingPlan& plan,
                  const std::function<bool(std::span<const shared::Sample>)>& take)
{
    bool goes_on = true;
    device::GamesSetup setup;
    setup.networks = {plan.network};
    setup.concurrency = plan.concurrency;
    setup.nodes_per_move = plan.nodes_per_move;
    setup.shares_memory = true;
    setup.tablebases.men = 0; // The network is to learn those endings too.
    setup.sampling = plan.percentage;
    setup.take_samples = [&](std::span<const shared::Sample> samples) { goes_on = goes_on && take(samples); };
    setup.is_cancelled = [&] { return !goes_on; };

    Games games(plan);
    const auto done = [&](const device::PlayedGame& game) {
        games.end_leg(game);
        return true;
    };
    runner(
        setup, [&] { return games.next_leg(); }, done);
}

} // namespace zugwarp::games
