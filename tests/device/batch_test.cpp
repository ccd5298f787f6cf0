#include "device/search/batch.hpp"
#include "device/searching.hpp"
#include "support/catch.hpp"

#include <random>

using namespace std::chrono_literals;
using namespace zugwarp;
using namespace zugwarp::testing;

namespace {

/// The positions along a seeded random game.
std::vector<chess::Game> random_games(std::size_t count)
{
    std::mt19937 random(count);
    std::vector<chess::Game> games;
    for (chess::Game game; games.size() < count;) {
        const auto moves = game.position().legal_moves();
        game.play(moves[random() % moves.size()]);
        if (game.outcome())
            game = chess::Game();
        games.push_back(game);
    }
    return games;
}

} // namespace

TEST_CASE("An answer depends on no other position, nor on the number of teams", "[batch]")
{
    auto games = random_games(300); // More than the queue holds.
    device::BatchSetup setup;
    setup.lines = GENERATE(1, 2);
    setup.nodes = 300;
    const auto forward = answers_to(games, setup);
    setup.teams = 1;
    std::ranges::reverse(games);
    const auto backward = answers_to(games, setup);
    for (std::size_t i = 0; i < games.size(); ++i) {
        CAPTURE(i, chess::to_fen(games[i].position()));
        REQUIRE(backward[i].lines.size() ==
                std::min<std::size_t>(setup.lines, games[i].position().legal_moves().size()));
        REQUIRE(backward[i].lines == forward[games.size() - 1 - i].lines);
        REQUIRE(backward[i].nodes == forward[games.size() - 1 - i].nodes);
    }
}

TEST_CASE("A batch's answer is that of a fresh search with a table of the same size", "[batch]")
{
    const auto games = random_games(6);
    device::BatchSetup setup;
    setup.depth = 7;
    setup.hash_mib = 1;
    const auto answers = answers_to(games, setup);
    for (std::size_t i = 0; i < games.size(); ++i) {
        const device::Snapshot alone = fresh_searcher().search(games[i], to_depth(7));
        CHECK(answers[i].lines.at(0) == alone);
        CHECK(answers[i].nodes == alone.nodes);
    }
}

TEST_CASE("A lesser search among a batch's own gets the answer of a batch of its kind", "[batch]")
{
    const auto games = random_games(8);
    device::BatchSetup lesser;
    lesser.nodes = 4000; // Enough to fill its table, so a larger one would change the answers.
    lesser.method = GENERATE(device::Method::alpha_beta, device::Method::best_first);
    device::BatchSetup greater = lesser;
    greater.nodes = 20'000;
    const std::array expected{answers_to(games, lesser), answers_to(games, greater)};

    device::Batch batch(test_device(), device::lane_builds(test_device()).front(), greater, test_network());
    for (std::size_t added = 0, answered = 0; answered < games.size();) {
        for (; added < games.size() && batch.room() > 0; ++added)
            batch.add(added, games[added], added % 2 == 0 ? lesser : greater);
        for (const device::Answer& answer : batch.collect()) {
            CAPTURE(answer.id);
            CHECK(answer.lines == expected.at(answer.id % 2)[answer.id].lines);
            CHECK(answer.nodes == expected.at(answer.id % 2)[answer.id].nodes);
            ++answered;
        }
    }
}

TEST_CASE("Teams that run out of time still give whole sets of legal lines", "[batch]")
{
    const auto games = random_games(10);
    device::BatchSetup setup;
    setup.time = 1ns * GENERATE(1, 5'000'000);
    setup.lines = 3;
    setup.team_size = GENERATE(3, 6); // The larger shares out its lines.
    const auto answers = answers_to(games, setup);
    for (std::size_t i = 0; i < games.size(); ++i)
        check_lines(games[i], answers[i].lines, setup.lines);
}

TEST_CASE("Teams that share out their lines give each position a whole set of its own", "[batch]")
{
    const auto games = random_games(40);
    device::BatchSetup setup;
    setup.lines = GENERATE(2, 3);
    setup.team_size = 8;
    setup.nodes = 8000;
    const auto answers = answers_to(games, setup);
    for (std::size_t i = 0; i < games.size(); ++i) {
        CAPTURE(i, chess::to_fen(games[i].position()));
        check_lines(games[i], answers[i].lines, setup.lines);
    }
}
