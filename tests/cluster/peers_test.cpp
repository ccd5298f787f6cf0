// Rank 0's side of a search against another rank's, with a real device behind that.
#include "engine/devices/device_request.hpp"
#include "engine/team/peers.hpp"
#include "engine/team/serve.hpp"

#include "cluster/thread_ranks.hpp"
#include "device/searching.hpp"
#include "support/catch.hpp"

namespace zugwarp::testing {
namespace {

using Parcel = std::vector<device::SharedEntry>;

/// Gives the member `gift` once, and returns all that it sends in a search that lasts for so many more reports.
Parcel trade(const engine::Member& member, const chess::Game& game, Parcel gift, int reports, unsigned depth = 0)
{
    Parcel sent;
    device::SearchLimits limits;
    limits.courier = {[&](const Parcel& entries) { sent.insert(sent.end(), entries.begin(), entries.end()); },
                      [&] { return std::exchange(gift, {}); }};
    const auto count = [&](const device::Snapshot& snapshot) {
        reports -= snapshot.depth >= depth ? 1 : 0;
        return Clock::time_point::max();
    };
    member.search(game, limits, {}, count, [&] { return reports <= 0; });
    return sent;
}

std::uint64_t nodes_to_depth(const engine::Member& member, unsigned depth)
{
    std::uint64_t nodes = 0;
    const auto note = [&](const device::Snapshot& snapshot) {
        nodes = snapshot.nodes;
        return Clock::time_point::max();
    };
    member.search(chess::Game(), to_depth(depth), {}, note, [] { return false; });
    return nodes;
}

TEST_CASE("A rank sends its deep entries, and profits from those that it is sent", "[several]")
{
    // The clock decides what the searches between leave behind. Near the entries' own depth, that moves the count of
    // nodes more than they do.
    constexpr unsigned shallow = 6;
    Parcel entries;
    std::uint64_t unaided = 0;
    std::uint64_t aided = 0;
    const auto outcomes = on_ranks(2, [&](cluster::Ranks& ranks) {
        if (ranks.rank() != 0)
            engine::serve_searches(ranks, {{"Device", "cpu"}}, {});
        engine::Notifier notifier({});
        engine::Peers peers(ranks, notifier);
        peers.prepare({{"Workers", "1"}, {"Hash", "4"}});
        peers.await(engine::network_checksum({}));
        const engine::Member member = peers.members().at(0);

        unaided = nodes_to_depth(member, shallow);
        peers.clear();
        entries = trade(member, chess::Game(), {}, 20, 17);
        peers.clear();
        trade(member, game_of("r3k3/pp6/8/8/8/8/6PP/4K2R w - - 0 1"), entries, 20);
        aided = nodes_to_depth(member, shallow);
        return "done";
    });
    REQUIRE(outcomes == std::vector<std::string>{"done", "ended"});
    REQUIRE(entries.size() > 100);
    CHECK(std::ranges::min(entries, {}, &device::SharedEntry::depth).depth() >= device::least_shared_depth);
    CHECK(aided < unaided * 2 / 3);
}

} // namespace
} // namespace zugwarp::testing
