#include "games/selfplay/sampling.hpp"

#include "games/selfplay/random_starts.hpp"

namespace zugwarp::games {
namespace {

constexpr int decided_lead = 800;   // In the network's unit.
constexpr unsigned idle_plies = 20; // Positions with the same pawns and pieces teach much the same.

/// Half of the games begin with men missing, since few quick games are still open when they reach an ending.
device::GameOrder draw_game(std::mt19937_64& random, std::span<const chess::Position> book)
{
    device::GameOrder order;
    order.seed = random();
    order.random_plies = 2 + random() % 3;
    if (const auto source = random() % 10; source == 0)
        order.start = random_chess960(random);
    else if (source == 1 || book.empty())
        order.random_plies += 4;
    else
        order.start = book[random() % book.size()];

    if (const auto stage = random() % 4; stage == 0) {
        order.start = random_ending(random);
        order.random_plies = 0;
    } else if (stage == 1) {
        order.start = after_random_trades(order.start, random);
    }
    order.idle_plies = idle_plies;
    // Little is learnt from a decided game, except how to finish it.
    if (random() % 8 != 0)
        order.winning_score = decided_lead;
    return order;
}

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

    std::mt19937_64 random(plan.seed);
    const auto next = [&]() -> std::optional<device::GameOrder> {
        device::GameOrder order = draw_game(random, plan.book);
        for (device::Player& player : order.players) {
            // Unequal budgets keep two games from one opening apart.
            player.nodes = plan.nodes_per_move - random() % (plan.nodes_per_move / 2 + 1);
            player.finishes_iteration = true;
        }
        return order;
    };
    runner(setup, next, [](const device::PlayedGame&) { return true; });
}

} // namespace zugwarp::games
