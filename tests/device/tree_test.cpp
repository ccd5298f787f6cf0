// What only the best-first search does. search_test.cpp holds both searches to the rules and the limits.
#include "device/runtime/records.hpp"
#include "device/search/slices.hpp"
#include "device/searching.hpp"
#include "device/staging.hpp"
#include "support/catch.hpp"

using namespace zugwarp;
using namespace zugwarp::testing;
using device::Method;

namespace {

constexpr auto middlegame = "r1bq1rk1/ppp2ppp/5n2/2bp4/2NPP3/2P5/PP3PPP/RNBQK2R w KQ - 0 1";
// Many moves are about as good here, so the nodes spread over the tree, and no one line outruns the nominal depth.
constexpr auto quiet_middlegame = "2r2rk1/pp2qpp1/2n1bn1p/3p4/3N4/1QN1P1P1/PP3PBP/2RR2K1 b - - 4 17";
constexpr auto blocked_ending = "8/k7/3p4/p2P1p2/P2P1P2/8/8/K7 w - - 0 1"; // Only Kb1 wins, some 25 plies later.

struct MateSearch {
    bool ends_with_mate = false;
    unsigned quicker_mates = 0;
};

/// Searches in short slices, and checks the line of each mate that is reported on the way.
MateSearch check_mates(const char* fen, unsigned lines, std::uint64_t nodes)
{
    const chess::Game game = game_of(fen);
    device::SearchLimits limits = to_nodes(nodes);
    limits.lines = lines;
    limits.slice_nodes = 500;
    unsigned quicker_mates = 0;
    int known_plies = 0;
    const auto last = fresh_searcher(1, Method::best_first).search(game, limits, {}, [&](const auto& snapshot) {
        CAPTURE(fen, lines, summary(snapshot));
        if (snapshot.mate_plies) {
            CHECK(device::checked_line(game, snapshot).score.bound == Score::Bound::exact);
            const int plies = std::abs(*snapshot.mate_plies);
            quicker_mates += plies < known_plies ? 1U : 0U;
            known_plies = plies;
        }
        return Clock::time_point::max();
    });
    return {last.mate_plies.has_value(), quicker_mates};
}

/// A best-first team whose memory the test can change and read.
struct OpenTree {
    explicit OpenTree(unsigned workers) : workspace(kernels, {.workers = workers, .buckets = 1 << 14}) {}

    device::Snapshot search(const chess::Game& game, const device::SearchLimits& limits)
    {
        shared::Root root = device::root_of(game, limits, workspace.layout.workers);
        root.serial = root.age = ++serial;
        root.memory = memory;
        root.searchers.is_best_first = 1;
        kernels.queue().write_record(workspace.roots, root);
        return slices.run(workspace, root.searchers, nnue::Outcomes(game.position()), limits, {}, {});
    }

    const device::Kernels& kernels = fresh_searcher(1, Method::best_first).kernels();
    device::Workspace workspace;
    shared::Memory memory = workspace.memory(kernels, 0, 1, workspace.layout.workers);
    device::Slices slices{kernels};
    unsigned serial = 0;
};

constexpr auto show_ballots = R"(
WORKER_KERNEL void show_ballots(global const Worker* workers, global int* ballots)
{
    global const Worker* helper = workers + 1 + get_group_id(0);
    if (is_leader())
        vstore3((int3)(helper->line.depth, helper->line.moves[0], helper->line_time), get_group_id(0), ballots);
})";

struct TreeBallot {
    int depth;
    int move;
    int time;
};

/// What three helpers hold after a search in slices so short that each begins at the root.
std::array<TreeBallot, 3> helpers_ballots(const chess::Game& game, unsigned lines)
{
    std::array<TreeBallot, 3> ballots{};
    OpenTree tree(1 + ballots.size());
    device::SearchLimits limits = to_nodes(20'000);
    limits.lines = lines;
    limits.slice_nodes = 5;
    tree.search(game, limits);

    const device::Kernels& kernels = tree.kernels;
    const auto program = build_staged(kernels, show_ballots);
    const auto buffer = kernels.allocate(sizeof ballots);
    kernels.launch(program.kernel("show_ballots"), ballots.size(), tree.workspace.workers, buffer);
    return kernels.queue().read_record<decltype(ballots)>(buffer);
}

} // namespace

TEST_CASE("The tree below the moves that were played is kept", "[tree]")
{
    chess::Game game = game_of(quiet_middlegame);
    device::Searcher& searcher = fresh_searcher(1, Method::best_first);
    const auto before = searcher.search(game, to_nodes(200'000));
    game.play(before.pv.at(0));
    game.play(before.pv.at(1));

    constexpr int kept_depth = 8; // The nominal one of a sixteenth of those nodes.
    const auto after = searcher.search(game, to_nodes(200));
    CHECK(after.depth >= kept_depth);
    CHECK(after.pv.at(0) == before.pv.at(2));
    searcher.clear();
    CHECK(searcher.search(game, to_nodes(200)).depth < kept_depth);
}

TEST_CASE("A branch that has been split is still deepened, and that search outranks shallow leaves", "[tree]")
{
    const chess::Game game = game_of(blocked_ending);
    const auto won = fresh_searcher(1, Method::best_first).search(game, to_nodes(300'000));
    CHECK(won.depth >= 20); // The nominal depth is 13.
    CHECK(won.pv.at(0) == chess::parse_uci(game.position(), "a1b1"));
    CHECK(won.score > 100);
}

TEST_CASE("A full tree goes on to find what needs more depth, and makes room for the next search", "[tree]")
{
    OpenTree tree(1);
    tree.memory.tree_buckets = shared::BUCKETS_PER_TREE_SET; // Room for 16 branches.

    const chess::Game ending = game_of(blocked_ending);
    const auto won = tree.search(ending, to_nodes(3'000'000));
    CHECK(won.pv.at(0) == chess::parse_uci(ending.position(), "a1b1"));
    CHECK(won.score > 100);
    CHECK(tree.search(game_of(quiet_middlegame), to_nodes(20'000)).depth == 9);
}

TEST_CASE("The tree finds the mates of simple endings, each with a line that ends in it", "[tree][slow]")
{
    constexpr auto bishops = "k7/8/2K5/8/8/7p/7P/2B2B2 b - - 0 1";
    constexpr auto rook = "6k1/8/8/4K3/8/8/8/R7 b - - 0 1";
    CHECK(check_mates(bishops, 1, 600'000).ends_with_mate);
    CHECK(check_mates(bishops, 2, 1'600'000).ends_with_mate);
    CHECK(check_mates(rook, 1, 600'000).ends_with_mate);
}

// A line is at risk when a quicker mate is found below the branch that holds the first. Which of these endings see
// that depends on the network, so they are counted together.
TEST_CASE("Every mate that the tree reports has a line of its length that ends in it", "[tree][slow]")
{
    unsigned quicker_mates = 0;
    for (const char* fen :
         {"k7/8/2K5/8/8/8/8/2B2B2 b - - 0 1", "7k/8/5K2/8/8/8/8/2B2B2 b - - 0 1", "6k1/8/8/4K3/8/8/8/R7 b - - 0 1",
          "7k/8/8/4K3/8/8/8/1R6 b - - 0 1", "8/8/7k/8/8/4K3/8/Q7 b - - 0 1", "8/8/8/3k4/8/8/R7/R3K3 w - - 0 1"}) {
        for (const unsigned lines : {1U, 2U})
            quicker_mates += check_mates(fen, lines, 250'000).quicker_mates;
    }
    CHECK(quicker_mates > 0);
}

TEST_CASE("Each helper votes for a move of the root, unless there are several lines or it has found a mate", "[tree]")
{
    const chess::Game game = game_of(quiet_middlegame);
    for (const TreeBallot& ballot : helpers_ballots(game, 1)) {
        REQUIRE(ballot.depth > 0);
        CHECK(std::ranges::count(game.position().legal_moves(), device::decode_move(ballot.move)) == 1);
        CHECK(ballot.time > 0);
    }
    for (const TreeBallot& ballot : helpers_ballots(game, 2))
        CHECK(ballot.depth == 0);
    for (const TreeBallot& ballot : helpers_ballots(game_of("6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1"), 1))
        CHECK(ballot.depth == 0);
}

TEST_CASE("A plain search is alpha-beta's, in a best-first searcher too", "[tree]")
{
    device::SearchLimits limits = to_nodes(1000);
    limits.is_plain = true;
    const auto result = [&](Method method) {
        return summary(fresh_searcher(4, method).search(game_of(middlegame), limits));
    };
    CHECK(result(Method::best_first) == result(Method::alpha_beta));
}

TEST_CASE("The tree has a move to play as soon as alpha-beta has, before the first ply is finished", "[tree]")
{
    device::SearchLimits limits = to_depth(1);
    limits.lines = GENERATE(1, 3);
    limits.slice_nodes = 1;
    const auto first_answer = [&](Method method) {
        device::Snapshot first;
        fresh_searcher(1, method).search(game_of(middlegame), limits, {}, [&](const device::Snapshot& snapshot) {
            if (first.pv.empty())
                first = snapshot;
            return limits.deadline;
        });
        return first;
    };
    const device::Snapshot answer = first_answer(Method::best_first);
    CHECK(answer.is_lower_bound);
    CHECK(summary(answer) == summary(first_answer(Method::alpha_beta)));
}

TEST_CASE("A batch's best-first answer does not depend on what its team searched before", "[tree]")
{
    const std::vector games{game_of(middlegame), game_of(middlegame, "d4c5"), game_of(middlegame)};
    device::BatchSetup setup;
    setup.nodes = 20'000;
    setup.teams = 1;
    setup.method = Method::best_first;
    const auto answers = answers_to(games, setup);
    CHECK(answers[0].lines.at(0).pv == answers[2].lines.at(0).pv);
    CHECK(answers[0].lines.at(0).score == answers[2].lines.at(0).score);
    setup.method = Method::alpha_beta;
    CHECK(answers_to(games, setup)[0].lines.at(0).pv != answers[0].lines.at(0).pv);
}
