#include "games/selfplay/selfplay.hpp"

#include "games/openings.hpp"
#include "games/transcript.hpp"

#include <algorithm>

namespace zugwarp::games {
namespace {

constexpr Seconds block_interval{1.0};

void count(SelfplayTotals& totals, const device::PlayedGame& game, std::size_t random_plies)
{
    totals.games += 1;
    totals.positions += game.moves.size() - std::min(random_plies, game.moves.size());
    totals.quiet_positions += std::ranges::count_if(game.moves, &device::PlayedMove::is_quiet);
    totals.nodes += game.nodes;
    totals.results.at(static_cast<std::size_t>(game.result)) += 1;
}

device::GamesSetup setup_for(const SelfplayPlan& plan)
{
    device::GamesSetup setup;
    setup.networks = {plan.network};
    setup.concurrency = plan.concurrency;
    setup.nodes_per_move = plan.nodes_per_move;
    setup.shares_memory = true;
    return setup;
}

} // namespace

SelfplayTotals run_selfplay(const GameRunner& runner, const SelfplayPlan& plan, GamesWriter& writer,
                            const std::function<bool(const SelfplayTotals&)>& progress)
{
    // Each run that adds to a file finds more games in it than the last did, and so gets openings of its own.
    const std::uint64_t seed = derive_seed(plan.seed, writer.earlier_games());
    const Openings openings(seed);
    GamesBlock block(seed, plan.nodes_per_move);
    std::string pgn;
    SelfplayTotals totals;
    RunClock clock(plan.time);
    Seconds written{};
    std::uint64_t started = 0;

    const auto next = [&]() -> std::optional<device::GameOrder> {
        if (started == 0)
            clock.start();
        const std::uint64_t index = plan.shard.item(started++);
        if (plan.games && index >= *plan.games)
            return std::nullopt;
        device::GameOrder order = openings[index];
        order.id = index;
        for (device::Player& player : order.players) {
            player.nodes = plan.nodes_per_move;
            player.finishes_iteration = true;
        }
        return order;
    };
    const auto write = [&] {
        writer.append(block.empty() ? std::exchange(pgn, {}) : block.bytes());
        block.clear();
    };
    const auto done = [&](const device::PlayedGame& game) {
        if (writer.kind() == GamesWriter::Kind::pgn)
            pgn += transcribe(game, Openings::random_plies(game.id), writer.earlier_games() + totals.games + 1);
        else
            block.add(game, Openings::random_plies(game.id));
        count(totals, game, Openings::random_plies(game.id));
        clock.note_result();
        totals.time = clock.spent();
        if (totals.time - written >= block_interval) {
            write();
            written = totals.time;
        }
        return progress(totals) && !clock.check_limit();
    };

    until(runner, [&] { return clock.check_limit(); })(setup_for(plan), next, done);
    totals.time = clock.spent();
    write();
    return totals;
}

} // namespace zugwarp::games
