#include "device/search/timetable.hpp"
#include "support/catch.hpp"

#include <random>

using namespace std::chrono_literals;
using zugwarp::device::Timetable;
using Time = Timetable::Time;
using Duration = Timetable::Duration;

namespace {

struct Schedule {
    Time device_idle;
    Duration reported{}; // The length of the slices whose reports came in time.
};

/// A search from time zero, with two slices queued, on a made-up device that takes `overrun` longer for each.
Schedule simulate(Time deadline, Duration overrun)
{
    Time now;
    Timetable timetable(now);
    Schedule outcome;
    std::deque<std::pair<Time, Duration>> queued;
    while (now < deadline) {
        while (queued.size() < 2) {
            const auto length = timetable.add(now, deadline);
            if (!length)
                break;
            outcome.device_idle = std::max(outcome.device_idle, now) + *length + overrun;
            queued.emplace_back(outcome.device_idle, *length);
        }
        if (queued.empty() || queued.front().first > deadline)
            break;
        while (now < queued.front().first)
            now = std::min(now + timetable.look_interval(), deadline);
        timetable.end_oldest(now);
        outcome.reported += queued.front().second;
        queued.pop_front();
    }
    return outcome;
}

} // namespace

TEST_CASE("A slice lasts an eighth of the time so far, from 0.5 to 8 ms", "[timetable]")
{
    const auto first_at = [](Duration now, Time deadline = Time::max()) {
        return Timetable(Time{}).add(Time(now), deadline);
    };
    CHECK(first_at(0ms) == 500us);
    CHECK(first_at(16ms) == 2ms);
    CHECK(first_at(1s) == 8ms);
    CHECK(first_at(1s, Time(1003ms)) == 2800us);
    CHECK_FALSE(first_at(1s, Time(1'000'300us)).has_value());
}

TEST_CASE("Overruns of slices do not add up to keep the device busy past the deadline", "[timetable]")
{
    std::mt19937 random(1);
    for (int round = 0; round < 500; ++round) {
        const std::chrono::microseconds time(20'000 + random() % 500'000);
        const std::chrono::microseconds overrun(random() % 500);
        CAPTURE(time.count(), overrun.count());
        const Schedule outcome = simulate(Time(time), overrun);
        CHECK(outcome.device_idle <= Time(time) + 2 * overrun);
        CHECK(outcome.device_idle >= Time(time) - 3ms);
    }
}

TEST_CASE("The last slice's report comes in time when launches cost little", "[timetable]")
{
    for (Duration time = 100ms; time < 1s; time += 7ms) {
        CAPTURE(time.count());
        const Schedule outcome = simulate(Time(time), 90us);
        CHECK(outcome.device_idle <= Time(time));
        CHECK(outcome.reported >= time * 0.93);
    }
}
