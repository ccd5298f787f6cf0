// Where the games of self-play, the arena and the tuner are played.
#pragma once

#include "device/games.hpp"

namespace zugwarp::training {

using Seconds = std::chrono::duration<double>;
using NextGame = std::function<std::optional<device::GameOrder>()>;
using GameDone = std::function<bool(device::PlayedGame)>;

/// `device::play_games` with its device chosen.
using Venue = std::function<void(const device::GamesSetup&, const NextGame&, const GameDone&)>;

/// All of them at once, each on a thread of its own. `next` and `done` are still called one at a time.
Venue joined(std::vector<Venue> venues);

class Stopwatch {
public:
    [[nodiscard]] Seconds elapsed() const { return std::chrono::steady_clock::now() - start_; }

private:
    std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
};

} // namespace zugwarp::training
