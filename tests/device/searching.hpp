// What the tests of the kernels share.
#pragma once

#include "chess/fen.hpp"
#include "chess/notation.hpp"
#include "device/search/batch.hpp"
#include "device/search/searcher.hpp"
#include "support/catch.hpp"
#include "support/scratch_file.hpp"

#include <algorithm>
#include <cstdlib>
#include <map>
#include <sstream>
#include <utility>

namespace zugwarp::testing {

/// A CPU device ranks last. Oclgrind hides every device but its own.
inline const opencl::DeviceInfo& test_device()
{
    static const opencl::DeviceInfo last = opencl::find_devices().back();
    return last;
}

/// The shipped one, but a small deep one in the tests that Oclgrind takes part in: it shadows every byte of memory.
inline const nnue::Network& test_network()
{
    if (std::getenv("ZUGWARP_REFERENCE") == nullptr)
        return nnue::default_network();
    static const nnue::Network small = nnue::load_network(data_file("v3.znn"));
    return small;
}

/// Building the kernels takes seconds, so the tests share their searchers. Each call leaves one as if it were new.
inline device::Searcher& fresh_searcher(unsigned workers = 1, device::Method method = device::Method::alpha_beta)
{
    // Never destroyed, since Oclgrind has freed its own state by then.
    static auto& searchers = *new std::map<device::Method, device::Searcher>;
    const device::Resources resources{.workers = workers, .hash_mib = 1};
    const auto lanes = device::lane_builds(test_device()).front();
    auto& searcher = searchers
                         .try_emplace(method, test_device(), lanes, resources, test_network(),
                                      device::BuildOptions{.method = method})
                         .first->second;
    searcher.resize(resources);
    searcher.clear();
    return searcher;
}

/// The moves are in UCI notation, with spaces between them.
inline chess::Game game_of(std::string_view fen, const std::string& moves = {})
{
    chess::Game game(chess::parse_fen(fen));
    std::istringstream words(moves);
    for (std::string move; words >> move;)
        game.play(chess::parse_uci(game.position(), move));
    return game;
}

inline device::SearchLimits to_depth(unsigned depth)
{
    device::SearchLimits limits;
    limits.depth = depth;
    return limits;
}

inline device::SearchLimits to_nodes(std::uint64_t nodes)
{
    device::SearchLimits limits;
    limits.nodes = nodes;
    return limits;
}

/// In the order of the games.
inline std::vector<device::Answer> answers_to(std::span<const chess::Game> games, const device::BatchSetup& setup)
{
    device::Batch batch(test_device(), device::lane_builds(test_device()).front(), setup, test_network());
    std::vector<device::Answer> answers(games.size());
    for (std::size_t added = 0; added < games.size() || batch.pending() != 0;) {
        for (; added < games.size() && batch.room() != 0; ++added)
            batch.add(added, games[added]);
        for (const device::Answer& answer : batch.collect())
            answers.at(answer.id) = answer;
    }
    return answers;
}

/// A whole set: of one depth, best first, and each with a legal move of its own.
inline void check_lines(const chess::Game& game, std::span<const device::Variation> lines, std::size_t wanted)
{
    REQUIRE(lines.size() == std::min(wanted, game.position().legal_moves().size()));
    std::vector<chess::Move> moves;
    int merit = lines.front().merit();
    for (const device::Variation& line : lines) {
        CHECK(line.depth == lines.front().depth);
        CHECK(line.merit() <= std::exchange(merit, line.merit()));
        CHECK(std::ranges::count(moves, line.pv.at(0)) == 0);
        CHECK(game.position().is_legal(moves.emplace_back(line.pv.at(0))));
    }
}

/// All that two runs of a repeatable search must agree on.
inline std::string summary(const device::Snapshot& snapshot)
{
    std::ostringstream text;
    text << "nodes " << snapshot.nodes << " depth " << snapshot.depth << " seldepth " << snapshot.seldepth << " score "
         << snapshot.score << " mate " << snapshot.mate_plies.value_or(0) << " pv";
    for (const chess::Move move : snapshot.pv)
        text << ' ' << chess::square_name(move.from) << chess::square_name(move.to)
             << chess::piece_letter({move.promotion});
    for (const device::Variation& line : snapshot.alternatives)
        text << " or " << chess::square_name(line.pv.at(0).to) << ' ' << line.score;
    return text.str();
}

} // namespace zugwarp::testing
