#include "engine/search/time_manager.hpp"

#include <algorithm>
#include <utility>

namespace zugwarp::engine {
namespace {

using namespace std::chrono_literals;

// Sharing out a clock.
constexpr unsigned planning_horizon = 25;  // Moves that the time in hand is spread over.
constexpr double least_share = 0.25;       // Of an even share, however much the overhead of later moves will take.
constexpr double ponder_bonus = 1.25;      // Ponder hits will give some time back.
constexpr double most_of_clock = 0.75;     // No move takes more of the time in hand...
constexpr double most_of_usual = 4.0;      // ...or more than this many usual moves.
constexpr double emergency_of_clock = 0.5; // An unsearched move is so bad that a late device is worth waiting for.

// Time that is never planned for, so that a busy host's delays do not flag a clock that lives on its increment.
constexpr Duration full_reserve = 150ms;
constexpr double most_reserve_of_clock = 0.95; // A clock below the reserve is spent slowly enough to recover.

// Following the search. The first three are multiples of the usual time.
constexpr double stable_time = 0.7;
constexpr double unstable_time = 2.5;
constexpr double early_time = 0.15;  // The score at this time is what later ones are compared with.
constexpr double probation = 2.0;    // A new best move must hold until this many times the time it took to find.
constexpr double doubling_drop = 80; // Centipawns of fall that double the time.
constexpr double rise_weight = 0.25; // Good news needs less checking than bad.

// A move that takes nearly all of the search's effort has no rival. With 66 workers and 0.4 s a game, such a rule
// gains 14 +- 5 Elo.
constexpr double usual_focus = 0.82;
constexpr double focus_weight = 2.0;   // The time grows by this many times what the focus lacks of the usual.
constexpr double focus_inertia = 0.05; // Of the usual time: for so long the focus counts as having been the usual.

constexpr double most_overhead_of_fixed_time = 0.1;

/// Enough for a first slice. Even with no time left, it is a smaller risk than playing an unsearched move.
constexpr Duration first_result_time = 10ms;

/// Keeps sums of times far from overflowing the system's clock.
Duration in_range(Duration time)
{
    return std::clamp<Duration>(time, 0ms, 24h * 365);
}

} // namespace

TimeManager::TimeManager(const Limits& limits, chess::Colour side, const Settings& settings)
{
    if (limits.infinite)
        return;
    if (limits.move_time) {
        const Duration time = in_range(*limits.move_time);
        fixed_time_ = time - std::min(Duration(settings.move_overhead_ms), time * most_overhead_of_fixed_time);
    }

    // A host that names only the opponent's clock still expects a move, and that clock is the best guess at ours.
    const PlayerClock& ours = side == chess::Colour::white ? limits.white : limits.black;
    const PlayerClock& theirs = side == chess::Colour::white ? limits.black : limits.white;
    if (ours.remaining || theirs.remaining)
        budget_ = share(ours.remaining ? ours : theirs, limits.moves_to_go, settings);
}

TimeManager::Budget TimeManager::share(const PlayerClock& clock, unsigned moves_to_go, const Settings& settings)
{
    const Duration overhead(settings.move_overhead_ms);
    const Duration on_clock = in_range(clock.remaining.value_or(0ms) - overhead);
    const Duration in_hand = on_clock - std::min(full_reserve, on_clock * most_reserve_of_clock);
    const double moves = moves_to_go == 0 ? planning_horizon : std::min(moves_to_go, planning_horizon);

    // This move's increment comes too late to be spent on it, so only those of the later moves count.
    const Duration in_all = in_hand + (in_range(clock.increment) - overhead) * (moves - 1);
    const Duration usual = std::max(in_all, in_hand * least_share) / moves * (settings.ponder ? ponder_bonus : 1);
    const Duration most = std::min(usual * most_of_usual, in_hand * most_of_clock);
    return {std::min(usual, most), most, std::max(most, on_clock * emergency_of_clock)};
}

void TimeManager::observe(Duration now, chess::Move best, int score, std::optional<unsigned> focus)
{
    if (!best_ || (budget_ && now <= budget_->usual * early_time))
        early_score_ = score;
    const Duration interval = now - std::exchange(observed_at_, now);
    if (best_ && best != *best_) {
        best_since_ = now;
        watched_ = focused_ = {};
    } else if (focus) {
        watched_ += interval;
        focused_ += interval * (*focus / 1000.0);
    }
    best_ = best;
    score_ = score;
}

Duration TimeManager::wish(Duration usual) const
{
    if (is_settled_)
        return {};
    const Duration for_move = std::clamp(best_since_ * probation, usual * stable_time, usual * unstable_time);
    const double drop = early_score_ - score_;
    const double swing = drop > 0 ? drop : -drop * rise_weight;
    const double rivalry =
        watched_ > 0ms ? (watched_ * usual_focus - focused_) / (watched_ + usual * focus_inertia) : 0;
    return for_move * (1 + std::min(swing / doubling_drop, 1.0)) * (1 + rivalry * focus_weight);
}

std::optional<Duration> TimeManager::deadline(Duration clock_start) const
{
    if (!fixed_time_ && !budget_)
        return std::nullopt;
    Duration end = fixed_time_ ? clock_start + *fixed_time_ : Duration::max();
    if (!best_) {
        if (budget_)
            end = std::min(end, clock_start + budget_->emergency);
        return std::max(end, clock_start + first_result_time);
    }

    // Pondering counts as thought, but not against the clock.
    if (budget_)
        end = std::min({end, wish(budget_->usual), clock_start + budget_->most});
    return end;
}

} // namespace zugwarp::engine
