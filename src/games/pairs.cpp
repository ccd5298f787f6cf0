#include "games/pairs.hpp"

#include <unordered_map>
#include <utility>

namespace zugwarp::games {

std::array<int, 2> PlayedPair::half_points() const
{
    return {static_cast<int>(games[0].result), 2 - static_cast<int>(games[1].result)};
}

void play_pairs(const GameRunner& runner, const device::GamesSetup& setup, const NextGame& next,
                const std::function<bool(PlayedPair)>& done)
{
    struct OpenPair {
        PlayedPair pair;
        int games_left = 2;
    };
    std::unordered_map<std::uint64_t, OpenPair> open;
    std::optional<device::GameOrder> return_game;

    const auto next_game = [&]() -> std::optional<device::GameOrder> {
        if (return_game)
            return std::exchange(return_game, std::nullopt);
        auto order = next();
        if (order) {
            open[order->id].pair.order = *order;
            order->id *= 2;
            return_game = order;
            return_game->id += 1;
            std::swap(return_game->players[0], return_game->players[1]);
        }
        return order;
    };
    const auto game_done = [&](device::PlayedGame game) {
        const std::uint64_t id = game.id;
        OpenPair& entry = open.at(id / 2);
        entry.pair.games[id % 2] = std::move(game);
        return --entry.games_left > 0 || done(std::move(open.extract(id / 2).mapped().pair));
    };
    runner(setup, next_game, game_done);
}

} // namespace zugwarp::games
