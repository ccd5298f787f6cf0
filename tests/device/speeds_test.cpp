// Comparing the sides' speeds on made-up machines.
#include "device/games/speeds.hpp"
#include "support/catch.hpp"

#include <random>

using zugwarp::device::compare_speeds;

TEST_CASE("A steady machine gives each side its mean speed", "[speeds]")
{
    const std::size_t sides = GENERATE(1, 2, 5);
    const std::vector<double> speeds = compare_speeds(sides, 8, [](std::size_t side, unsigned round) {
        return static_cast<double>(side + 1) * (round % 2 == 0 ? 500 : 1500);
    });
    REQUIRE(speeds.size() == sides);
    for (std::size_t side = 0; side < sides; ++side)
        CHECK(speeds[side] == Approx(static_cast<double>(side + 1) * 1000));
}

TEST_CASE("No side gains by being measured first", "[speeds]")
{
    unsigned trials = 0;
    const std::vector<double> speeds =
        compare_speeds(2, 64, [&](std::size_t /*side*/, unsigned /*round*/) { return trials++ % 2 == 0 ? 900 : 1100; });
    CHECK(speeds[0] == Approx(speeds[1]));
}

TEST_CASE("The speeds keep their ratio on a machine that drifts and stalls", "[speeds]")
{
    const unsigned seed = GENERATE(range(0U, 50U));
    CAPTURE(seed);
    std::mt19937 random(seed);
    double machine = 500'000;
    const std::vector<double> speeds = compare_speeds(2, 64, [&](std::size_t side, unsigned /*round*/) {
        machine *= std::uniform_real_distribution(0.98, 1.03)(random);
        const bool stalls = random() % 10 == 0;
        return stalls ? 0 : machine * (side == 0 ? 1.25 : 1);
    });
    CHECK(speeds[0] / speeds[1] == Approx(1.25).epsilon(0.02));
}
