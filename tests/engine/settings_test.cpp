#include "engine/settings.hpp"
#include "support/catch.hpp"

using namespace zugwarp;
using Catch::Matchers::ContainsSubstring;
using engine::set_option;

TEST_CASE("Options are set by name in any case", "[options]")
{
    engine::Settings settings;
    set_option(settings, "move overhead", "50");
    set_option(settings, "uci_chess960", "TRUE");
    set_option(settings, "DEVICE", "My  GPU");
    CHECK(settings.move_overhead_ms == 50);
    CHECK(settings.chess960);
    CHECK(settings.device == "My  GPU");
    CHECK(set_option(settings, "clear hash", "") == engine::Action::clear_hash);
}

TEST_CASE("An emptied text option goes back to its default", "[options]")
{
    engine::Settings settings;
    set_option(settings, "Device", "cpu");
    set_option(settings, "Device", "");
    CHECK(settings.device == "auto");
}

TEST_CASE("A wrong name or value is refused and changes nothing", "[options]")
{
    engine::Settings settings;
    settings.hash_mib = 64;
    const std::string value = GENERATE("", "lots", "-1", "12 MB", "2000000", "99999999999999999999");
    CHECK_THROWS_WITH(set_option(settings, "hash", value), ContainsSubstring("Hash takes a whole number"));
    CHECK_THROWS_WITH(set_option(settings, "Ponder", value), ContainsSubstring("true or false"));
    CHECK_THROWS_WITH(set_option(settings, "Hashes", value), ContainsSubstring("no option 'Hashes'"));
    CHECK(settings.hash_mib == 64);
}

TEST_CASE("Every spin takes both ends of the range that it lists", "[options]")
{
    engine::Settings settings;
    const std::vector<Option> options = engine::describe_options(settings);
    for (std::size_t i = 0; i < options.size(); ++i) {
        if (options[i].type != Option::Type::spin)
            continue;
        for (const std::int64_t end : {options[i].lowest, options[i].highest}) {
            set_option(settings, options[i].name, std::to_string(end));
            CHECK(engine::describe_options(settings)[i].value == std::to_string(end));
        }
        CHECK_THROWS(set_option(settings, options[i].name, std::to_string(options[i].highest + 1)));
    }
}
