#include "engine/search/time_manager.hpp"
#include "support/catch.hpp"

using namespace std::chrono_literals;
using namespace zugwarp;
using chess::Colour;
using engine::Duration;
using engine::Settings;
using engine::TimeManager;
using std::chrono::milliseconds;

namespace {

constexpr chess::Move e4{12, 28};
constexpr chess::Move d4{11, 27};

Limits white_clock(milliseconds remaining, milliseconds increment = {}, unsigned moves_to_go = 0)
{
    Limits limits;
    limits.white = {remaining, increment};
    limits.moves_to_go = moves_to_go;
    return limits;
}

/// A search that has found its first move at once.
TimeManager searching(const Limits& limits, const Settings& settings = {}, Colour side = Colour::white)
{
    TimeManager manager(limits, side, settings);
    manager.observe(0ms, e4, 20);
    return manager;
}

/// The time taken by a search whose move and score never settle.
Duration worst_case(const Limits& limits, const Settings& settings = {})
{
    TimeManager manager = searching(limits, settings);
    manager.observe(24h, d4, -900);
    return manager.deadline().value();
}

} // namespace

TEST_CASE("A search without a time has no deadline", "[time]")
{
    Limits limits = white_clock(1s);
    limits.infinite = true;
    CHECK_FALSE(searching(limits).deadline());
    CHECK_FALSE(searching({}).deadline());
}

TEST_CASE("A fixed time is nearly all used, whatever the search finds", "[time]")
{
    Limits limits;
    limits.move_time = milliseconds(GENERATE(20, 100, 5000));
    Settings settings;
    settings.move_overhead_ms = GENERATE(0U, 10U, 1000U);
    TimeManager manager = searching(limits, settings);
    manager.settle();
    CHECK(manager.deadline().value() >= *limits.move_time * 0.89);
    CHECK(manager.deadline().value() <= *limits.move_time);
}

TEST_CASE("A late change of move earns more time than a steady move gets", "[time]")
{
    TimeManager manager = searching(white_clock(60s));
    const Duration steady = manager.deadline().value();
    manager.observe(steady * 0.05, d4, 20);
    CHECK(manager.deadline().value() == steady);
    manager.observe(steady * 0.9, e4, 20);
    CHECK(manager.deadline().value() > steady * 1.5);
}

TEST_CASE("A falling score earns more time than a rising one, and that more than a steady one", "[time]")
{
    const Duration steady = searching(white_clock(60s)).deadline().value();
    const auto time_with = [&](int score) {
        TimeManager manager = searching(white_clock(60s));
        manager.observe(steady * 0.9, e4, score);
        return manager.deadline().value();
    };
    CHECK(time_with(20) == steady);
    CHECK(time_with(80) > steady);
    CHECK(time_with(-40) > time_with(80));
}

TEST_CASE("A move gets less time the more of the search's effort it takes, since it became the best", "[time]")
{
    const Duration steady = searching(white_clock(60s)).deadline().value();
    const auto time_with = [&](std::optional<unsigned> focus, chess::Move then = e4) {
        TimeManager manager = searching(white_clock(60s));
        manager.observe(steady * 0.3, e4, 20, focus);
        manager.observe(steady * 0.4, then, 20);
        return manager.deadline().value();
    };
    CHECK(time_with(std::nullopt) == steady);
    CHECK(time_with(1000) < steady * 0.8);
    CHECK(time_with(1000) > steady * 0.5);
    CHECK(time_with(500) > steady * 1.4);
    CHECK(time_with(1000, d4) == steady);
}

TEST_CASE("A settled move is played at once on a clock", "[time]")
{
    TimeManager manager = searching(white_clock(60s));
    manager.settle();
    CHECK(manager.deadline().value() == 0ms);
}

TEST_CASE("A clock lasts for a hundred moves, even if every one is unstable", "[time]")
{
    const auto [base, increment, period] = GENERATE(table<int, int, unsigned>(
        {{60'000, 0, 0}, {1000, 10, 0}, {100, 2000, 0}, {10'000, 0, 40}, {500, 0, 2}, {15, 10, 1}}));
    Settings settings;
    settings.ponder = GENERATE(false, true);
    const Duration lag = 0.5ms;

    Duration clock(base);
    for (unsigned move = 0; move < 100 && clock > 0ms; ++move) {
        const unsigned to_go = period == 0 ? 0 : period - move % period;
        const Limits limits = white_clock(std::chrono::floor<milliseconds>(clock), milliseconds(increment), to_go);
        clock -= worst_case(limits, settings) + lag;
        if (clock > 0ms)
            clock += Duration(increment + (to_go == 1 ? base : 0));
    }
    CHECK(clock > 0ms);
}

TEST_CASE("A clock that lives on its increment keeps enough to outlast a stall of the host", "[time]")
{
    const milliseconds increment(GENERATE(20, 100));
    Settings settings;
    settings.ponder = GENERATE(false, true);

    Duration clock = 2s;
    Duration lowest = clock;
    for (int move = 1; move <= 300; ++move) {
        const Duration lag = move % 50 == 0 ? 80ms : Duration(settings.move_overhead_ms);
        clock -= worst_case(white_clock(std::chrono::floor<milliseconds>(clock), increment), settings) + lag;
        lowest = std::min(lowest, clock);
        clock += increment;
    }
    CHECK(lowest > 50ms);
}

TEST_CASE("A clock that is smaller than the reserve still gives time to think", "[time]")
{
    CHECK(searching(white_clock(100ms, 20ms)).deadline().value() > 2ms);
}

TEST_CASE("Neither the overhead nor the coming increment is spent", "[time]")
{
    Settings settings;
    settings.move_overhead_ms = 100;
    CHECK(worst_case(white_clock(150ms, 10s, GENERATE(0U, 1U, 2U)), settings) <= 50ms);
}

TEST_CASE("An empty clock means moving as soon as there is a move", "[time]")
{
    const Limits limits = white_clock(milliseconds(GENERATE(0, -170'000)), 2s);
    const Duration without_a_move = TimeManager(limits, Colour::white, {}).deadline().value();
    CHECK(without_a_move > 0ms);
    CHECK(without_a_move < 15ms);
    CHECK(worst_case(limits) == 0ms);
}

TEST_CASE("Each side spends its own clock, or the other's if its own is not given", "[time]")
{
    Limits limits = white_clock(60s);
    CHECK(searching(limits, {}, Colour::black).deadline().value() == searching(limits).deadline().value());
    limits.black.remaining = 100ms;
    CHECK(searching(limits, {}, Colour::black).deadline().value() < 100ms);
    CHECK(searching(limits).deadline().value() > 1s);
}

TEST_CASE("Pondering counts as thought, but not against the clock", "[time]")
{
    TimeManager manager = searching(white_clock(1s));
    CHECK(manager.deadline(10s).value() < 10s);

    Limits fixed;
    fixed.move_time = 1s;
    CHECK(searching(fixed).deadline(10s).value() > 10.9s);
}

TEST_CASE("Absurd clocks give a deadline that the system's clock can hold", "[time]")
{
    CHECK(worst_case(white_clock(milliseconds::max(), milliseconds::max())) < 24h * 366);
    CHECK(worst_case(white_clock(milliseconds::min(), milliseconds::min())) == 0ms);
}
