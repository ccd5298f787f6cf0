// The time limits of self-play and tuning, in a runner where most games never end.
#include "games/matches/spsa.hpp"
#include "games/selfplay/selfplay.hpp"
#include "support/catch.hpp"
#include "support/scratch_file.hpp"

#include <thread>

using namespace zugwarp;
using namespace zugwarp::games;
using namespace std::chrono_literals;

namespace {

constexpr Seconds limit = 20ms;
constexpr std::array<device::Tunable, 1> tunables = {{{"MARGIN", 100, 0, 400, 20}}};

/// Ends two games after `delay`, and then waits to be cancelled.
GameRunner stalling_runner(Seconds delay)
{
    return [=](const device::GamesSetup& setup, const NextGame& next, const GameDone& done) {
        std::array<device::PlayedGame, 2> games;
        for (device::PlayedGame& game : games)
            game.id = next().value().id;
        std::this_thread::sleep_for(delay);
        if (setup.is_cancelled() || !done(games[0]) || !done(games[1]))
            return;
        for (int waits = 0; !setup.is_cancelled(); ++waits) {
            if (waits == 10'000)
                FAIL("The games were never cancelled");
            std::this_thread::sleep_for(1ms);
        }
    };
}

} // namespace

TEST_CASE("Self-play ends at its time though no game ends then, but not without a game", "[selfplay]")
{
    const testing::ScratchFile file;
    GamesWriter writer(file.path, GamesWriter::Kind::blocks);
    SelfplayPlan plan;
    plan.time = limit;
    const GameRunner runner = stalling_runner(GENERATE(0, 2) * limit);
    const SelfplayTotals totals = run_selfplay(runner, plan, writer, [](const SelfplayTotals&) { return true; });
    CHECK(totals.games > 0);
    CHECK(totals.time >= limit);
}

TEST_CASE("Tuning ends at its time though no pair ends then, but not without a pair", "[tune]")
{
    TuningPlan plan;
    plan.tunables = tunables;
    plan.chosen = {0};
    plan.time = limit;
    const Tuning tuning =
        run_spsa(stalling_runner(GENERATE(0, 2) * limit), plan, Openings(1), [](const Tuning&) { return true; });
    CHECK(tuning.pairs == 1);
    CHECK(tuning.time >= limit);
}

TEST_CASE("Either of two reasons cancels a runner", "[selfplay]")
{
    const bool inner = GENERATE(false, true);
    const bool outer = GENERATE(false, true);
    std::optional<bool> is_cancelled;
    const GameRunner runner = [&](const device::GamesSetup& setup, const NextGame&, const GameDone&) {
        is_cancelled = setup.is_cancelled();
    };
    until(until(runner, [=] { return inner; }), [=] { return outer; })({}, {}, {});
    CHECK(is_cancelled == (inner || outer));
}
