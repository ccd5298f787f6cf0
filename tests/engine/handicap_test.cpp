#include "engine/search/handicap.hpp"
#include "support/catch.hpp"

#include <utility>

using namespace zugwarp;

TEST_CASE("The level rises with the Elo, through the rungs that were measured", "[handicap]")
{
    engine::Settings settings;
    CHECK_FALSE(engine::skill_level(settings));
    settings.limits_strength = true;
    double level = -1;
    for (settings.elo = engine::lowest_elo; settings.elo <= engine::highest_elo; ++settings.elo)
        REQUIRE(std::exchange(level, engine::skill_level(settings).value()) < engine::skill_level(settings));
    CHECK(level == 16);
    settings.elo = 2000;
    CHECK(engine::skill_level(settings) == 8.4);
    settings.elo = 1450;
    CHECK(engine::skill_level(settings) == 4.5);
    settings.elo = engine::lowest_elo;
    CHECK(engine::skill_level(settings) == 0);
}

TEST_CASE("A higher level plays the worse of two moves less often, and none gives up a mate", "[handicap]")
{
    const auto mistakes = [](double level, std::optional<int> mate_plies) {
        device::Snapshot snapshot;
        snapshot.score = 30;
        snapshot.mate_plies = mate_plies;
        snapshot.pv = {{12, 28}};
        snapshot.alternatives.emplace_back().pv = {{8, 16}};
        int count = 0;
        for (std::uint64_t seed = 0; seed < 1000; ++seed)
            count += engine::Handicap(level, seed << 16, {}).choose(snapshot).pv != snapshot.pv ? 1 : 0;
        return count;
    };
    CHECK(mistakes(0, {}) < 500);
    CHECK(mistakes(0, {}) > mistakes(10, {}));
    CHECK(mistakes(10, {}) > mistakes(19, {}));
    CHECK(mistakes(0, 5) == 0);
}
