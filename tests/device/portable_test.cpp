// The portable build, on Oclgrind's simulated device. These tests are hidden: support/oclgrind.cmake runs them.
#include "device/checks/inspect.hpp"
#include "device/runtime/kernels.hpp"
#include "device/runtime/records.hpp"
#include "device/searching.hpp"
#include "support/catch.hpp"
#include "support/scratch_file.hpp"

#include <cstdlib>
#include <set>
#include <utility>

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

/// A helper hands on its lines by rules of its own, which differ for a single line and for a mate.
device::Snapshot helpers_search()
{
    device::SearchLimits limits = to_depth(3);
    limits.first_worker = 1;
    return fresh_searcher().search(game_of("7k/7p/5K1P/8/8/8/8/R7 w - - 0 1"), limits);
}

/// A large team's helper looks its quiet moves up in the table.
device::Snapshot search_with_lookahead()
{
    device::SearchLimits limits = to_nodes(100);
    limits.first_worker = 16;
    return fresh_searcher().search(game_of("6bk/5p1p/5P1P/8/1p6/5p1p/P4P1P/6BK w - - 0 1"), limits);
}

/// A root whose moves fill two rounds of 32 lanes, which are held in registers, or three, which are not.
chess::Game crowded_root(std::size_t rounds)
{
    chess::Game game = game_of(rounds == 2 ? "kb6/pp6/8/8/3Q4/5R2/8/7K w - - 0 1" //
                                           : "kb6/pp6/8/4Q3/2Q5/5Q2/8/7K w - - 0 1");
    REQUIRE((game.position().legal_moves().size() + 31) / 32 == rounds);
    return game;
}

/// A tree's root with more past positions and more moves than lanes, of which two are allowed. One mates. The other
/// would allow a mate, but the last eight positions make it a draw.
device::Snapshot tree_with_long_past()
{
    chess::Game game = game_of("kb2r3/pp1R4/8/8/8/1Q6/5PPP/7K w - - 0 1");
    REQUIRE(game.position().legal_moves().size() > 32);
    const auto move = [&](const char* text) { return chess::parse_uci(game.position(), text); };
    for (unsigned round = 0; round < 10; ++round)
        for (const char* text : {round < 8 ? "d7d6" : "h1g1", "b8c7", round < 8 ? "d6d7" : "g1h1", "c7b8"})
            game.play(move(text));
    device::SearchLimits limits = to_nodes(80);
    limits.root_moves = {move("h1g1"), move("b3b7")};
    limits.lines = 2;
    return fresh_searcher(1, device::Method::best_first).search(game, limits);
}

/// A narrower network's scores, since the lanes share out its sums in another way. The boards have from 3 to 32 men.
std::vector<int> narrow_scores(device::LaneBuild lanes, const std::string& file)
{
    const std::array networks{nnue::load_network(data_file(file))};
    REQUIRE(networks[0].shape.width == 256);
    const device::Kernels kernels(test_device(), lanes, networks);
    std::vector<int> scores;
    for (const char* fen : {"8/8/3k4/8/8/8/8/R5K1 w - - 0 1", "8/2k5/q7/8/3K4/8/1P4N1/8 w - - 0 1",
                            "r3k2r/pp4p1/2n5/8/8/5B2/PPP2P2/R2Q2K1 b kq - 0 1",
                            "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1"})
        scores.push_back(device::inspect(kernels, chess::parse_fen(fen), {}).front().eval);
    return scores;
}

/// Along a line in which one, two, three and four men change, and kings cross to sums that are new or far out of date.
std::vector<int> wide_scores(device::LaneBuild lanes, bool is_eager)
{
    std::array networks{nnue::default_network()};
    networks[0].feature_bytes.resize(networks[0].feature_bytes.size() / std::exchange(networks[0].shape.zones, 1));
    const device::Kernels kernels(test_device(), lanes, networks, {.is_eager = is_eager});
    const chess::Position start =
        chess::parse_fen("r3k2r/ppp1nppp/2nbbq2/3pp3/3PP3/2NBBQ2/PPP1NPPP/R3K2R w KQkq - 0 1");
    chess::Position position = start;
    std::vector<chess::Move> line;
    for (const char* move : {"e1c1", "e8d7", "e4d5", "d7e8", "c1d2", "e6d5", "a2a3", "e8d8", "d2e1"})
        position = position.after(line.emplace_back(chess::parse_uci(position, move)));
    std::vector<int> scores;
    for (const shared::PositionInfo& info : device::inspect(kernels, start, line))
        scores.push_back(info.eval);
    return scores;
}

std::string joined(const std::vector<int>& scores)
{
    return Catch::StringMaker<std::vector<int>>::convert(scores);
}

device::Snapshot endings_search()
{
    return fresh_searcher().search(game_of("4k3/8/8/2p5/3B4/8/8/4KN2 w"), to_depth(1));
}

/// Oclgrind replaces the real driver, so the one-lane build runs in another process and leaves its results here.
std::string reference_file(std::string_view name)
{
    const char* path = std::getenv("ZUGWARP_REFERENCE");
    REQUIRE(path != nullptr);
    return std::string(path).append(name);
}

} // namespace

TEST_CASE("The one-lane build's short search goes beyond the first iterations", "[.reference]")
{
    const auto method = GENERATE(device::Method::alpha_beta, device::Method::best_first);
    const device::Snapshot snapshot = short_search(device::LaneBuild::one, method, 1000);
    CAPTURE(summary(snapshot));
    CHECK(snapshot.depth >= (method == device::Method::alpha_beta ? 4 : 2));
    std::ofstream(reference_file(to_string(method))) << summary(snapshot);
}

TEST_CASE("The portable build, in slices, searches the same tree as the one-lane build", "[.oclgrind]")
{
    const auto method = GENERATE(device::Method::alpha_beta, device::Method::best_first);
    CHECK(summary(short_search(device::LaneBuild::portable, method, 97)) ==
          read_file(reference_file(to_string(method))));
}

TEST_CASE("The one-lane build's helper shows a mate", "[.reference]")
{
    const device::Snapshot snapshot = helpers_search();
    CHECK(snapshot.mate_plies == 1);
    std::ofstream(reference_file("helper")) << summary(snapshot);
}

TEST_CASE("The portable build's helper shows the same line as the one-lane build's", "[.oclgrind]")
{
    CHECK(summary(helpers_search()) == read_file(reference_file("helper")));
}

TEST_CASE("The one-lane build's helper in a large team goes deep enough to look ahead", "[.reference]")
{
    const device::Snapshot snapshot = search_with_lookahead();
    CHECK(snapshot.depth >= 3);
    std::ofstream(reference_file("lookahead")) << summary(snapshot);
}

TEST_CASE("The portable build's helper looks ahead as the one-lane build's does", "[.oclgrind]")
{
    CHECK(summary(search_with_lookahead()) == read_file(reference_file("lookahead")));
}

TEST_CASE("The one-lane build's tree sees a repetition at the end of a long past", "[.reference]")
{
    const device::Snapshot snapshot = tree_with_long_past();
    CHECK(snapshot.mate_plies == 1);
    CHECK(snapshot.alternatives.at(0).score == 0);
    std::ofstream(reference_file("past")) << summary(snapshot);
}

TEST_CASE("The portable build's tree takes the same past and the same root moves", "[.oclgrind]")
{
    CHECK(summary(tree_with_long_past()) == read_file(reference_file("past")));
}

TEST_CASE("The one-lane build follows a capture into the tablebases", "[.reference]")
{
    const device::Snapshot snapshot = endings_search();
    CHECK(nnue::is_tablebase_score(snapshot.score));
    std::ofstream(reference_file("ending")) << summary(snapshot);
}

TEST_CASE("The portable build reads the tablebases as the one-lane build does", "[.oclgrind]")
{
    CHECK(summary(endings_search()) == read_file(reference_file("ending")));
}

TEST_CASE("The one-lane build searches every move of a crowded root", "[.reference]")
{
    const std::size_t rounds = GENERATE(2U, 3U);
    const chess::Game game = crowded_root(rounds);
    const device::Snapshot snapshot = fresh_searcher().search(game, to_depth(1));
    std::ofstream(reference_file(std::to_string(rounds))) << summary(snapshot);

    device::SearchLimits every_move = to_depth(1);
    every_move.lines = device::max_lines;
    const device::Snapshot all = fresh_searcher().search(game, every_move);
    std::vector moves{all.pv.at(0)};
    for (const device::Variation& line : all.alternatives)
        moves.push_back(line.pv.at(0));
    CHECK(std::ranges::is_permutation(moves, game.position().legal_moves()));
    CHECK(snapshot.nodes > moves.size());
}

TEST_CASE("The portable build picks from a long list of moves as the one-lane build does", "[.oclgrind]")
{
    const std::size_t rounds = GENERATE(2U, 3U);
    CHECK(summary(fresh_searcher().search(crowded_root(rounds), to_depth(1))) ==
          read_file(reference_file(std::to_string(rounds))));
}

TEST_CASE("The one-lane build tells the positions apart with a narrower network", "[.reference]")
{
    const std::string file = GENERATE("v2.znn", "v3.znn");
    const std::vector<int> scores = narrow_scores(device::LaneBuild::one, file);
    CHECK(std::set(scores.begin(), scores.end()).size() == scores.size());
    std::ofstream(reference_file(file)) << joined(scores);
}

TEST_CASE("The portable build evaluates with a narrower network as the one-lane build does", "[.oclgrind]")
{
    const std::string file = GENERATE("v2.znn", "v3.znn");
    CHECK(joined(narrow_scores(device::LaneBuild::portable, file)) == read_file(reference_file(file)));
}

TEST_CASE("The one-lane build tells a line's positions apart with a network of the shipped width", "[.reference]")
{
    const std::vector<int> scores = wide_scores(device::LaneBuild::one, false);
    CHECK(std::set(scores.begin(), scores.end()).size() == scores.size());
    std::ofstream(reference_file("wide")) << joined(scores);
}

TEST_CASE("The eager build evaluates as the one-lane build does", "[.oclgrind]")
{
    CHECK(joined(wide_scores(device::LaneBuild::portable, true)) == read_file(reference_file("wide")));
}

TEST_CASE("The portable build's profile counts each node's stages, across slices", "[.oclgrind]")
{
    device::Searcher searcher(test_device(), device::LaneBuild::portable, {.workers = 2, .hash_mib = 1}, test_network(),
                              device::BuildOptions{.is_profiled = true});
    device::SearchLimits limits = to_nodes(20);
    limits.slice_nodes = 7;
    const std::uint64_t nodes = searcher.search(game_of("7k/7p/8/8/8/8/P7/K7 w - - 0 1"), limits).nodes;
    const shared::Profile profile = searcher.take_profile();
    CHECK(nodes == 20);
    CHECK(profile.visits[shared::STAGE_KEYS] == nodes);
    CHECK(profile.visits[shared::STAGE_TABLE] == nodes);
    CHECK(searcher.take_profile().visits[shared::STAGE_KEYS] == 0);
}

TEST_CASE("The portable build sends a deep entry, and takes it back into an empty table", "[.oclgrind]")
{
    device::Searcher searcher(test_device(), device::LaneBuild::portable, {.workers = 1, .hash_mib = 1}, test_network(),
                              device::BuildOptions{.is_sharing = true});
    const chess::Game game = game_of("6bk/5p1p/5P1P/8/8/5p1p/P4P1P/6BK w - - 0 1");
    std::vector<device::SharedEntry> sent;
    std::vector<device::SharedEntry> given;
    device::SearchLimits limits = to_depth(4);
    limits.slice_nodes = 1000;
    limits.courier = {[&](const auto& entries) { sent.insert(sent.end(), entries.begin(), entries.end()); },
                      [&] { return std::exchange(given, {}); }};
    searcher.search(game, limits);
    given = std::exchange(sent, {});
    searcher.clear();
    limits.depth = 1;
    searcher.search(game_of("7k/7p/8/8/8/8/P7/K7 w - - 0 1"), limits);
    const auto entries = searcher.export_entries(0);
    CHECK(std::ranges::count(entries, device::key_of(game.position()), &shared::TableEntry::key) == 1);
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
