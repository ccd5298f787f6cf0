#include "analysis/review/read_back.hpp"
#include "analysis/window.hpp"
#include "chess/fen.hpp"
#include "chess/notation.hpp"
#include "formats/move_reader.hpp"
#include "formats/pgn/notes.hpp"
#include "io/text.hpp"
#include "support/catch.hpp"
#include "support/made_up_answers.hpp"

#include <random>

using namespace zugwarp;
using namespace zugwarp::analysis;
using namespace zugwarp::testing;
using Catch::Matchers::EndsWith;

namespace {

Score pawns(double count)
{
    return {static_cast<int>(100 * count), std::nullopt};
}

Score mate(int moves)
{
    return {0, moves};
}

std::vector<chess::Move> moves_of(chess::Position position, std::string_view text)
{
    std::vector<chess::Move> moves;
    while (!text.empty())
        position = position.after(moves.emplace_back(formats::read_move(position, io::take_word(text))));
    return moves;
}

std::vector<chess::Move> random_moves(chess::Position position, std::size_t plies, std::mt19937& random)
{
    std::vector<chess::Move> moves;
    for (auto legal = position.legal_moves(); moves.size() < plies && !legal.empty(); legal = position.legal_moves())
        position = position.after(moves.emplace_back(legal[random() % legal.size()]));
    return moves;
}

/// An engine whose lines and scores are noise, but the same whenever it is asked the same.
device::Answer noise(const chess::Position& position, bool is_deeper)
{
    constexpr unsigned lines = 2;
    std::mt19937 random(std::hash<std::string>()(chess::to_fen(position)) + (is_deeper ? 1 : 0));
    std::vector<chess::Move> legal = position.legal_moves();
    std::ranges::shuffle(legal, random);
    device::Answer answer{0, {}, lines};
    for (int score = static_cast<int>(random() % 400) - 100;
         answer.lines.size() < std::min<std::size_t>(lines, legal.size());) {
        const chess::Move first = legal[answer.lines.size()];
        device::Variation& line = answer.lines.emplace_back();
        line.pv = random_moves(position.after(first), random() % 12, random);
        line.pv.insert(line.pv.begin(), first);
        line.score = score;
        score -= static_cast<int>(random() % 300);
    }
    if (!answer.lines.empty() && random() % 20 == 0)
        answer.lines.front().mate_plies = 1 + 2 * static_cast<int>(random() % 6);
    return answer;
}

chess::Position position_at(const Record& record, const Recheck& place)
{
    chess::Position position;
    record.visit_positions(place.ply, place.ply + 1,
                           [&](std::size_t, const chess::Game& game) { position = game.position(); });
    return place.move ? position.after(*place.move) : position;
}

Searches searched_in_turn(const Record& record, const auto& engine)
{
    Searches searches;
    for (std::size_t ply = 0; ply < record.positions(); ++ply)
        searches.first.push_back(engine(position_at(record, {{}, ply}), false));
    for (std::vector<Recheck> open; !(open = open_rechecks(record, searches)).empty();)
        for (const Recheck& recheck : open)
            searches.place_for(recheck) = engine(position_at(record, recheck), recheck.is_deeper());
    return searches;
}

std::string random_games(unsigned count, unsigned seed)
{
    std::mt19937 random(seed);
    std::string text;
    for (unsigned game = 0; game < count; ++game) {
        const bool is_ending = game % 2 == 1;
        const chess::Position start =
            is_ending ? chess::parse_fen("7k/5K2/8/6P1/8/8/p7/3R4 b - - 90 60") : chess::Position();
        text += "[FEN \"" + chess::to_fen(start) + "\"]\n" +
                chess::numbered_line(start, random_moves(start, random() % 50, random)) + " *\n\n";
    }
    return text;
}

std::string as_pgn(const Review& review)
{
    std::string text;
    make_pgn_format(settings)->write(text, review);
    return text;
}

} // namespace

TEST_CASE("The measures are Lichess's", "[review]")
{
    CHECK(win_percent(pawns(1)) == Catch::Approx(59.10).margin(0.01));
    CHECK(win_percent(pawns(-3)) == Catch::Approx(24.89).margin(0.01));
    CHECK(win_percent(pawns(25)) == Catch::Approx(97.54).margin(0.01));
    CHECK(win_percent(mate(0)) == Catch::Approx(2.46).margin(0.01));
    CHECK(move_accuracy(0) == 100);
    CHECK(move_accuracy(10) == Catch::Approx(64.58).margin(0.01));
    CHECK(move_accuracy(95) == 0);

    for (const int centipawns : {-3000, -250, 0, 30, 900}) {
        const ReviewScale scale{chess::Position()};
        CHECK(std::abs(scale.from_engine(scale.to_engine(centipawns)) - centipawns) <= 1);
    }

    CHECK(judge(mate(2), pawns(10)) == Judgement::inaccuracy);
    CHECK(judge(mate(9), pawns(8)) == Judgement::mistake);
    CHECK(judge(mate(2), pawns(7)) == Judgement::blunder);
    CHECK(judge(mate(2), mate(-1)) == Judgement::blunder);
    CHECK(judge(mate(2), mate(9)) == Judgement::none);
    CHECK(judge(pawns(-10), mate(-3)) == Judgement::inaccuracy);
    CHECK(judge(pawns(-8), mate(-3)) == Judgement::mistake);
    CHECK(judge(pawns(-7), mate(-3)) == Judgement::blunder);
    CHECK(judge(mate(-9), mate(-1)) == Judgement::none);
}

TEST_CASE("A mistake has the kind that its lines show", "[review]")
{
    const auto [fen, better, before, played, after,
                words] = GENERATE(table<std::string, std::string, Score, std::string, Score, std::string>({
        {"4k3/8/8/3p4/8/8/4P3/4K3 w", "Kd2", pawns(0), "e4 dxe4", pawns(-1), "loses a pawn"},
        {"4k3/8/2p5/8/8/8/3Q4/4K3 w", "Qd6", pawns(9), "Qd5 cxd5 Kd2", pawns(0), "hangs the queen"},
        {"4k3/8/2p5/3p4/8/2N5/8/4K3 w", "Kd2", pawns(0), "Nxd5 cxd5", pawns(-1), "hangs a knight"},
        {"r3k3/8/8/8/1n6/8/8/R3K1N1 w", "Rb1", pawns(0), "Ra3 Rxa3", pawns(-6), "hangs a rook"},
        {"4k3/8/8/8/1n6/8/7P/R3K3 w", "Kd2", pawns(3), "h3 Nc2+ Kd2 Nxa1 Kc1", pawns(-1), "loses material"},
        {"4k3/8/8/8/1n6/8/7P/R3K3 b", "Nc2+ Kd2 Nxa1 Kc1", pawns(0), "Kd7 Kd2", pawns(-4), "misses a win of material"},
        {"6k1/5ppp/8/8/8/8/8/R3K3 w", "Ra8#", mate(1), "Ra2 h6", pawns(6), "misses a mate in 1"},
        {"6k1/5ppp/8/8/8/8/8/R3K3 b", "h6", pawns(-6), "Kh8 Ra8#", mate(-1), "allows a mate in 1"},
        {"4k3/8/4K3/4P3/8/8/8/8 w", "Kd6", pawns(6), "Kd5 Ke7", pawns(0), "spoils a won ending"},
        {"8/4k3/8/4K3/4P3/8/8/8 w", "Kd5", pawns(0), "Kd4 Ke6", pawns(-1), ""},
        // An even trade hangs nothing, and a line that breaks off before the recapture wins nothing.
        {"rnbqkb1r/pppp1ppp/5n2/4p1B1/8/3P4/PPP1PPPP/RN1QKBNR w", "Nf3", pawns(1), "Bxf6 Qxf6 Nc3", pawns(0), ""},
        {"rnbqkb1r/pppp1ppp/5n2/4p1B1/8/3P4/PPP1PPPP/RN1QKBNR w", "Bxf6", pawns(1), "Nf3 d6", pawns(0), ""},
    }));
    const chess::Position position = chess::parse_fen(fen);
    CAPTURE(fen, played);
    CHECK(
        explain(position, phase_of(position), {moves_of(position, better), before}, {moves_of(position, played), after})
            .words == words);
}

TEST_CASE("Failing to take back loses material, and wins none", "[review]")
{
    const Record record = records_of("1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 4. Bxc6 {[%eval 0]} h6 {[%eval 4]} (4... dxc6) "
                                     "5. Ba4 {[%eval 4]} *")
                              .at(0);
    CHECK(read_back(record).steps.at(7).explanation.words == "loses material");
}

TEST_CASE("The opening is known by its position, and the book is left after the last of those", "[review]")
{
    const auto [game, name, leaves] = GENERATE(table<std::string, std::string, int>({
        {"1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 4. Rg1 b6 *", "C70 Ruy Lopez: Morphy Defense", 6},
        {"1. Nf3 Nc6 2. e4 e5 3. Bb5 *", "C60 Ruy Lopez", -1},
        {"1. e3 e6 2. e4 e5 3. Nf3 Nc6 4. Bc4 Rb8 *", "C50 Italian Game", 7},
        {"1. d4 Nf6 2. c4 g6 3. Nc3 d5 4. Kd2 *", "D80 Grünfeld Defense", 6},
        {"[FEN \"4k3/8/8/8/8/8/8/R3K3 w\"] 1. Ra2 *", "", -1},
    }));
    const Record record = records_of(game).at(0);
    const Review review = outline(record);
    CHECK((review.opening ? review.opening->code + ' ' + review.opening->name : "") == name);
    CHECK(static_cast<int>(review.leaves_book.value_or(-1)) == leaves);
}

TEST_CASE("A clock is read in any of its spellings, and nonsense is none", "[review]")
{
    CHECK(formats::clock_in("[%eval 0.1] [%clk 1:02:03] fine") == Seconds(3723));
    CHECK(formats::clock_in("[%clk  0:00:07.5 ]") == Seconds(7.5));
    CHECK(formats::clock_in("[%clk 4:30]") == Seconds(270));
    for (const char* comment :
         {"", "[%clk ]", "[%clk 0:05", "[%clk -0:01:x]", "[%clk nan]", "[%clk 1::2]", "[%clkc 9]", "[%clk 1:1:1:1]"})
        CHECK_FALSE(formats::clock_in(comment));
}

TEST_CASE("The deeper searches clear a sound move, catch a hidden fault, and know a puzzle", "[review]")
{
    // For the side to move, by the last move: what a first search sees, and what a deeper one does. Any other move is
    // a pawn down. The start's best move is e4, but that of its first search is as given.
    using Scores = std::map<std::string, std::pair<int, int>>;
    const auto [scores, first_choice, judgement, is_puzzle] = GENERATE(table<Scores, std::string, Judgement, bool>({
        {{{"", {0, 0}}, {"e4", {0, 0}}, {"a4", {300, 10}}}, "e4", Judgement::none, false},
        {{{"", {0, 0}}, {"e4", {0, 300}}, {"a4", {300, 300}}}, "e4", Judgement::none, false},
        {{{"", {0, 0}}, {"e4", {0, 0}}, {"a4", {40, 300}}}, "e4", Judgement::blunder, false},
        {{{"", {0, 0}}, {"e4", {0, 0}}, {"a4", {300, 300}}}, "a4", Judgement::blunder, false},
        {{{"", {300, 300}}, {"e4", {-300, -300}}, {"a4", {0, 0}}}, "e4", Judgement::blunder, true},
        {{{"", {300, 300}}, {"e4", {-300, -300}}, {"a4", {0, 0}}, {"h3", {-250, 0}}}, "e4", Judgement::blunder, false},
    }));
    const chess::Position start;
    const auto engine = [&, scores = scores, first_choice = first_choice](const chess::Position& position,
                                                                          bool is_deeper) {
        device::Variation line;
        line.pv = {position == start ? formats::read_move(start, is_deeper ? "e4" : first_choice)
                                     : position.legal_moves().at(0)};
        line.score = 100;
        for (const auto& [name, values] : scores)
            if (position == (name.empty() ? start : start.after(formats::read_move(start, name))))
                line.score = is_deeper ? values.second : values.first;
        return device::Answer{0, {line}, 0};
    };
    const Record record = records_of("1. a4 *").at(0);
    const Step step = review(record, searched_in_turn(record, engine)).steps.front();
    CHECK(step.judgement == judgement);
    CHECK(step.is_puzzle == is_puzzle);
    CHECK(chess::to_san(step.lines.at(0).moves.at(0), start) == "e4");
}

TEST_CASE("The engine's own choice is judged against the best other move, once the next search refutes it", "[review]")
{
    // For the side to move. The engine takes a4 for even at any depth, and every move but a4 and d4 loses five pawns.
    const auto [after_d4, judgement, best] =
        GENERATE(table<int, Judgement, std::string>({{0, Judgement::blunder, "d4"}, {400, Judgement::none, "a4"}}));
    const chess::Position start;
    const auto after = [&](const char* move) { return start.after(formats::read_move(start, move)); };
    const auto engine = [&, after_d4 = after_d4](const chess::Position& position, bool /*is_deeper*/) {
        device::Variation line;
        line.pv = {position == start ? formats::read_move(start, "a4") : position.legal_moves().at(0)};
        line.score = position == start ? 0 : position == after("a4") ? 300 : position == after("d4") ? after_d4 : 500;
        return device::Answer{0, {line}, 0};
    };
    const Record record = records_of("1. a4 *").at(0);
    const Step step = review(record, searched_in_turn(record, engine)).steps.front();
    CHECK(step.judgement == judgement);
    CHECK((step.loss > 0) == (judgement != Judgement::none));
    REQUIRE(step.lines.size() == 1);
    CHECK(chess::to_san(step.lines[0].moves.at(0), start) == best);
}

TEST_CASE("A steady lead is searched deeper if it is large enough to hide a mate", "[review]")
{
    const auto [lead, judgement] =
        GENERATE(table<int, Judgement>({{300, Judgement::none}, {600, Judgement::blunder}, {900, Judgement::mistake}}));
    const chess::Position start;
    const chess::Move best = formats::read_move(start, "e4");
    const auto engine = [&, lead = lead](const chess::Position& position, bool is_deeper) {
        device::Variation line;
        line.pv = {position == start ? best : position.legal_moves().at(0)};
        line.score = ReviewScale(position).to_engine(position == start ? lead : -lead);
        if (is_deeper && (position == start || position == start.after(best)))
            line.mate_plies = position == start ? 15 : -14;
        return device::Answer{0, {line}, 0};
    };
    const Record record = records_of("1. a4 *").at(0);
    CHECK(review(record, searched_in_turn(record, engine)).steps.front().judgement == judgement);
}

TEST_CASE("No move is marked before it has met its rival, and the PGN gives the whole review back", "[review]")
{
    unsigned puzzles = 0;
    for (const Record& record : records_of(random_games(24, GENERATE(1U, 2U)))) {
        const Searches searches = searched_in_turn(record, noise);
        const Review made = review(record, searches);
        const std::string text = as_pgn(made);
        CAPTURE(text);
        const Record annotated = records_of(text).at(0);
        const Review read = read_back(annotated);
        for (std::size_t ply = 0; ply < made.steps.size(); ++ply) {
            const Step& step = made.steps[ply];
            const Step& again = read.steps[ply];
            REQUIRE(std::tie(step.loss, step.judgement, step.explanation.words, step.is_puzzle) ==
                    std::tie(again.loss, again.judgement, again.explanation.words, again.is_puzzle));
            if (step.judgement == Judgement::none)
                continue;
            REQUIRE(
                (searches.rivals.contains(ply) && searches.deeper.contains(ply) && searches.deeper.contains(ply + 1)));
            REQUIRE(std::ranges::equal(start_of(step.refutation), again.refutation));
            REQUIRE(std::ranges::equal(start_of(step.lines.at(0).moves), again.lines.at(0).moves));
            REQUIRE(step.lines.size() == searches.first[ply].lines.size());
            puzzles += step.is_puzzle ? 1 : 0;
        }
        REQUIRE(made.sides[0].accuracy == read.sides[0].accuracy);
        REQUIRE(as_pgn(review(annotated, searches)) == text);
    }
    CHECK(puzzles > 0);
}

TEST_CASE("The window asks the same rechecks in whatever order the answers come", "[review]")
{
    std::mt19937 random(3);
    const std::string games = random_games(12, 3);
    Window window(10'000, true);
    std::string expected;
    for (Record& record : records_of(games)) {
        expected += as_pgn(review(record, searched_in_turn(record, noise)));
        window.push(std::move(record));
    }
    window.end_input();

    std::vector<device::Answer> held;
    std::string written;
    while (const auto jobs = window.take({})) {
        for (const Job& job : *jobs)
            written += as_pgn(review(job.record, job.searches));
        for (const Chunk& chunk : window.deal(1)) {
            device::Answer answer = noise(position_at(*chunk.record, {{}, chunk.first_ply}), false);
            answer.id = chunk.base_id + chunk.first_ply;
            window.accept({answer});
        }
        for (const DealtRecheck& recheck : window.deal_rechecks(random() % 8))
            held.emplace_back(noise(position_at(*recheck.record, recheck), recheck.is_deeper())).id = recheck.id;
        std::ranges::shuffle(held, random);
        for (std::size_t count = random() % 3; count > 0 && !held.empty(); --count, held.pop_back())
            window.accept({held.back()});
    }
    CHECK(written == expected);
    CHECK_FALSE(window.wait_for_work());
}

TEST_CASE("A name matches by its words, and one that matches nobody lists the nearest", "[review]")
{
    const std::vector<Record> records = records_of(R"([White "Tal, Mikhail"][Black "Botvinnik, Mikhail"] *
        [White "Petrosian, Tigran V."][Black "?"] * [White "Keres, Paul"][Black "Smyslov"] * [White "Geller"] *)");
    CHECK(Player("mikhail  BOTVINNIK").side_in(records.at(0)) == chess::Colour::black);
    CHECK(Player("Tigran V Petrosian").side_in(records.at(1)) == chess::Colour::white);
    CHECK_FALSE(Player("Mikhail").side_in(records.at(0)));
    CHECK_THROWS(Player(" ,"));

    const auto [name, nearest] = GENERATE(table<std::string, std::string>({{"Botvinik", "Botvinnik, Mikhail"},
                                                                           {"Tal", "Tal, Mikhail"},
                                                                           {"petros", "Petrosian, Tigran V."},
                                                                           {"Smislov", "Smyslov"}}));
    PlayerSearch search{Player(name)};
    for (const Record& record : records)
        search.look_at(record);
    CHECK_FALSE(search.has_found());
    CHECK_THAT(search.complaint(), Catch::Matchers::ContainsSubstring("names are '" + nearest + "', "));
    CHECK_THAT(PlayerSearch(Player(name)).complaint(), EndsWith("names no players"));
}
