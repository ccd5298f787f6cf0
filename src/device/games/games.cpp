#include "device/games/games.hpp"

#include "device/games/game_batch.hpp"

namespace zugwarp::device {

std::span<const Tunable> tunables()
{
#define ZUGWARP_DESCRIBE(name, value, lowest, highest, step) Tunable{#name, value, lowest, highest, step},
    static constexpr std::array all{ZUGWARP_TUNABLES(ZUGWARP_DESCRIBE)};
#undef ZUGWARP_DESCRIBE
    return all;
}

void play_games(const opencl::DeviceInfo& device, LaneBuild lanes, const GamesSetup& setup,
                const std::function<std::optional<GameOrder>()>& next, const std::function<bool(PlayedGame)>& done)
{
    if (setup.networks.empty() || setup.team_size == 0)
        throw std::invalid_argument("games need a network and a worker");
    GameBatch batch(device, lanes, setup);
    std::vector<PlayedGame> ended;
    for (bool has_more = true;; ended = batch.finish_round()) {
        bool is_busy = false;
        for (unsigned team = 0; team < batch.teams(); ++team) {
            if (has_more && !batch.is_playing(team)) {
                const auto order = next();
                has_more = order.has_value();
                if (order)
                    batch.start_game(team, *order);
            }
            is_busy = is_busy || batch.is_playing(team);
        }
        // The caller takes the last round's games while the device plays the next.
        if (is_busy)
            batch.start_round();
        if (setup.sampling != 0)
            setup.take_samples(batch.samples());
        for (auto& game : ended)
            if (!done(std::move(game)))
                return;
        if (!is_busy || (setup.is_cancelled && setup.is_cancelled()))
            return;
    }
}

} // namespace zugwarp::device
