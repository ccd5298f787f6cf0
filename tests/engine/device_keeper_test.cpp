#include "device/searching.hpp"
#include "engine/devices/device_keeper.hpp"
#include "support/catch.hpp"

using namespace zugwarp;
using namespace zugwarp::testing;

namespace {

bool holds_entries(const engine::ReadyDevice& device)
{
    return !device.thread->export_entries(0).empty();
}

} // namespace

TEST_CASE("The keeper sets up each device of a list, and only the one that fails is set up again", "[keeper]")
{
    std::vector<std::string> messages;
    Listener listener;
    listener.on_message = [&](const Message& message) { messages.push_back(message.text); };
    engine::Notifier notifier(listener);
    engine::DeviceKeeper keeper(notifier);

    keeper.prepare({"0, 0", {.workers = 1, .hash_mib = 1}, nullptr});
    keeper.work().wait_until_idle();
    REQUIRE(keeper.devices().size() == 2);
    CHECK(messages.empty());

    for (const engine::ReadyDevice& device : keeper.devices()) {
        CHECK_FALSE(holds_entries(device));
        device.thread->adjust([](device::Searcher& searcher) { searcher.search(chess::Game(), to_depth(4)); });
    }
    keeper.recover_from("lost", *keeper.devices().back().thread);
    keeper.work().wait_until_idle();
    REQUIRE(keeper.devices().size() == 2);
    CHECK(holds_entries(keeper.devices().front()));
    CHECK_FALSE(holds_entries(keeper.devices().back()));
}
