// The arena, the tuner and their statistics, on made-up games whose true strengths are known.
#include "games/matches/arena.hpp"
#include "games/matches/spsa.hpp"
#include "support/catch.hpp"

#include <cmath>
#include <map>
#include <random>

using namespace zugwarp;
using namespace zugwarp::games;
using Catch::Approx;
using Catch::Matchers::ContainsSubstring;

namespace {

using Rating = std::function<double(const device::Player&)>;

constexpr std::array<device::Tunable, 3> made_up_tunables = {
    {{"MARGIN", 100, 0, 400, 20}, {"DEPTH", 8, 1, 12, 1}, {"PRUNING", 1, 0, 1, 1}}};

/// Plays 200 games at once by the Elo model. Draws take ten times as long as wins, so they end out of order.
GameRunner made_up_runner(const Rating& rating, unsigned seed = 1)
{
    return [=](const device::GamesSetup&, const NextGame& next, const GameDone& done) {
        std::mt19937 random(seed);
        std::multimap<double, device::PlayedGame> playing; // By the time of their end.
        const auto uniform = [&] { return std::ldexp(random(), -32); };
        const auto start_game = [&](double now) {
            if (const auto order = next()) {
                const double lead = rating(order->players[0]) - rating(order->players[1]);
                const double expected = 1 / (1 + std::pow(10, -lead / 400));
                device::PlayedGame game;
                game.id = order->id;
                game.result = static_cast<device::GameResult>((uniform() < expected) + (uniform() < expected));
                playing.emplace(now + uniform() * (game.result == device::GameResult::draw ? 10 : 1), game);
            }
        };
        for (int slot = 0; slot < 200; ++slot)
            start_game(0);
        while (!playing.empty()) {
            const auto ended = playing.extract(playing.begin());
            if (!done(ended.mapped()))
                return;
            start_game(ended.key());
        }
    };
}

/// Challengers that are `gains` Elo above the base.
Standings play(ArenaPlan plan, const std::vector<int>& gains, unsigned seed, std::uint64_t stop_at = UINT64_MAX)
{
    plan.base.tuning = {0};
    for (const int gain : gains)
        plan.challengers.push_back({.tuning = {gain}});
    const GameRunner runner = made_up_runner([](const device::Player& player) { return player.tuning[0]; }, seed);
    return run_arena(runner, plan, Openings(1), [&](const Standings& standings, std::size_t, const PlayedPair&) {
        return standings.tallies[0].pairs() != stop_at;
    });
}

} // namespace

TEST_CASE("Elo and its interval match a calculation by hand", "[arena]")
{
    // Score 0.55; variance of a pair 0.06, so the standard error is sqrt(0.06 / 10000) = 0.002449.
    const Tally tally{.pentanomial = {500, 1500, 4500, 2500, 1000}};
    const Elo elo = estimate_elo(tally);
    CHECK(elo.estimate == Approx(34.86).margin(0.01));
    CHECK(elo.low == Approx(31.49).margin(0.01));
    CHECK(elo.high == Approx(38.23).margin(0.01));
    // A gain of 5 Elo scores 0.507195: (0.05^2 - 0.042805^2) / (2 * 0.000006).
    CHECK(Sprt{0, 5}.log_likelihood_ratio(tally) == Approx(55.6).margin(0.1));
}

TEST_CASE("A few equal results prove nothing, and no result is infinite", "[arena]")
{
    const Tally sweep{.pentanomial = {0, 0, 0, 0, 2}};
    CHECK(std::isfinite(estimate_elo(sweep).high));
    CHECK(estimate_elo(sweep).low < 50);
    CHECK(Sprt{0, 5}.verdict(sweep) == Verdict::undecided);
    CHECK(estimate_elo({}).estimate == 0);
}

TEST_CASE("The interval holds each variant's true gain about 95 times in 100", "[arena]")
{
    ArenaPlan plan;
    plan.pairs = 100;
    const std::vector gains = {-80, 0, 30, 120};
    int held = 0;
    for (unsigned seed = 0; seed < 50; ++seed) {
        const Standings standings = play(plan, gains, seed);
        for (std::size_t i = 0; i < gains.size(); ++i) {
            REQUIRE(standings.tallies[i].pairs() == 100);
            const Elo elo = estimate_elo(standings.tallies[i]);
            held += elo.low < gains[i] && gains[i] < elo.high;
        }
    }
    CHECK(held == Approx(190).margin(8));
}

TEST_CASE("The SPRT ends each variant's match with its own verdict", "[arena]")
{
    ArenaPlan plan;
    plan.sprt = {0, 20};
    const Standings standings = play(plan, {100, -30}, 1);
    CHECK(plan.sprt->verdict(standings.tallies[0]) == Verdict::h1);
    CHECK(plan.sprt->verdict(standings.tallies[1]) == Verdict::h0);
    CHECK(standings.tallies[0].pairs() < standings.tallies[1].pairs());
}

TEST_CASE("Stopping early does not favour short games", "[arena]")
{
    // Half of all games are drawn, but hardly any of those that end first.
    const Tally tally = play({}, {0}, 1, 50).tallies[0];
    CHECK(tally.pairs() == 50);
    CHECK(tally.games[1] == Approx(50).margin(12));
}

TEST_CASE("SPSA finds the best values, and leaves the others alone", "[tune]")
{
    TuningPlan plan;
    plan.tunables = made_up_tunables;
    plan.chosen = {0, 1};
    plan.pairs = 20000;
    bool others_kept = true;
    const GameRunner runner = made_up_runner([&](const device::Player& player) {
        others_kept = others_kept && player.tuning[2] == 1;
        return -5 * std::pow((player.tuning[0] - 180) / 20.0, 2) - 5 * std::pow(player.tuning[1] - 5, 2);
    });
    const Tuning tuning = run_spsa(runner, plan, Openings(1), [](const Tuning&) { return true; });
    CHECK(tuning.pairs == 20000);
    CHECK(tuning.values[0] == Approx(180).margin(10));
    CHECK(tuning.values[1] == Approx(5).margin(0.5));
    CHECK(others_kept);
}

TEST_CASE("SPSA measures a switch without moving it", "[tune]")
{
    TuningPlan plan;
    plan.tunables = made_up_tunables;
    plan.chosen = {0, 2};
    plan.pairs = 5000;
    const GameRunner runner = made_up_runner([](const device::Player& player) { return -40.0 * player.tuning[2]; });
    const Tuning tuning = run_spsa(runner, plan, Openings(1), [](const Tuning&) { return true; });
    CHECK(tuning.values[1] == 1);
    CHECK(estimate_elo(tuning.raised[1]).estimate == Approx(-40).margin(10));
    CHECK(estimate_elo(tuning.raised[0]).estimate == Approx(0).margin(10));
}

TEST_CASE("Settings change a side, and bad ones are named", "[arena]")
{
    const auto parse = [](std::string_view settings) { return with_settings({}, settings, made_up_tunables); };
    const Side side = parse("nodes=9,network=a,b.znn,depth=3,move-time=0.5,workers=4");
    CHECK(side.network == "a,b.znn");
    CHECK(side.player.tuning == std::vector{100, 3, 1});
    CHECK(side.player.nodes == 0);
    CHECK(side.player.time == std::chrono::microseconds(500));
    CHECK(side.player.workers == 4);
    CHECK(parse("nodes=9").player.tuning.empty());
    CHECK_THROWS_WITH(parse("DEPTH=13"), ContainsSubstring("from 1 to 12"));
    CHECK_THROWS_WITH(parse("nodes=1e3"), ContainsSubstring("whole number"));
    CHECK_THROWS_WITH(parse("WIDTH=1"), ContainsSubstring("no tunable 'WIDTH'"));
    CHECK_THROWS_WITH(parse("DEPTH"), ContainsSubstring("NAME=VALUE"));
}
