#include "games/selfplay/selfplay.hpp"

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

} // namespace

device::GamesSetup SelfplayPlan::setup() const
{
    device::GamesSetup setup;
    setup.networks = {network};
    setup.concurrency = concurrency;
    setup.nodes_per_move = nodes_per_move;
    setup.shares_memory = true;
    return setup;
}

device::GameOrder SelfplayPlan::order(const Openings& openings, std::uint64_t index) const
{
    device::GameOrder order = openings[index];
    order.id = index;
    for (device::Player& player : order.players) {
        player.nodes = nodes_per_move;
        player.finishes_iteration = true;
    }
    return order;
}

SelfplayTotals run_selfplay(const GameRunner& runner, const SelfplayPlan& plan, GamesWriter& writer,
                            const std::function<bool(const SelfplayTotals&)>& progress)
{
    const std::uint64_t seed = plan.seed_after(writer.earlier_games());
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
        return plan.order(openings, index);
    };
    const auto write = [&] {
        const std::string games = block.empty() ? std::exchange(pgn, {}) : block.bytes();
        block.clear();
        writer.append(games);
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

    try {
        until(runner, [&] { return clock.check_limit(); })(plan.setup(), next, done);
    } catch (...) {
        if (!block.empty() || !pgn.empty())
            write();
        throw;
    }
    totals.time = clock.spent();
    write();
    return totals;
}

} // namespace zugwarp::games
