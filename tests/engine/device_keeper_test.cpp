#include "device/searching.hpp"
#include "engine/devices/device_keeper.hpp"
#include "support/catch.hpp"

using namespace zugwarp;
using namespace zugwarp::testing;

namespace {

bool holds_entries(engine::DeviceThread& device)
{
    return !device.export_entries(0).empty();
}

} // namespace

TEST_CASE("The keeper sets up each device that it can, and only the one that fails is set up again", "[keeper]")
{
    std::vector<std::string> messages;
    Listener listener;
    listener.on_message = [&](const Message& message) { messages.push_back(message.text); };
    engine::Notifier notifier(listener);
    engine::DeviceKeeper keeper(notifier);

    keeper.prepare({{"cpu", "no such device", "cpu"}, {.workers = 1, .hash_mib = 1}, nullptr});
    keeper.work().wait_until_idle();
    REQUIRE(keeper.devices().size() == 2);
    REQUIRE(messages.size() == 1);
    CHECK(messages.front().starts_with("no device matches"));

    for (engine::DeviceThread* device : keeper.devices()) {
        CHECK_FALSE(holds_entries(*device));
        device->adjust([](device::Searcher& searcher) { searcher.search(chess::Game(), to_depth(4)); });
    }
    keeper.recover_from(std::runtime_error("lost"), *keeper.devices().back());
    keeper.work().wait_until_idle();
    REQUIRE(keeper.devices().size() == 2);
    CHECK(holds_entries(*keeper.devices().front()));
    CHECK_FALSE(holds_entries(*keeper.devices().back()));
}
