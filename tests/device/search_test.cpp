// The kernels on a real driver. Nothing here depends on the network's opinions or on the tree's exact shape.
#include "device/checks/inspect.hpp"
#include "device/checks/selftest.hpp"
#include "device/either_search.hpp"
#include "device/runtime/records.hpp"
#include "support/catch.hpp"

#include <algorithm>
#include <array>
#include <random>

using namespace zugwarp;
using namespace zugwarp::testing;
using device::Snapshot;

namespace {

std::string first_move(const Snapshot& snapshot)
{
    return chess::square_name(snapshot.pv.at(0).from) + chess::square_name(snapshot.pv.at(0).to);
}

std::uint64_t leaves(const chess::Game& game, unsigned depth)
{
    const auto counts = fresh_searcher().perft(game.position(), depth).value();
    std::uint64_t sum = 0;
    for (const device::MoveCount& count : counts)
        sum += count.leaves;
    return sum;
}

} // namespace

TEST_CASE("The device passes the full self-test", "[search]")
{
    const auto checks = device::full_selftest(fresh_searcher());
    REQUIRE_FALSE(checks.empty());
    for (const device::CheckResult& check : checks) {
        CAPTURE(check.name, check.detail);
        CHECK(check.passed);
    }
}

TEST_CASE("One worker's result is the same however its search is sliced", "[search][slow]")
{
    const auto search = EITHER_SEARCH;
    const chess::Game game = game_of(GENERATE(kiwipete, rook_ending));
    device::SearchLimits limits = GENERATE(to_depth(6), to_nodes(3001));
    limits.lines = GENERATE(1, 3);
    const std::string paced_by_clock = summary(search(game, limits));
    for (const unsigned nodes : {1, 7, 1000}) {
        CAPTURE(nodes);
        limits.slice_nodes = nodes;
        CHECK(summary(search(game, limits)) == paced_by_clock);
    }
}

TEST_CASE("A search learns from the one before, unless the searcher is cleared", "[search]")
{
    const auto search = EITHER_SEARCH;
    device::Searcher& searcher = search.team();
    const auto result = [&] { return summary(searcher.search(game_of(kiwipete), to_depth(9))); };
    const std::string first = result();
    CHECK(result() != first);
    searcher.search(game_of(start), to_nodes(20'000));
    searcher.clear();
    CHECK(result() == first);
}

TEST_CASE("One worker meets a node limit exactly, and a team never passes it", "[search]")
{
    const auto search = EITHER_SEARCH;
    const std::uint64_t nodes = GENERATE(500, 4097, 50'001);
    CHECK(search(game_of(start), to_nodes(nodes)).nodes == nodes);
    CHECK(search.team(8).search(game_of(start), to_nodes(nodes)).nodes <= nodes);
}

TEST_CASE("A limit of one node still gives a searched move", "[search]")
{
    const auto search = EITHER_SEARCH;
    CHECK(search(game_of(kiwipete), to_nodes(1)).depth >= 1);
}

TEST_CASE("Only the root moves are searched, though the table knows a mate by another", "[search]")
{
    const auto search = EITHER_SEARCH;
    const chess::Game game = game_of("6k1/5ppp/8/8/8/8/5PPP/3R2K1 w - - 0 1");
    device::Searcher& searcher = search.team();
    device::SearchLimits limits = to_depth(6);
    CHECK(first_move(searcher.search(game, limits)) == "d1d8");
    limits.root_moves = {chess::parse_uci(game.position(), "h2h3"), chess::parse_uci(game.position(), "g1f1")};
    CHECK(std::ranges::count(limits.root_moves, searcher.search(game, limits).pv.at(0)) == 1);
}

TEST_CASE("A table's entries go into a table of another size unchanged", "[search]")
{
    const auto search = EITHER_SEARCH;
    device::Searcher& searcher = search.team();
    const auto all_entries = [&] {
        std::vector<std::array<std::int64_t, 5>> entries;
        for (std::size_t part = 0; part < searcher.table_parts(); ++part)
            for (const shared::TableEntry& entry : searcher.export_entries(part))
                entries.push_back(
                    {static_cast<std::int64_t>(entry.key), entry.move, entry.score, entry.depth, entry.bound});
        std::ranges::sort(entries);
        return entries;
    };
    searcher.search(game_of(kiwipete), to_nodes(2000));
    const auto before = all_entries();
    const auto saved = searcher.export_entries(0);
    CHECK(std::ranges::count(saved, device::key_of(chess::parse_fen(kiwipete)), &shared::TableEntry::key) == 1);
    searcher.resize({.workers = 1, .hash_mib = 9});
    CHECK(all_entries().empty());
    searcher.import_entries(saved);
    CHECK(all_entries() == before);
}

TEST_CASE("A lost side finds a perpetual check", "[search]")
{
    const auto search = EITHER_SEARCH;
    const Snapshot snapshot = search(game_of("6k1/6p1/8/7Q/8/8/qr6/7K w - - 0 1"));
    CHECK(first_move(snapshot) == "h5e8");
    CHECK(snapshot.score == 0);
}

TEST_CASE("A lost side draws by the third occurrence of a position, and not by the second", "[search]")
{
    const auto search = EITHER_SEARCH;
    constexpr auto fen = "6k1/8/8/8/8/8/8/KQ6 w - - 0 1";
    const Snapshot snapshot = search(game_of(fen, "a1a2 g8h8 a2a1 h8g8 a1a2 g8h8 a2a1"));
    CHECK(first_move(snapshot) == "h8g8");
    CHECK(snapshot.score == 0);
    CHECK(search(game_of(fen, "a1a2 g8h8 a2a1")).score < 0);
}

TEST_CASE("The fifty-move rule draws a won ending, unless a pawn can move", "[search]")
{
    const auto search = EITHER_SEARCH;
    CHECK(search(game_of("8/8/8/4k3/8/8/8/KQ6 w - - 96 80")).score == 0);
    CHECK(search(game_of("8/8/8/4k3/8/8/8/KQ6 w - - 0 80")).score > 0);
    CHECK(search(game_of("8/8/8/4k3/8/8/P7/KQ6 w - - 99 80")).score > 0);
}

TEST_CASE("A mate on the hundredth half-move counts, and a later one does not", "[search]")
{
    const auto search = EITHER_SEARCH;
    CHECK(search(game_of("7k/8/6K1/8/8/8/8/R7 w - - 99 80")).mate_plies == 1);
    CHECK(search(game_of("7k/8/5K2/8/8/8/8/R7 w - - 97 80")).mate_plies == 3);
    CHECK(search(game_of("7k/8/5K2/8/8/8/8/R7 w - - 98 80")).score == 0);
}

TEST_CASE("A capture that leaves too little to mate with is a draw", "[search]")
{
    const auto search = EITHER_SEARCH;
    const auto* fen = GENERATE("7k/8/8/8/8/8/1q6/K7 w - - 0 1", "7k/8/8/8/8/8/1q6/KN6 w - - 0 1",
                               "7k/8/8/8/8/8/1q6/KB1B1B2 w - - 0 1");
    CAPTURE(fen);
    CHECK(search(game_of(fen), to_depth(GENERATE(1, 8))).score == 0);
}

TEST_CASE("A stalemate is a draw", "[search]")
{
    const auto search = EITHER_SEARCH;
    const chess::Game game = game_of("7k/8/6K1/8/8/8/8/5Q2 w - - 0 1");
    device::SearchLimits limits = to_depth(6);
    limits.root_moves = {chess::parse_uci(game.position(), "f1f7")};
    const Snapshot snapshot = search(game, limits);
    CHECK(snapshot.score == 0);
    CHECK(replayed(game, snapshot).outcome() == chess::Outcome::stalemate);
}

TEST_CASE("A mate has its exact distance and a line that ends in it, for the winner and the loser", "[search]")
{
    const auto search = EITHER_SEARCH;
    constexpr auto white_mates_in_2 = "r2qkb1r/pp2nppp/3p4/2pNN1B1/2BnP3/3P4/PPP2PPP/R2bK2R w KQkq - 1 1";
    constexpr auto black_mates_in_3 = "r1b1kb1r/pppp1ppp/5q2/4n3/3KP3/2N3PN/PPP4P/R1BQ1B1R b kq - 0 1";
    const auto [fen, moves, plies] =
        GENERATE_COPY(table<const char*, const char*, int>({{white_mates_in_2, "", 3},
                                                            {white_mates_in_2, "d5f6", -2},
                                                            {black_mates_in_3, "", 5},
                                                            {black_mates_in_3, "f8c5", -4}}));
    const chess::Game game = game_of(fen, moves);
    const Snapshot snapshot = search(game, to_depth(16));
    CHECK(snapshot.mate_plies == plies);
    CHECK(std::ssize(snapshot.pv) == std::abs(plies));
    CHECK(replayed(game, snapshot).outcome() == chess::Outcome::checkmate);
}

TEST_CASE("A mate by capture is not pruned for a guard that may not take back", "[search]")
{
    const auto [fen, blunder] = GENERATE(table<const char*, const char*>(
        {{"r7/p1q2p1k/1ppbbBp1/6Qp/2P1B3/6PP/P1P2P2/4R1K1 b - - 0 1", "a8g8"}, // The guard is pinned.
         {"4r1k1/p1p2p2/6pp/2p1b3/6qP/1PPBBbP1/P1Q2P1K/R7 w - - 0 1", "a1g1"},
         {"5nrk/p5Rp/8/8/8/3B4/1B6/K7 b - - 0 1", "a7a6"}, // The check is double.
         {"k7/1b6/3b4/8/8/8/P5rP/5NRK w - - 0 1", "a2a3"}}));
    CAPTURE(fen);
    const chess::Game game = game_of(fen);
    device::SearchLimits limits = to_depth(2);
    limits.root_moves = {chess::parse_uci(game.position(), blunder)};
    CHECK(fresh_searcher().search(game, limits).mate_plies == -2);
}

// The budget is ten times what is needed, and a search that prunes such checks needs far more.
TEST_CASE("A sacrifice is found soon though its mate is a quiet move next to the king", "[search]")
{
    const auto* fen = GENERATE("r4rk1/ppq2p1p/4p1p1/8/8/5R1Q/PB4PP/6K1 w - - 0 1",
                               "6k1/pb4pp/5r1q/8/8/4P1P1/PPQ2P1P/R4RK1 b - - 0 1");
    CAPTURE(fen);
    CHECK(fresh_searcher().search(game_of(fen), to_nodes(150'000)).mate_plies == 5);
}

// Each move wins only since the other side cannot pass.
TEST_CASE("A zugzwang is found though the losing side has a piece", "[search][slow]")
{
    const auto [fen, move] =
        GENERATE(table<const char*, const char*>({{"1q1k4/2Rr4/8/2Q3K1/8/8/8/8 w - - 0 1", "g5h6"},
                                                  {"8/8/8/8/2q3k1/8/2rR4/1Q1K4 b - - 0 1", "g4h3"},
                                                  {"8/6B1/p5p1/Pp4kp/1P5r/5P1Q/4q1PK/8 w - - 0 1", "h3h4"},
                                                  {"8/4Q1pk/5p1q/1p5R/pP4KP/P5P1/6b1/8 b - - 0 1", "h6h5"}}));
    CAPTURE(fen);
    const Snapshot snapshot = fresh_searcher().search(game_of(fen), to_nodes(2'500'000));
    CHECK(first_move(snapshot) == move);
    CHECK(snapshot.score > 200);
}

TEST_CASE("The position with the most moves known is counted and searched", "[search]")
{
    const auto search = EITHER_SEARCH;
    const chess::Game game = game_of("R6R/3Q4/1Q4Q1/4Q3/2Q4Q/Q4Q2/pp1Q4/kBNN1KB1 w - - 0 1");
    CHECK(leaves(game, 1) == 218);
    CHECK(leaves(game, 3) == 19'073);
    CHECK(replayed(game, search(game)).outcome() == chess::Outcome::checkmate);
}

TEST_CASE("Every line that a team reports is legal", "[search]")
{
    const auto search = EITHER_SEARCH;
    const chess::Game game = game_of(GENERATE(start, kiwipete, chess960, rook_ending));
    const Snapshot last = search.team(8).search(game, to_nodes(200'000), {}, [&](const Snapshot& snapshot) {
        if (snapshot.depth != 0)
            replayed(game, snapshot);
        return Clock::time_point::max();
    });
    CHECK(last.finished);
    replayed(game, last);
}

TEST_CASE("A blocked ending is searched to the greatest depth within the limit on plies", "[search]")
{
    const Search search;
    const device::SearchLimits limits = to_nodes(20'000'000); // So that a failure is not a hang.
    const Snapshot snapshot = search(game_of("4k3/8/1p1p1p1p/pPpPpPpP/P1P1P1P1/8/8/4K3 w - - 0 1"), limits);
    CHECK(snapshot.depth == 120);
    CHECK(snapshot.seldepth < shared::MAX_PLY);
    CHECK_FALSE(snapshot.mate_plies);
}

TEST_CASE("The device agrees with the host's rules all through random games", "[search]")
{
    const chess::Position first = chess::parse_fen(GENERATE(start, kiwipete, chess960, rook_ending));
    const device::Kernels& kernels = fresh_searcher().kernels();
    for (unsigned seed = 0; seed < 20; ++seed) {
        std::mt19937 random(seed);
        std::vector<chess::Move> line;
        for (chess::Position position = first; line.size() < shared::MAX_PLY - 1;) {
            const auto moves = position.legal_moves();
            if (moves.empty())
                break;
            position = position.after(line.emplace_back(moves[random() % moves.size()]));
        }

        const auto infos = device::inspect(kernels, first, line);
        chess::Game game(first);
        for (std::size_t ply = 0; ply <= line.size(); ++ply) {
            const chess::Position& position = game.position();
            const shared::PositionInfo& info = infos.at(ply);
            CAPTURE(seed, ply, chess::to_fen(position));
            REQUIRE(info.key == device::key_of(position));
            REQUIRE((info.in_check != 0) == position.in_check());
            REQUIRE(info.move_count == position.legal_moves().size());
            REQUIRE((info.is_draw != 0 || info.move_count == 0) == game.outcome().has_value());
            if (ply < line.size())
                game.play(line[ply]);
        }
    }
}
