#include "analysis/window.hpp"
#include "formats/move_reader.hpp"
#include "support/catch.hpp"
#include "support/made_up_answers.hpp"

#include <random>
#include <thread>

using namespace zugwarp;
using namespace zugwarp::analysis;
using namespace zugwarp::testing;
using namespace std::chrono_literals;
using Catch::Matchers::ContainsSubstring;

namespace {

struct Verdict {
    std::string best; ///< Empty if there is no legal move.
    int score = 0;    ///< On the review's scale.
    std::optional<int> mate_plies{};
};

Review review_with(const Record& record, const std::vector<Verdict>& verdicts)
{
    std::vector<device::Answer> answers(record.positions());
    record.visit_positions(0, record.positions(), [&](std::size_t ply, const chess::Game& game) {
        const Verdict& verdict = verdicts.at(ply);
        if (verdict.best.empty())
            return;
        device::Variation& line = answers[ply].lines.emplace_back();
        line.score = ReviewScale(game.position()).to_engine(verdict.score);
        line.mate_plies = verdict.mate_plies;
        line.pv = {formats::read_move(game.position(), verdict.best)};
    });
    return review(record, {answers});
}

} // namespace

TEST_CASE("A move is judged by what it gives away", "[analysis]")
{
    const auto [before, after, judgement] = GENERATE(table<int, int, Judgement>({
        {20, -25, Judgement::none},
        {20, -40, Judgement::inaccuracy},
        {20, -100, Judgement::mistake},
        {20, -155, Judgement::blunder},
        {1200, 800, Judgement::none},
        {-900, -1500, Judgement::none},
        {-100, 100, Judgement::none},
    }));
    const Record record = records_of("1. a4 *").at(0);
    CHECK(review_with(record, {{"e4", before}, {"e5", -after}}).steps[0].judgement == judgement);
    CHECK(review_with(record, {{"a4", before}, {"e5", -after}}).steps[0].judgement == Judgement::none);
}

TEST_CASE("A judged move gets both its lines, and a mate ends the evaluations", "[analysis]")
{
    const Record record = records_of("1. f3 e5 2. g4 Qh4# 0-1").at(0);
    const Review reviewed = review_with(record, {{"f3", 0}, {"e5", 0}, {"e4", 0}, {"Qh4", 0, 1}, {}});
    // The moves have 100 and 10.85, with weights of 0.5 and 12. So the means are 14.42 and 19.58.
    CHECK(*reviewed.sides[0].accuracy == Catch::Approx(17.0).margin(0.02));
    CHECK(reviewed.sides[1].accuracy == 100);

    std::string pgn;
    make_pgn_format(settings)->write(pgn, reviewed);
    std::ranges::replace(pgn, '\n', ' ');
    CHECK_THAT(pgn,
               ContainsSubstring(
                   "2. g4 $4 { [%eval #-1] } ( 2. e4 { [%eval 0.00] } ) ( 2. g4 { [%eval #-1] The move played allows a "
                   "mate in 1. } 2... Qh4# ) 2... Qh4# { [%eval #0] } 0-1"));
}

TEST_CASE("A second analysis replaces the verdicts of the first, and keeps a person's", "[analysis]")
{
    const auto format = make_pgn_format(settings);
    const auto analysed = [&](const std::string& pgn, int second_score) {
        const Record record = records_of(pgn).at(0);
        std::string text;
        format->write(text, review_with(record, {{"e4", 0}, {"e5", second_score}}));
        return text;
    };
    const std::string game = GENERATE("1. f3 *", "1. f3! *", "1. f3? {weak} (1. e4 {best}) *", "1. f3 $14 (1. e4) *");
    const int first = GENERATE(0, 60, 120, 300);
    const int second = GENERATE(0, 60, 120, 300);
    CHECK(analysed(analysed(game, first), second) == analysed(game, second));
    std::string praised = analysed("1. f3! *", 300);
    std::ranges::replace(praised, '\n', ' ');
    CHECK_THAT(praised, ContainsSubstring("} ( 1. e4 { [%eval 0.00] The move played is a blunder. } )"));
    CHECK_THAT(praised, !ContainsSubstring("$4"));
}

TEST_CASE("Letting a win go by a repetition or a missed mate is marked", "[analysis]")
{
    const Record repeats = records_of("1. Nf3 Nf6 2. Ng1 Ng8 3. Nf3 Nf6 4. Ng1 Ng8 1/2-1/2").at(0);
    std::vector<Verdict> verdicts(9, {"e4", -500});
    for (std::size_t ply = 1; ply < verdicts.size(); ply += 2)
        verdicts[ply] = {"e5", 500};
    CHECK(review_with(repeats, verdicts).sides[1].counts == std::array<unsigned, 4>{3, 0, 0, 1});

    const Record dawdles = records_of("[FEN \"k7/8/1K6/8/8/8/8/7R w - - 0 1\"] 1. Rh2 *").at(0);
    CHECK(review_with(dawdles, {{"Rh8", 0, 1}, {"Kb8", -2000}}).steps[0].judgement == Judgement::inaccuracy);
}

TEST_CASE("A problem is solved only if all that it asks for holds", "[analysis]")
{
    const auto [task, mate_plies, solved] = GENERATE(table<std::string, int, bool>({
        {"bm Rh7 Rh8", 3, true},
        {"bm Rh7", 3, false},
        {"am Rh7", 3, true},
        {"am Rh8", 3, false},
        {"dm 2", 3, true},
        {"dm 3", 3, true},
        {"dm 1", 3, false},
        {"bm Rh7; dm 2", 3, false},
        {"bm #-2", -4, true},
        {"bm #-2", 3, false},
        {"dm 2", -4, false},
    }));
    const Record record = records_of("k7/8/8/8/8/8/8/K6R w - - " + task).at(0);
    CHECK(review_with(record, {{"Rh8", 0, mate_plies}}).mark.solved == solved);
}

TEST_CASE("The window gives records back in order, and holds no more than it may", "[analysis]")
{
    constexpr std::size_t capacity = 40;
    std::mt19937 random(GENERATE(1U, 2U));
    std::string games;
    for (int game = 0; game < 300; ++game)
        games += std::array{"1. e4 e5 2. d4 d5 *\n", "1. e5 *\n", "1. c4 *\n"}.at(random() % 3);

    Window window(capacity, false);
    const std::jthread reader([&] {
        for (Record& record : records_of(games))
            window.push(std::move(record));
        window.end_input();
    });
    std::vector<device::Answer> held;
    std::uint64_t records = 0;
    std::uint64_t positions = 0;
    bool is_sound = true;
    while (const auto jobs = window.take(0ms)) {
        for (const Job& job : *jobs) {
            is_sound &= job.record.number == ++records;
            positions += job.searches.first.size();
            for (std::size_t ply = 0; ply < job.searches.first.size(); ++ply)
                is_sound &= job.searches.first[ply].nodes == 100 * records + ply;
        }
        is_sound &= window.flow().positions_read - positions < capacity + 5;
        for (const Chunk& chunk : window.deal(random() % 8))
            for (std::size_t ply = chunk.first_ply; ply < chunk.end_ply; ++ply)
                held.push_back({chunk.base_id + ply, {}, 100 * chunk.record->number + ply});
        std::ranges::shuffle(held, random);
        for (std::size_t count = random() % 4; count > 0 && !held.empty(); --count, held.pop_back())
            window.accept({held.back()});
    }
    CHECK(is_sound);
    CHECK(records == 300);
}

TEST_CASE("A device's failure reaches the writer", "[analysis]")
{
    Window window(10, true);
    window.close(std::make_exception_ptr(opencl::Error("lost")));
    CHECK_FALSE(window.push({}));
    CHECK_THROWS_WITH(window.take(0ms), "lost");
}
