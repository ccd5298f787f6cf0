// The bulk perft against published counts, the host's rules and the search's own move generator.
#include "device/perft/bulk_perft.hpp"
#include "device/searching.hpp"
#include "support/catch.hpp"

#include <algorithm>
#include <random>

using namespace zugwarp;
using device::BulkPerft;

namespace {

constexpr auto kiwipete = "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1";

BulkPerft make_counter(unsigned capacity = 0)
{
    const opencl::DeviceInfo last = opencl::find_devices().back();
    return {last, device::lane_builds(last).front(), capacity};
}

std::uint64_t by_the_rules(const chess::Position& position, unsigned depth)
{
    std::uint64_t leaves = 0;
    for (const chess::Move move : position.legal_moves())
        leaves += depth == 1 ? 1 : by_the_rules(position.after(move), depth - 1);
    return leaves;
}

std::uint64_t by_the_search(device::Searcher& searcher, const chess::Position& position, unsigned depth)
{
    const auto counts = searcher.perft(position, depth).value();
    std::uint64_t leaves = 0;
    for (const device::MoveCount& count : counts)
        leaves += count.leaves;
    return leaves;
}

/// Kings and rooks that may castle from any files, and other men strewn about, which no game need lead to.
std::string strewn_fen(std::mt19937& random)
{
    std::string board(64, '1');
    std::string rights;
    for (const bool is_white : {true, false}) {
        const bool is_home = random() % 3 != 0;
        const unsigned rank = is_home ? (is_white ? 7 : 0) : 1 + random() % 6;
        const unsigned king = random() % 8;
        for (const unsigned rook : {random() % (king + 1), king + random() % (8 - king)}) {
            board[8 * rank + rook] = is_white ? 'R' : 'r';
            rights += static_cast<char>((is_white ? 'A' : 'a') + rook);
        }
        board[8 * rank + king] = is_white ? 'K' : 'k';
    }
    for (unsigned men = random() % 20; men > 0; --men)
        if (char& square = board[random() % 64]; square == '1')
            square = "PPPPppppNnBbRrQq"[random() % 16];
    for (std::size_t end = 56; end > 0; end -= 8)
        board.insert(end, "/");
    return board + (random() % 2 == 0 ? " w " : " b ") + rights;
}

chess::Position strewn_position(std::mt19937& random)
{
    for (;;) {
        try {
            return chess::parse_fen(strewn_fen(random));
        } catch (const chess::InputError&) {
            continue;
        }
    }
}

} // namespace

TEST_CASE("The bulk perft agrees with the search's perft and the host's rules on strewn positions")
{
    BulkPerft counter = make_counter();
    device::Searcher& searcher = testing::fresh_searcher();
    std::mt19937 random(1);
    for (unsigned round = 0; round < 600; ++round) {
        const chess::Position position = strewn_position(random);
        CAPTURE(chess::to_fen(position));
        const unsigned depth = round % 4 == 0 ? 4 : 3;
        REQUIRE(counter.count(position, depth) == by_the_search(searcher, position, depth));
        REQUIRE(counter.count(position, 2) == by_the_rules(position, 2));
    }
}

TEST_CASE("The bulk perft gives the published counts in the least memory")
{
    BulkPerft counter = make_counter(1);
    CHECK(counter.count(chess::parse_fen(kiwipete), 5) == 193'690'690);
    CHECK(counter.count(chess::parse_fen("8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - -"), 6) == 11'030'083);
}

TEST_CASE("A bulk perft's total carries past 32 bits, and is refused past 64")
{
    constexpr std::array<std::uint64_t, 5> from_the_start{1, 20, 400, 8902, 197'281};
    BulkPerft counter = make_counter();
    for (unsigned depth = 0; depth < from_the_start.size(); ++depth) {
        CAPTURE(depth);
        const std::uint64_t leaves = from_the_start[depth];
        CHECK(counter.count({}, depth, {}, UINT32_MAX) == UINT32_MAX + leaves);
        CHECK(counter.count({}, depth, {}, UINT64_MAX - leaves) == UINT64_MAX);
        CHECK_THROWS_AS(counter.count({}, depth, {}, UINT64_MAX - leaves + 1), std::overflow_error);
    }
}

TEST_CASE("A bulk perft reports its progress, stops when told to, and can then count again")
{
    BulkPerft counter = make_counter(1);
    std::vector<BulkPerft::Progress> reports;
    const auto monitor = [&](const BulkPerft::Progress& progress) {
        reports.push_back(progress);
        return reports.size() < 200;
    };
    CHECK(counter.count({}, BulkPerft::max_depth, monitor) == std::nullopt);
    CHECK(reports.size() == 200);
    CHECK(reports.back().leaves > 0);

    reports.clear();
    CHECK(counter.count({}, 5, monitor) == 4'865'609);
    CHECK(std::ranges::is_sorted(reports, {}, &BulkPerft::Progress::share));
    CHECK(reports.back().share > 0.8);
    CHECK(reports.back().share < 1);
    CHECK_THROWS_AS(counter.count({}, BulkPerft::max_depth + 1), std::invalid_argument);
}

TEST_CASE("The portable build's bulk perft agrees with the host's rules", "[.oclgrind]")
{
    REQUIRE(device::lane_builds(opencl::find_devices().back()).front() == device::LaneBuild::portable);
    BulkPerft counter = make_counter();
    const auto [fen, depth] = GENERATE(table<const char*, unsigned>({
        {"4k3/1p6/8/P7/8/8/8/7K b - -", 4},                // Both kernels, and en passant.
        {"4k2r/1P6/8/8/8/8/8/K7 w k -", 3},                // Promotion and castling.
        {"7k/q1q2q2/8/8/8/4q3/PPPPPPPP/KNNRNNRB w - -", 2} // More moves than a worker's list holds.
    }));
    const chess::Position position = chess::parse_fen(fen);
    CHECK(counter.count(position, depth) == by_the_rules(position, depth));
}
