#include "analysis/resume/result_file.hpp"
#include "support/catch.hpp"
#include "support/made_up_answers.hpp"
#include "support/scratch_file.hpp"

#include <fmt/core.h>

using namespace zugwarp;
using namespace zugwarp::analysis;
using namespace zugwarp::testing;
using Catch::Matchers::ContainsSubstring;

namespace {

enum { text, jsonl, csv, epd, pgn, json, html, format_count };

std::unique_ptr<Format> format_number(int number, const std::string& with = settings)
{
    std::array formats{make_text_format(with, 2),
                       make_jsonl_format(with, 2),
                       make_csv_format(with, 2),
                       make_epd_format(with),
                       make_pgn_format(with),
                       make_json_format(with, 2),
                       make_report_format(with, {"title", "limits"})};
    return std::move(formats.at(number));
}

/// The output up to the end of each good record, without the footer.
std::vector<std::string> stages_of(const Format& format, const std::string& input)
{
    std::vector<std::string> stages{format.header()};
    for (const Record& record : records_of(input)) {
        if (record.positions() == 0)
            continue;
        std::string entries = written(format, record);
        if (stages.size() == 1)
            format.make_first(entries);
        stages.push_back(stages.back() + entries);
    }
    return stages;
}

/// Resumes, and ends the file with what was kept.
Totals resume(const ScratchFile& file, Format& format, const std::string& input)
{
    std::deque<ResultFile> files;
    files.emplace_back(file.path, format);
    const Totals totals = ResultFile::resume(files, false, *input_of(input), [](const std::string&) {});
    files.front().open();
    files.front().finish(true);
    return totals;
}

void expect_refusal(int number, const std::string& output, const std::string& input, const std::string& cause)
{
    const ScratchFile file;
    file.write(output);
    CAPTURE(number, output);
    CHECK_THROWS_WITH(resume(file, *format_number(number), input),
                      ContainsSubstring("cannot resume") && ContainsSubstring(cause));
    CHECK(file.read() == output);
}

std::string replaced(std::string whole, const std::string& part, const std::string& other)
{
    return whole.replace(whole.rfind(part), part.size(), other);
}

constexpr auto two_games = "[White \"A\"]\n1. f3 {a\n\nnoté} e5 2. g4! Qh4 *\n\n1. e5 *\n\n"
                           "[FEN \"k7/8/8/8/8/8/8/KQ6 w - - 0 1\"]\n1. Qb6 1/2-1/2";
constexpr auto two_problems =
    "k7/8/8/8/8/8/8/KR6 w - - am Rb7; c0 \"Rb7=9, Ka2=4\";\nk7/8/1Q6/8/8/8/8/K7 b - - bm #-1;";

} // namespace

TEST_CASE("A file cut at any byte resumes after its last whole record", "[resume]")
{
    const int number = GENERATE(range<int>(0, format_count));
    const std::string input = GENERATE(two_games, two_problems);
    const auto format = format_number(number);
    const std::vector<std::string> stages = stages_of(*format, input);
    const std::string whole = stages.at(2) + format->footer();

    const ScratchFile file;
    const std::size_t spare = number == pgn ? 2 : 0; // A game is whole without the line ends after it.
    for (std::size_t cut = stages[0].size() - std::min<std::size_t>(stages[0].size(), 2); cut <= whole.size(); ++cut) {
        CAPTURE(number, whole.substr(0, cut).substr(number == html ? std::min(cut, stages[0].size()) : 0));
        file.write(whole.substr(0, cut));
        const Totals totals = resume(file, *format, input);
        const std::size_t records =
            (cut + spare >= stages[1].size() ? 1 : 0) + (cut + spare >= stages[2].size() ? 1 : 0);
        const std::uint64_t solved = input == two_problems && records > 0 ? 1 : 0;
        REQUIRE(std::tuple(totals.records, totals.solved, totals.points) == std::tuple(records, solved, 4 * solved));
        REQUIRE(file.read() == stages[records] + format->footer());
    }
}

TEST_CASE("A file of another input or format is not resumed, and is left as it is", "[resume]")
{
    const int number = GENERATE(range<int>(0, format_count));
    const auto format = format_number(number);
    expect_refusal(number, "my notes", two_games, "my notes");
    expect_refusal(number, two_games, two_games, "");
    expect_refusal(number, two_problems, two_problems, "");
    expect_refusal(number, stages_of(*format_number((number + 1) % format_count), two_games).at(1), two_games, "");
    expect_refusal(number, stages_of(*format, two_games).at(2) + "more", two_games, "more");
}

TEST_CASE("A record of other moves is not kept", "[resume]")
{
    const int number = GENERATE(range<int>(0, format_count));
    const auto [earlier, present] = GENERATE(table<std::string, std::string>({
        {"1. e4 e5 *", "1. e4 c5 *"},
        {"1. e4 *", "1. e4 e5 *"},
        {"1. e4 e5 *", "1. e4 *"},
        {"1. Nf3 Nf6 2. Nc3 Nc6 *", "1. Nc3 Nc6 2. Nf3 Nf6 *"},
        {"[FEN \"4k3/8/8/8/8/8/8/R3K2R w KQ\"] 1. O-O-O *", "[FEN \"4k3/8/8/8/8/8/8/R3K2R w KQ\"] 1. O-O *"},
        {"[FEN \"4k3/8/8/8/8/8/8/R3K3 w\"] 1. Ra2 *", "[FEN \"5k2/8/8/8/8/8/8/R3K3 w\"] 1. Ra2 *"},
    }));
    expect_refusal(number, stages_of(*format_number(number), earlier).at(1), present, "record 1 differs");
}

TEST_CASE("A record of other settings is not kept, and the message names them", "[resume]")
{
    const int number = GENERATE(range<int>(0, format_count));
    const auto [earlier, cause] = GENERATE(table<std::string, std::string>({
        {"network=0123abcd nodes=100", "with nodes=100, and this run has nodes=1000"},
        {"network=ffffffff nodes=1000", "network=ffffffff"},
        {"network=0123abcd nodes=1000 multipv=2", "with multipv=2, which this run lacks"},
    }));
    const std::string input = GENERATE(two_games, two_problems);
    expect_refusal(number, stages_of(*format_number(number, earlier), input).at(1), input, cause);
}

TEST_CASE("A person's notes are never taken for a torn record", "[resume]")
{
    const int number = GENERATE(range<int>(0, format_count));
    const std::string input = "[White \"A\"]\n1. e4 e5 *\n\n[White \"B\"]\n1. d4 *";
    const std::string first = stages_of(*format_number(number), input).at(1);
    const std::string trimmed = first.substr(0, first.find_last_not_of('\n') + 1);
    expect_refusal(number, trimmed + " see my notebook", input, "");

    if (number == text)
        expect_refusal(number, replaced(trimmed, "\n  White", " dubious\n  White") + '\n', input, "dubious");
    if (number != pgn)
        return;
    expect_refusal(number, "[White \"A\"]\n[Result \"*\"]\n\n1. e4 {my idea} e5 *\n", input, "not analysed");
    const ScratchFile file;
    const std::string edited = replaced(trimmed, "*", "( 1... c5 ) { mine } *");
    file.write(edited);
    CHECK(resume(file, *format_number(pgn), input).records == 1);
    CHECK(file.read() == edited + "\n\n");
}

TEST_CASE("A comment of a million blank lines is no end of a game", "[resume]")
{
    const std::string input = "1. e4 {a" + std::string(1'000'000, '\n') + "b} *";
    const auto format = format_number(pgn);
    const ScratchFile file;
    file.write(stages_of(*format, input).at(1));
    CHECK(resume(file, *format, input).records == 1);
}

TEST_CASE("Puzzles that are cut at any byte are completed by the run that resumes them", "[resume]")
{
    // Every move misses a puzzle. The games 1, 3 to 9 and 11 have no moves.
    const auto puzzles_in = [](const Format& format, const Record& record) {
        std::vector<device::Answer> answers = made_up_answers(record);
        for (device::Answer& answer : answers)
            answer.lines.at(0).score = 500;
        Review reviewed = review(record, {answers});
        for (Step& step : reviewed.steps)
            step.is_puzzle = step.judgement != Judgement::none;
        std::string entry;
        format.write(entry, reviewed);
        return entry;
    };
    std::string input;
    for (int game = 1; game <= 11; ++game)
        input += fmt::format("[White \"Zoë\"]\n{} *\n\n", game == 2 ? "1. e4 e5" : game == 10 ? "1. d4" : "");
    const auto format = make_puzzle_format(settings);
    std::string whole;
    for (const Record& record : records_of(input))
        whole += puzzles_in(*format, record);
    REQUIRE(records_of(whole).size() == 3);

    const ScratchFile file;
    for (std::size_t cut = 0; cut <= whole.size(); ++cut) {
        CAPTURE(whole.substr(0, cut));
        file.write(whole.substr(0, cut));
        std::deque<ResultFile> files;
        files.emplace_back(file.path, *format);
        const auto games = input_of(input);
        ResultFile::resume(files, false, *games, [](const std::string& note) { FAIL(note); });
        const Sink sink = files.front().open();
        while (const std::optional<Record> record = games->next())
            sink.write(puzzles_in(*format, *record));
        files.front().finish(true);
        REQUIRE(file.read() == whole);
    }

    for (const std::string& other : {input, whole + "my notes", replaced(whole, "=1000", "=5"),
                                     replaced(whole, "R w", "R b"), whole.substr(0, whole.size() - 4) + " or so"}) {
        file.write(other);
        CHECK_THROWS_WITH(resume(file, *format, input), ContainsSubstring("cannot resume"));
        CHECK(file.read() == other);
    }
    file.write(whole);
    CHECK_THROWS_WITH(resume(file, *make_puzzle_format(settings, Player("Zoë")), input), ContainsSubstring("player="));
}

TEST_CASE("A file that is ahead of another keeps its records", "[resume]")
{
    const auto rows = format_number(jsonl);
    const auto page = format_number(html);
    const std::array<ScratchFile, 2> scratch;
    scratch[0].write(stages_of(*rows, two_games).at(2));
    scratch[1].write(stages_of(*page, two_games).at(1));

    std::deque<ResultFile> files;
    files.emplace_back(scratch[0].path, *rows);
    files.emplace_back(scratch[1].path, *page);
    const auto input = input_of(two_games);
    CHECK(ResultFile::resume(files, false, *input, [](const std::string&) {}).records == 1);
    CHECK(input->next()->number == 3);
    CHECK(files[0].open().last_kept == 3);
    CHECK(files[1].open().last_kept == 1);
}
