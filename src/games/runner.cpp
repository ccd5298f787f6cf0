#include "games/runner.hpp"

#include <algorithm>
#include <future>
#include <mutex>

namespace zugwarp::games {

Venue joined(std::vector<Venue> venues)
{
    return [venues = std::move(venues)](const device::GamesSetup& setup, const NextGame& next, const GameDone& done) {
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
        const auto play = [&](const Venue& venue) {
            try {
                venue(setup, shared_next, shared_done);
            } catch (...) {
                const std::scoped_lock lock(mutex);
                is_over = true;
                throw;
            }
        };

        std::vector<std::future<void>> plays;
        plays.reserve(venues.size());
        for (const Venue& venue : venues)
            plays.push_back(std::async(std::launch::async, play, std::cref(venue)));
        for (std::future<void>& played : plays)
            played.get();
    };
}

Venue until(Venue venue, std::function<bool()> is_over)
{
    return [venue = std::move(venue), is_over = std::move(is_over)](device::GamesSetup setup, const NextGame& next,
                                                                    const GameDone& done) {
        setup.is_cancelled = [&is_over, outer = setup.is_cancelled] { return is_over() || (outer && outer()); };
        venue(setup, next, done);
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
