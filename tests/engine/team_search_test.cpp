// Several devices as one, with scripts in place of the devices.
#include "engine/team/messages.hpp"
#include "engine/team/post_office.hpp"
#include "engine/team/team.hpp"

#include "device/searching.hpp"
#include "support/catch.hpp"

#include <latch>
#include <random>

using namespace zugwarp;
using namespace zugwarp::testing;
using device::SearchLimits;
using device::Snapshot;

namespace {

using Script = std::function<void(const SearchLimits&, const std::stop_token&, const device::Monitor&)>;

engine::Member member(unsigned workers, const Script& script)
{
    return {{0, 0, "made up", workers, 0},
            1,
            [script](const auto& /*game*/, const auto& limits, const auto& stop, const auto& monitor,
                     const auto& /*is_due*/) { script(limits, stop, monitor); }};
}

Snapshot line(const char* move, unsigned depth, std::optional<int> mate_plies = {}, bool is_lower_bound = false)
{
    Snapshot snapshot;
    snapshot.pv = {chess::parse_uci(chess::Position(), move)};
    snapshot.depth = depth;
    snapshot.mate_plies = mate_plies;
    snapshot.is_lower_bound = is_lower_bound;
    snapshot.nodes = 100;
    return snapshot;
}

Script showing(const Snapshot& snapshot)
{
    return [snapshot](const auto& /*limits*/, const auto& /*stop*/, const auto& monitor) { monitor(snapshot); };
}

void wait_for_stop(const SearchLimits& /*limits*/, const std::stop_token& stop, const device::Monitor& /*monitor*/)
{
    opencl::sleep_until(Clock::now() + std::chrono::minutes(1), stop);
    if (!stop.stop_requested())
        throw std::runtime_error("nothing stopped this device");
}

Snapshot search(std::span<engine::Member> members, const SearchLimits& limits = {})
{
    Snapshot last;
    const auto keep = [&](const Snapshot& snapshot) {
        last = snapshot;
        return Clock::time_point::max();
    };
    engine::search_together(members, chess::Game(), limits, {}, keep, [] { return false; });
    return last;
}

std::vector<device::SharedEntry> entries_of_depth(unsigned depth, std::size_t count)
{
    return std::vector<device::SharedEntry>(count, {{1, 2, 3, depth}});
}

} // namespace

TEST_CASE("Of several devices' lines a mate counts first, and then the deepest", "[several]")
{
    const auto [better, worse] = GENERATE(table<Snapshot, Snapshot>({
        {line("e2e4", 12), line("d2d4", 11)},
        {line("e2e4", 12), line("d2d4", 12, {}, true)},
        {line("e2e4", 12, {}, true), line("d2d4", 11)},
        {line("e2e4", 5, 7), line("d2d4", 30)},
        {line("e2e4", 5, 3), line("d2d4", 30, 7)},
        {line("e2e4", 5, 7), line("d2d4", 5, 3, true)},
        {line("e2e4", 9, -6), line("d2d4", 30)},
        {line("e2e4", 1), Snapshot{{}, {}, 100}},
    }));
    std::array members{member(1, showing(better)), member(1, showing(worse))};
    if (GENERATE(false, true))
        std::swap(members[0], members[1]);
    const Snapshot joined = search(members);
    CHECK(joined.pv == better.pv);
    CHECK(joined.nodes == 200);
}

TEST_CASE("Devices share a limit on nodes by their workers, whose numbers do not overlap", "[several]")
{
    std::mt19937 dice(1);
    for (int round = 0; round < 200; ++round) {
        const std::uint64_t nodes = 1 + dice() % (1U << dice() % 28);
        std::array<std::optional<SearchLimits>, 4> given;
        std::vector<engine::Member> members;
        members.reserve(given.size());
        for (auto& limits : given)
            members.push_back(member(1 + dice() % 500, [&limits](const auto& own, auto&&...) { limits = own; }));
        search(members, to_nodes(nodes));

        std::uint64_t total = 0;
        unsigned next_worker = 0;
        for (std::size_t i = 0; i < given.size(); ++i) {
            REQUIRE(given.at(i).has_value() == members[i].took_part);
            if (const auto& limits = given.at(i)) {
                total += limits->nodes.value_or(0);
                CHECK(limits->first_worker == std::exchange(next_worker, next_worker + members[i].share.workers));
                CHECK((i == 0 || nodes >= 4096));
            }
        }
        CHECK(total == nodes);
    }
}

TEST_CASE("The lead's last depth ends every device's search", "[several]")
{
    Snapshot last = line("e2e4", 5);
    last.finished = true;
    std::array members{member(1, showing(last)), member(1, wait_for_stop)};
    search(members, to_depth(5));
    CHECK_FALSE(members[1].failure);
}

TEST_CASE("A plain search is the first device's alone", "[several]")
{
    SearchLimits limits;
    limits.is_plain = true;
    std::array members{member(1, showing(line("e2e4", 1))), member(1, showing(line("d2d4", 9)))};
    CHECK(search(members, limits).depth == 1);
}

TEST_CASE("The others go on when the lead fails", "[several]")
{
    std::array members{member(1, [](auto&&...) { throw std::runtime_error("lost"); }),
                       member(1, showing(line("d2d4", 9)))};
    CHECK(search(members).depth == 9);
    CHECK(members[0].failure == "lost");
    CHECK_FALSE(members[1].failure);
}

TEST_CASE("A device gets the others' entries, and not its own", "[several]")
{
    std::latch all_sent(3);
    std::array<unsigned, 3> depths_received{};
    std::vector<engine::Member> members;
    for (unsigned i = 0; i < 3; ++i) {
        members.push_back(member(1, [&, i](const SearchLimits& limits, auto&&...) {
            const device::Courier courier = limits.courier.value_or(device::Courier{});
            courier.send(entries_of_depth(4U << i, 1));
            all_sent.arrive_and_wait();
            for (const device::SharedEntry& entry : courier.receive())
                depths_received.at(i) += entry.depth();
        }));
    }
    search(members);
    CHECK(depths_received == std::array<unsigned, 3>{8 + 16, 4 + 16, 4 + 8});
}

TEST_CASE("Of more entries than a device takes, the deepest arrive", "[several]")
{
    engine::PostOffice office(2);
    for (const unsigned depth : {5, 9, 4, 6, 4, 5, 4})
        office.post(0, entries_of_depth(depth, device::most_arrivals));
    const std::vector<device::SharedEntry> entries = office.fetch(1);
    CHECK(std::ranges::count(entries, 9U, &device::SharedEntry::depth) == std::ssize(entries));
    CHECK(entries.size() == device::most_arrivals);
    CHECK(office.fetch(1).empty());
}

TEST_CASE("A task reaches another rank with all of the game that could repeat", "[several]")
{
    std::mt19937 dice(2);
    chess::Game game = game_of("bqnr1krb/pp1pp1pp/3n4/2p1Pp2/8/1P4P1/P1PP1P1P/BQNRNKRB w GDgd f6 0 5");
    for (int ply = 0; ply < 300 && !game.outcome(); ++ply) {
        const auto task = cluster::unpack<engine::Task>(cluster::pack(engine::to_task(game, to_depth(7))));
        const chess::Game there = engine::game_of(task);
        REQUIRE(there.position() == game.position());
        REQUIRE(std::ranges::equal(there.reversible_history(), game.reversible_history()));
        REQUIRE(task.limits.depth == 7);
        const auto moves = game.position().legal_moves();
        game.play(moves[dice() % moves.size()]);
    }
}
