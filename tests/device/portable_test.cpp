// The portable build, on Oclgrind's simulated device. These tests are hidden: support/oclgrind.cmake runs them.
#include "device/kernels.hpp"
#include "device/searching.hpp"
#include "support/catch.hpp"
#include "support/scratch_file.hpp"

#include <cstdlib>

using namespace zugwarp;
using namespace zugwarp::testing;

namespace {

/// Oclgrind visits some nodes a second. Here only two pawns can move at first, so a few hundred nodes go deep, and
/// meet en passant, promotions, checks and mates.
device::Snapshot short_search(device::LaneBuild lanes, device::Method method, unsigned slice_nodes)
{
    device::Searcher& searcher = fresh_searcher(1, method);
    REQUIRE(searcher.lanes() == lanes);
    device::SearchLimits limits = to_nodes(300);
    limits.lines = 2;
    limits.slice_nodes = slice_nodes;
    return searcher.search(game_of("6bk/5p1p/5P1P/8/1p6/5p1p/P4P1P/6BK w - - 0 1"), limits);
}

/// Oclgrind replaces the real driver, so the one-lane build runs in another process and leaves its results here.
std::string reference_file(device::Method method)
{
    const char* path = std::getenv("ZUGWARP_REFERENCE");
    REQUIRE(path != nullptr);
    return std::string(path).append(to_string(method));
}

} // namespace

TEST_CASE("The one-lane build's short search goes beyond the first iterations", "[.reference]")
{
    const auto method = GENERATE(device::Method::alpha_beta, device::Method::best_first);
    const device::Snapshot snapshot = short_search(device::LaneBuild::one, method, 1000);
    CAPTURE(summary(snapshot));
    CHECK(snapshot.depth >= (method == device::Method::alpha_beta ? 4 : 2));
    std::ofstream(reference_file(method)) << summary(snapshot);
}

TEST_CASE("The portable build, in slices, searches the same tree as the one-lane build", "[.oclgrind]")
{
    const auto method = GENERATE(device::Method::alpha_beta, device::Method::best_first);
    CHECK(summary(short_search(device::LaneBuild::portable, method, 97)) == read_file(reference_file(method)));
}

TEST_CASE("The portable build's profile counts each node's stages, across slices", "[.oclgrind]")
{
    device::Searcher searcher(test_device(), device::LaneBuild::portable, {.workers = 2, .hash_mib = 1},
                              device::default_network(), device::Flavour{.is_profiled = true});
    device::SearchLimits limits = to_nodes(20);
    limits.slice_nodes = 7;
    const std::uint64_t nodes = searcher.search(game_of("7k/7p/8/8/8/8/P7/K7 w - - 0 1"), limits).nodes;
    const shared::Profile profile = searcher.take_profile();
    CHECK(nodes == 20);
    CHECK(profile.visits[shared::STAGE_KEYS] == nodes);
    CHECK(profile.visits[shared::STAGE_TABLE] == nodes);
    CHECK(searcher.take_profile().visits[shared::STAGE_KEYS] == 0);
}

TEST_CASE("The portable build works through a batch", "[.oclgrind]")
{
    const std::vector games{game_of("7k/7p/5K1P/8/8/8/8/R7 w - - 0 1"), game_of("7k/8/8/8/8/8/1q6/K7 w - - 0 1")};
    device::BatchSetup setup;
    setup.depth = setup.teams = 1;
    const auto answers = answers_to(games, setup);
    CHECK(answers[0].lines.at(0).mate_plies == 1);
    CHECK(answers[1].lines.at(0).pv == std::vector{chess::parse_uci(games[1].position(), "a1b2")});
}

TEST_CASE("The portable build counts castling, en passant and promotions", "[.oclgrind]")
{
    const chess::Position position = chess::parse_fen("r3k3/1P6/8/3pP3/8/8/1p6/4K2R w Kq d6 0 1");
    device::Searcher& searcher = fresh_searcher();
    REQUIRE(searcher.lanes() == device::LaneBuild::portable);
    const auto counts = searcher.perft(position, 2).value();
    CHECK(counts.size() == position.legal_moves().size());
    for (const auto& [move, leaves] : counts) {
        REQUIRE(position.is_legal(move));
        CHECK(leaves == position.after(move).legal_moves().size());
    }
}
