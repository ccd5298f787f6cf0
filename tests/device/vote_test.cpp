// Which line a team reports, from workers whose lines are made up.
#include "device/runtime/kernels.hpp"
#include "device/runtime/records.hpp"
#include "device/searching.hpp"
#include "device/staging.hpp"
#include "support/catch.hpp"

#include <array>
#include <random>

using namespace zugwarp;
using namespace zugwarp::testing;

namespace {

/// Every worker has searched 1,000 nodes.
struct Ballot {
    int move;
    int depth;
    int found_at; ///< Its nodes then.
    int score = 0;
    int is_lower_bound = 0;
    int serial = 0;
    int is_of_rest = 0; ///< A tree has found the move among the root's rest.
};

constexpr auto staging = R"(
WORKER_KERNEL void elect(global const int* ballots, global Root* root, global Worker* workers,
                         global const WorkerMemory* stacks, global Report* report)
{
    START_LANES(lanes);
    FOR_MY_SHARE (i, root->searchers.workers) {
        global const int* ballot = ballots + 7 * i;
        const Worker worker = {.serial = ballot[5], .nodes = 1000, .line_time = coarse_count(ballot[2]),
                               .line_task = ballot[6] ? TASK_OF_REST : 0,
                               .line = {ballot[1], 0, ballot[3], ballot[4], 1, {ballot[0]}}};
        workers[i] = worker;
    }
    lanes_sync();
    write_lines(lanes, root, workers, stacks, report);
})";

struct Outcome {
    int move;
    int line_depth;
    int shown_depth;

    bool operator==(const Outcome&) const = default;
};

Outcome elect(const std::vector<Ballot>& ballots, const shared::Searchers& searchers = device::default_searchers())
{
    const device::Kernels& kernels = fresh_searcher().kernels();
    const opencl::Queue& queue = kernels.queue();
    // Never destroyed, as the searchers are not.
    static const auto& programs =
        *new std::array{build_staged(kernels, staging), build_staged(kernels, staging, "-DBEST_FIRST")};
    const opencl::Program& program = programs.at(searchers.is_best_first);

    shared::Root root{};
    root.searchers = searchers;
    root.searchers.workers = static_cast<unsigned>(ballots.size());
    const auto root_buffer = queue.allocate(sizeof root);
    queue.write_record(root_buffer, root);
    const auto ballot_buffer = queue.allocate(std::span(ballots).size_bytes());
    queue.write(ballot_buffer, std::as_bytes(std::span(ballots)));
    const auto workers = queue.allocate(ballots.size() * kernels.sizes().worker);
    const auto first_stack = kernels.allocate(kernels.sizes().stack);
    const auto report_buffer = kernels.allocate(sizeof(shared::Report));
    kernels.launch(program.kernel("elect"), 1, ballot_buffer, root_buffer, workers, first_stack, report_buffer);
    const auto report = queue.read_record<shared::Report>(report_buffer);
    return {report.lines[0].moves[0], report.lines[0].depth, report.depth};
}

/// The first worker's line, and some alike of the others.
std::vector<Ballot> against(Ballot first, std::size_t count, Ballot other)
{
    std::vector<Ballot> ballots(count + 1, other);
    ballots.front() = first;
    return ballots;
}

constexpr Ballot old_and_deep{.move = 1, .depth = 20, .found_at = 700};
constexpr Ballot fresh_and_deep{.move = 1, .depth = 20, .found_at = 1000};
constexpr Ballot fresh_rival{.move = 2, .depth = 18, .found_at = 1000};
constexpr Outcome kept{1, 20, 20};
constexpr Outcome overruled{2, 18, 20};

} // namespace

TEST_CASE("Later lines outvote a deeper one, and the depth that is shown stays", "[vote][oclgrind]")
{
    CHECK(elect({old_and_deep, fresh_rival}) == overruled);
    CHECK(elect({fresh_and_deep, fresh_rival}) == kept);
    // Two plies are worth four votes, and a rival needs a quarter more.
    CHECK(elect(against(fresh_and_deep, 5, fresh_rival)) == kept);
    CHECK(elect(against(fresh_and_deep, 6, fresh_rival)) == overruled);
    CHECK(elect(against(fresh_and_deep, 40, {.move = 2, .depth = 19, .found_at = 700})) == kept);
}

TEST_CASE("Votes for different moves do not add up, and the winner shows its deepest line", "[vote][oclgrind]")
{
    auto ballots = against(fresh_and_deep, 4, fresh_rival);
    ballots.insert(ballots.end(), 4, {.move = 3, .depth = 18, .found_at = 999});
    CHECK(elect(ballots) == kept);
    ballots.push_back({.move = 2, .depth = 19, .found_at = 990});
    ballots.push_back({.move = 2, .depth = 20, .found_at = 100});
    CHECK(elect(ballots) == Outcome{2, 20, 20});
}

TEST_CASE("No vote overturns a proof, an unfinished iteration, a set of lines or a depth that was asked for", "[vote]")
{
    Ballot first = old_and_deep;
    shared::Searchers searchers = device::default_searchers();
    SECTION("A mate, or a verdict of the tablebases")
    {
        first.score = GENERATE(shared::SCORE_MATE - 9, +shared::SCORE_DECISIVE) * GENERATE(1, -1);
    }
    SECTION("A lower bound")
    {
        first.is_lower_bound = 1;
    }
    SECTION("Two lines")
    {
        searchers.lines = 2;
    }
    SECTION("A limit on the depth")
    {
        searchers.depth = 20;
    }
    CHECK(elect(against(first, 8, fresh_rival), searchers) == kept);
}

TEST_CASE("Only whole lines of this search have a vote", "[vote]")
{
    CHECK(elect({old_and_deep, {.move = 2, .depth = 18, .found_at = 1000, .serial = 7}}) == kept);
    CHECK(elect({old_and_deep, {.move = 2, .depth = 18, .found_at = 1000, .is_lower_bound = 1}}) == kept);
    CHECK(elect({{.move = 1, .depth = 2, .found_at = 9}, {.move = 2, .depth = 0, .found_at = 1000}}).move == 1);
}

TEST_CASE("A tree's helpers can outvote the root's own move, but not a proof or a move from its rest", "[vote]")
{
    shared::Searchers tree = device::default_searchers();
    tree.is_best_first = 1;
    constexpr Ballot lead{.move = 1, .depth = 12, .found_at = 0};
    constexpr Outcome of_tree{1, 12, 12};
    CHECK(elect({lead}, tree) == of_tree);
    CHECK(elect({lead, fresh_and_deep, fresh_rival}, tree) == of_tree);
    CHECK(elect({lead, old_and_deep, fresh_rival}, tree) == Outcome{2, 18, 12});
    CHECK(elect({{.move = 1, .depth = 12, .found_at = 0, .is_of_rest = 1}, fresh_rival}, tree) == of_tree);
    CHECK(elect({{.move = 1, .depth = 12, .found_at = 0, .score = shared::SCORE_DECISIVE}, fresh_rival}, tree) ==
          of_tree);
}

TEST_CASE("The votes of the largest team do not overflow", "[vote]")
{
    constexpr Ballot rival{.move = 2, .depth = 20, .found_at = 1000};
    CHECK(elect(against(fresh_and_deep, device::max_workers - 1, rival)).move == 2);
    auto ballots = against(fresh_and_deep, device::max_workers - 1, fresh_and_deep);
    ballots.back() = rival;
    CHECK(elect(ballots) == kept);
}

TEST_CASE("A vote never goes against one more line for the winner, whatever the workers' order", "[vote]")
{
    std::mt19937 random(GENERATE(range(0U, 30U)));
    std::vector<Ballot> ballots;
    for (int found_at = 900; found_at < 1000; found_at += 2)
        ballots.push_back({static_cast<int>(1 + random() % 2), static_cast<int>(14 + random() % 6), found_at});
    const Outcome outcome = elect(ballots);
    CHECK(outcome.shown_depth == std::ranges::max(ballots, {}, &Ballot::depth).depth);
    std::ranges::shuffle(ballots, random);
    CHECK(elect(ballots) == outcome);
    ballots.push_back({outcome.move, 14, 1000});
    CHECK(elect(ballots).move == outcome.move);
}
