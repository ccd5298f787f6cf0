// Decides how long to think about one move. It reads no clock, so it can be tested with made-up times.
#pragma once

#include "chess/types.hpp"
#include "engine/settings.hpp"
#include "zugwarp/limits.hpp"

#include <chrono>
#include <optional>

namespace zugwarp::engine {

using Duration = std::chrono::duration<double, std::milli>;

/// Every time counts from the start of the search.
class TimeManager {
public:
    TimeManager(const Limits& limits, chess::Colour side, const Settings& settings);

    /// Notes the search's present choice, with its score in centipawns, and the thousandths of its effort that go to
    /// that move just now.
    void observe(Duration now, chess::Move best, int score, std::optional<unsigned> focus = {});

    /// Notes that thinking on cannot change the move. This saves time on a clock; a fixed time is used up anyway.
    void settle() { is_settled_ = true; }

    /// When to stop, given when our clock was started, which is late in a search that began by pondering.
    /// Nothing if there is no limit on time.
    [[nodiscard]] std::optional<Duration> deadline(Duration clock_start = {}) const;

private:
    /// One move's share of a clock.
    struct Budget {
        Duration usual;     ///< What a move should take on average.
        Duration most;      ///< What a search that has a move never passes.
        Duration emergency; ///< What one that has none yet never passes.
    };

    static Budget share(const PlayerClock& clock, unsigned moves_to_go, const Settings& settings);
    [[nodiscard]] Duration wish(Duration usual) const;

    std::optional<Duration> fixed_time_;
    std::optional<Budget> budget_;

    std::optional<chess::Move> best_;
    Duration best_since_{};
    Duration observed_at_{};
    Duration watched_{}; ///< For how long the focus on the best move has been known...
    Duration focused_{}; ///< ...and how much of that time the move had.
    int early_score_ = 0;
    int score_ = 0;
    bool is_settled_ = false;
};

} // namespace zugwarp::engine
