#include "games/selfplay/sampling.hpp"

#include "games/selfplay/random_starts.hpp"

#include <unordered_map>
#include <utility>

namespace zugwarp::games {
namespace {

constexpr int decided_lead = 900; // In the network's unit.
constexpr int level_lead = 80;
constexpr unsigned idle_plies = 20; // Positions with the same pawns and pieces teach much the same.

constexpr unsigned quick_plies = 30;
constexpr unsigned quick_games_per_trunk = 50;
constexpr unsigned trunk_effort = 8; // Its nodes, in those of a quick game.
constexpr std::size_t most_forks = 100'000;

/// Quick games are cheap and varied, but soon stop resembling good ones. So a few slower games, the *trunks*, are
/// played to their end, and most quick ones begin at one of their positions, a *fork*.
class Games {
public:
    explicit Games(const SamplingPlan& plan) : plan_(plan), random_(plan.seed) {}

    device::GameOrder next()
    {
        const bool is_trunk = started_ % quick_games_per_trunk == 0;
        device::GameOrder order;
        if (is_trunk || forks_.empty() || one_in(3))
            draw_opening(order);
        else
            order.start = forks_[random_() % forks_.size()];
        order.id = started_++;
        order.idle_plies = idle_plies;
        // Little is learnt from a decided game, except how to finish it.
        if (is_trunk || !one_in(8))
            order.winning_score = decided_lead;
        if (is_trunk)
            trunks_.emplace(order.id, order.start);
        else
            order.most_plies = quick_plies;
        const std::uint64_t nodes = std::uint64_t{plan_.nodes_per_move} * (is_trunk ? trunk_effort : 1);
        for (device::Player& player : order.players) {
            // Unequal budgets keep two games from one position apart.
            player.nodes = nodes - random_() % (nodes / 2 + 1);
            player.finishes_iteration = true;
        }
        return order;
    }

    /// A network's errors cost most where one side is better but has not won.
    void keep_forks(const device::PlayedGame& game)
    {
        const auto trunk = trunks_.extract(game.id);
        if (!trunk)
            return;
        chess::Position position = trunk.mapped();
        for (const device::PlayedMove& ply : game.moves) {
            const int lead = std::abs(ply.score);
            const bool is_lively = ply.is_quiet && std::cmp_less(position.halfmove_clock(), idle_plies / 2);
            if (is_lively && lead < decided_lead && (lead > level_lead || one_in(4))) {
                if (forks_.size() < most_forks)
                    forks_.push_back(position);
                else
                    forks_[random_() % most_forks] = position;
            }
            position = position.after(ply.move);
        }
    }

private:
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
    std::unordered_map<std::uint64_t, chess::Position> trunks_; ///< The starts of those under way.
    std::vector<chess::Position> forks_;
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
    setup.sampling = plan.percentage;
    setup.take_samples = [&](std::span<const shared::Sample> samples) { goes_on = goes_on && take(samples); };
    setup.is_cancelled = [&] { return !goes_on; };

    Games games(plan);
    const auto done = [&](const device::PlayedGame& game) {
        games.keep_forks(game);
        return true;
    };
    runner(
        setup, [&] { return games.next(); }, done);
}

} // namespace zugwarp::games
