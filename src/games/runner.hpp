// Where the games of self-play, the arena and the tuner are played.
#pragma once

#include "device/games/games.hpp"
#include "io/clock.hpp"

#include <atomic>

namespace zugwarp::games {

using NextGame = std::function<std::optional<device::GameOrder>()>;
using GameDone = std::function<bool(device::PlayedGame)>;

/// `device::play_games` with its device chosen.
using GameRunner = std::function<void(const device::GamesSetup&, const NextGame&, const GameDone&)>;

/// All of them at once, each on a thread of its own. `next` and `done` are still called one at a time.
GameRunner joined(std::vector<GameRunner> runners);

/// `runner`, but it drops the games in progress once `is_over`. A joined runner asks from each of its threads.
GameRunner until(GameRunner runner, std::function<bool()> is_over);

/// The time of a run that may have a limit. The limit waits for a first result, so that no run is empty.
class RunClock {
public:
    explicit RunClock(std::optional<Seconds> limit) : limit_(limit) {}

    /// Must come before the first result.
    void start() { stopwatch_ = {}; }
    void note_result();
    /// Safe to ask from any thread.
    bool check_limit();
    /// Up to the last result, or to the limit if that ended the run later.
    [[nodiscard]] Seconds spent() const;

private:
    std::optional<Seconds> limit_;
    Stopwatch stopwatch_;
    Seconds last_result_{};
    std::atomic<bool> has_result_ = false;
    std::atomic<bool> is_up_ = false;
};

} // namespace zugwarp::games
