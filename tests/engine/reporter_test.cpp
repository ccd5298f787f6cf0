#include "chess/fen.hpp"
#include "engine/search/reporter.hpp"
#include "support/catch.hpp"

#include <sstream>

using namespace std::chrono_literals;
using namespace zugwarp;
using Line = std::vector<std::string>;

namespace {

/// A snapshot whose moves need not be legal.
device::Snapshot snapshot(unsigned depth, const std::string& moves, int score = 0)
{
    device::Snapshot made;
    made.depth = depth;
    made.score = score;
    std::istringstream words(moves);
    for (std::string move; words >> move;)
        made.pv.push_back({*chess::parse_square(move.substr(0, 2)), *chess::parse_square(move.substr(2))});
    return made;
}

/// A reporter, and what it has reported.
struct Recorder {
    explicit Recorder(const chess::Position& root = {})
        : notifier(listener()), reporter(chess::Game(root), {root.legal_moves()}, {}, notifier)
    {
    }

    Listener listener()
    {
        Listener made;
        made.on_progress = [this](const Progress& progress) { reports.push_back(progress); };
        return made;
    }

    std::vector<Progress> reports;
    engine::Notifier notifier;
    engine::Reporter reporter;
};

Progress report_of(const device::Snapshot& only, const chess::Position& root = {})
{
    Recorder recorder(root);
    recorder.reporter.update(only, 1ms);
    return recorder.reports.at(0);
}

} // namespace

TEST_CASE("A line is cut at its first illegal move", "[reporter]")
{
    CHECK(report_of(snapshot(4, "e2e4 e7e5 e4e5 g1f3")).pv == Line{"e2e4", "e7e5"});
}

TEST_CASE("A move that is no worse than being mated is not shown as a mate, unless it is played", "[reporter]")
{
    device::Snapshot bound = snapshot(2, "e2e4");
    bound.mate_plies = -4;
    bound.is_lower_bound = true;
    Recorder recorder;
    recorder.reporter.update(bound, 1ms);
    CHECK(recorder.reports.empty());
    recorder.reporter.flush(2ms);
    CHECK(recorder.reports.at(0).score.bound == Score::Bound::lower);
}

TEST_CASE("A line is cut where the game ends, but always keeps its first move", "[reporter]")
{
    CHECK(report_of(snapshot(9, "g1f3 g8f6 f3g1 f6g8 g1f3 g8f6 f3g1 f6g8 e2e4")).pv.size() == 8);
    const device::Snapshot shuffle = snapshot(3, "a1a2 e8e7 a2a1");
    CHECK(report_of(shuffle, chess::parse_fen("4k3/8/8/8/8/8/8/R3K3 w - - 98")).pv == Line{"a1a2", "e8e7"});
    CHECK(report_of(shuffle, chess::parse_fen("4k3/8/8/8/8/8/8/R3K3 w - - 120")).pv == Line{"a1a2"});
}

TEST_CASE("A mate is exact only if its line shows it", "[reporter]")
{
    const auto mate_score = [](std::string_view fen, int plies, const std::string& moves) {
        device::Snapshot mate = snapshot(8, moves);
        mate.mate_plies = plies;
        return report_of(mate, chess::parse_fen(fen)).score;
    };
    constexpr std::string_view mating = "7k/8/8/8/8/8/R7/KR6 w";
    constexpr std::string_view mated = "7k/R7/8/8/8/8/8/KR6 b";
    CHECK(mate_score(mating, 3, "a2a7 h8g8 b1b8") == Score{0, 2, Score::Bound::exact});
    CHECK(mate_score(mating, 3, "a2a7 h8g8") == Score{0, 2, Score::Bound::lower});
    CHECK(mate_score(mated, -2, "h8g8 b1b8") == Score{0, -1, Score::Bound::exact});
    CHECK(mate_score(mated, -2, "h8g8 b1b2") == Score{0, -1, Score::Bound::upper});
}

TEST_CASE("An unfinished result is a lower bound", "[reporter]")
{
    device::Snapshot unfinished = snapshot(5, "e2e4", 30);
    unfinished.is_lower_bound = true;
    CHECK(report_of(unfinished).score == Score{30, std::nullopt, Score::Bound::lower});
}

TEST_CASE("There is a legal best move whatever the device sends", "[reporter]")
{
    Recorder forced(chess::parse_fen("7k/R7/8/8/8/8/8/KR6 b"));
    CHECK_FALSE(forced.reporter.update(snapshot(0, ""), 1ms));
    CHECK_FALSE(forced.reporter.update(snapshot(3, "h8h7"), 2ms));
    forced.reporter.flush(3ms);
    CHECK(forced.reports.empty());
    CHECK(forced.reporter.best_move().move == "h8g8");

    Recorder recorder;
    recorder.reporter.update(snapshot(2, "d2d4 d7d5"), 1ms);
    recorder.reporter.update(snapshot(3, "e2e5"), 2ms);
    CHECK(recorder.reporter.best_move().move == "d2d4");
    CHECK(recorder.reporter.best_move().ponder == "d7d5");
}

TEST_CASE("Every new depth is reported", "[reporter]")
{
    Recorder recorder;
    for (unsigned depth = 1; depth <= 5; ++depth)
        recorder.reporter.update(snapshot(depth, "e2e4"), 1ms);
    recorder.reporter.flush(1ms);
    CHECK(recorder.reports.size() == 5);
}

TEST_CASE("A mate from a shallower search does not take the depth back", "[reporter]")
{
    Recorder recorder(chess::parse_fen("7k/8/8/8/8/8/R7/KR6 w"));
    recorder.reporter.update(snapshot(9, "b1b2", 900), 1ms);
    device::Snapshot mate = snapshot(4, "a2a7 h8g8 b1b8");
    mate.mate_plies = 3;
    recorder.reporter.update(mate, 200ms);
    REQUIRE(recorder.reports.size() == 2);
    CHECK(recorder.reports.back().depth == 9);
    CHECK(recorder.reports.back().score.mate == 2);
}

TEST_CASE("A flickering move does not flood the host, and the last report agrees with the best move", "[reporter]")
{
    Recorder recorder;
    for (int tick = 0; tick < 1000; ++tick)
        recorder.reporter.update(snapshot(7, tick % 2 == 0 ? "e2e4" : "d2d4", tick), tick * 1ms);
    recorder.reporter.update(snapshot(7, "c2c4"), 999ms);
    recorder.reporter.flush(999ms);
    CHECK(recorder.reports.size() > 3);
    CHECK(recorder.reports.size() < 30);
    CHECK(recorder.reports.back().pv == Line{"c2c4"});
    CHECK(recorder.reporter.best_move().move == "c2c4");
}

TEST_CASE("A search with no news still reports every second", "[reporter]")
{
    Recorder recorder;
    for (auto now = 0ms; now <= 5s; now += 8ms)
        recorder.reporter.update(snapshot(7, "e2e4"), now);
    REQUIRE(recorder.reports.size() >= 6);
    for (std::size_t i = 1; i < recorder.reports.size(); ++i)
        CHECK(recorder.reports[i].time - recorder.reports[i - 1].time <= 1s);
}
