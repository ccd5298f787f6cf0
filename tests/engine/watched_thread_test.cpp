#include "engine/devices/watched_thread.hpp"

#include "support/catch.hpp"

using namespace std::chrono_literals;
using zugwarp::engine::Hang;
using zugwarp::engine::WatchedThread;

TEST_CASE("watched work gives its result or its exception")
{
    WatchedThread thread;
    CHECK(*thread.run(1h, [] { return std::make_unique<int>(7); }) == 7);
    CHECK_THROWS_AS(thread.run(1h, [] { throw std::out_of_range("from the work"); }), std::out_of_range);
    CHECK_FALSE(thread.has_hung());
}

TEST_CASE("work that hangs is left behind, and may end after its owner has gone")
{
    std::promise<void> wake;
    const auto ended = std::make_shared<std::promise<void>>();
    const auto stuck = [woken = wake.get_future().share(), ended] {
        woken.wait();
        ended->set_value();
    };
    CHECK_THROWS_AS(WatchedThread().run(0s, stuck), Hang);
    wake.set_value();
    CHECK(ended->get_future().wait_for(1min) == std::future_status::ready);
}

TEST_CASE("a wait that is called off is no hang")
{
    std::promise<void> wake;
    WatchedThread thread;
    const auto result = thread.post([woken = wake.get_future().share()] { woken.wait(); });
    CHECK_FALSE(thread.wait(result, 1h, [] { return true; }));
    CHECK_FALSE(thread.has_hung());
    wake.set_value();
}
