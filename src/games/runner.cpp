#include "games/runner.hpp"

#include <algorithm>
#include <future>
#include <mutex>

namespace zugwarp::games {

GameRunner joined(std::vector<GameRunner> runners)
{
    return [runners = std::move(runners)](const device::GamesSetup& setup, const NextGame& next, const GameDone& done) {
        std::mutex mutex;
        bool is_over = false;
        const auto shared_next = [&] {
            const std::scoped_lock lock(mutex);
            return is_over ? std::nullopt : next();
        };
        const auto shared_done = [&](device::PlayedGame game) {
            const std::scoped_lock lock(mutex);
            is_over = is_over || !done(std::move(game));
            return !is_over;
        };
        const auto play = [&](const GameRunner& runner) {
            try {
                runner(setup, shared_next, shared_done);
            } catch (...) {
                const std::scoped_lock lock(mutex);
                is_over = true;
                throw;
            }
        };

        std::vector<std::future<void>> plays;
        plays.reserve(runners.size());
        for (const GameRunner& runner : runners)
            plays.push_back(std::async(std::launch::async, play, std::cref(runner)));
        for (std::future<void>& played : plays)
            played.get();
    };
}

GameRunner until(GameRunner runner, std::function<bool()> is_over)
{
    return [runner = std::move(runner), is_over = std::move(is_over)](device::GamesSetup setup, const NextGame& next,
                                                                      const GameDone& done) {
        setup.is_cancelled = [&is_over, outer = setup.is_cancelled] { return is_over() || (outer && outer()); };
        runner(setup, next, done);
    };
}

void RunClock::note_result()
{
    last_result_ = stopwatch_.elapsed();
    has_result_ = true;
}

bool RunClock::check_limit()
{
    if (limit_ && has_result_ && stopwatch_.elapsed() >= *limit_)
        is_up_ = true;
    return is_up_;
}

Seconds RunClock::spent() const
{
    return limit_ && is_up_ ? std::max(last_result_, *limit_) : last_result_;
}

} // namespace zugwarp::games
