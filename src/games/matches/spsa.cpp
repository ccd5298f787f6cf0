#include "games/matches/spsa.hpp"

#include "games/pairs.hpp"

#include <algorithm>
#include <cmath>
#include <random>

namespace zugwarp::games {
namespace {

// Spall's exponents for how the gain and the perturbation shrink, and the head start that tames the first updates.
constexpr double gain_decay = 0.602;
constexpr double perturbation_decay = 0.101;
constexpr double head_start = 0.1;

class Spsa {
public:
    Spsa(const TuningPlan& plan, const Openings& openings)
        : plan_(plan), openings_(openings), player_(plan.player), earlier_(plan.earlier.value_or(Tuning{})),
          tuning_(earlier_), random_(plan.seed + earlier_.openings),
          clock_(plan.time ? std::optional(*plan.time - earlier_.time) : std::nullopt)
    {
        player_.tuning = full_tuning(player_, plan.tunables);
        for (std::size_t i = tuning_.values.size(); i < plan.chosen.size(); ++i)
            tuning_.values.push_back(player_.tuning[plan.chosen[i]]);
        tuning_.raised.resize(plan.chosen.size());
    }

    std::optional<device::GameOrder> next()
    {
        const std::uint64_t started = tuning_.openings - earlier_.openings;
        if (started == 0)
            clock_.start();
        if (earlier_.pairs + started >= plan_.pairs.value_or(UINT64_MAX) ||
            (plan_.time && earlier_.time >= *plan_.time))
            return std::nullopt;
        device::GameOrder order = openings_[tuning_.openings];
        order.id = tuning_.openings++;
        order.players = {player_, player_};
        const double steps = decay(perturbation_decay);
        for (std::size_t i = 0; i < plan_.chosen.size(); ++i) {
            const std::size_t index = plan_.chosen[i];
            const device::Tunable& tunable = plan_.tunables[index];
            const double nudge = (uniform() < 0.5 ? steps : -steps) * std::max(tunable.step, 1);
            order.players[0].tuning[index] = round_at_random(tuning_.values[i] + nudge, tunable);
            order.players[1].tuning[index] = round_at_random(tuning_.values[i] - nudge, tunable);
        }
        return order;
    }

    void learn(const PlayedPair& pair)
    {
        tuning_.pairs += 1;
        clock_.note_result();
        tuning_.time = time();
        const auto [as_white, as_black] = pair.half_points();
        const double steps = plan_.rate * (as_white + as_black - 2) * decay(gain_decay - perturbation_decay);
        const auto& [first, second] = pair.order.players;
        for (std::size_t i = 0; i < plan_.chosen.size(); ++i) {
            const std::size_t index = plan_.chosen[i];
            const device::Tunable& tunable = plan_.tunables[index];
            const int direction = std::clamp(first.tuning[index] - second.tuning[index], -1, 1);
            if (direction != 0)
                tuning_.raised[i].add(direction > 0 ? std::array{as_white, as_black}
                                                    : std::array{2 - as_white, 2 - as_black});
            if (!is_switch(tunable))
                tuning_.values[i] =
                    within_range(tuning_.values[i] + steps * direction * std::max(tunable.step, 1), tunable);
        }
    }

    [[nodiscard]] const Tuning& tuning() const { return tuning_; }
    [[nodiscard]] Seconds time() const { return earlier_.time + clock_.spent(); }
    RunClock& clock() { return clock_; }

private:
    static double within_range(double value, const device::Tunable& tunable)
    {
        return std::clamp<double>(value, tunable.lowest, tunable.highest);
    }

    /// A factor that falls to 1 at the end of the schedule.
    [[nodiscard]] double decay(double exponent) const
    {
        const double by_pairs =
            plan_.pairs ? static_cast<double>(tuning_.pairs) / static_cast<double>(*plan_.pairs) : 0;
        const double by_time = plan_.time ? tuning_.time / *plan_.time : 0;
        return std::pow((head_start + 1) / (head_start + std::max(by_pairs, by_time)), exponent);
    }

    double uniform() { return std::ldexp(static_cast<double>(random_() >> 11), -53); }

    /// Right on average, so that a value between two whole numbers is felt as such.
    int round_at_random(double value, const device::Tunable& tunable)
    {
        return static_cast<int>(within_range(std::floor(value + uniform()), tunable));
    }

    const TuningPlan& plan_;
    const Openings& openings_;
    device::Player player_;
    Tuning earlier_;
    Tuning tuning_;
    std::mt19937_64 random_;
    RunClock clock_;
};

} // namespace

Tuning run_spsa(const GameRunner& runner, const TuningPlan& plan, const Openings& openings,
                const std::function<bool(const Tuning&)>& progress)
{
    device::GamesSetup setup = plan.setup;
    setup.is_tuned = true;
    Spsa spsa(plan, openings);
    const auto is_time_up = [&] { return spsa.clock().check_limit(); };
    const auto done = [&](const PlayedPair& pair) {
        spsa.learn(pair);
        return !is_time_up() && progress(spsa.tuning());
    };
    play_pairs(
        until(runner, is_time_up), setup, [&] { return spsa.next(); }, done);
    Tuning tuning = spsa.tuning();
    tuning.time = spsa.time();
    return tuning;
}

} // namespace zugwarp::games
