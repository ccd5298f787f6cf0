// What the tests of the kernels share.
#pragma once

#include "chess/fen.hpp"
#include "chess/notation.hpp"
#include "device/searcher.hpp"

#include <sstream>

namespace zugwarp::testing {

/// Building the kernels takes seconds, so the tests share a searcher. Each call leaves it as if it were new.
inline device::Searcher& fresh_searcher(unsigned workers = 1)
{
    const device::Resources resources{.workers = workers, .hash_mib = 1};
    // A CPU device ranks last. Oclgrind hides every device but its own.
    static const opencl::DeviceInfo last = opencl::find_devices().back();
    static device::Searcher searcher(last, device::lane_builds(last).front(), resources);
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

/// All that two runs of a repeatable search must agree on.
inline std::string summary(const device::Snapshot& snapshot)
{
    std::ostringstream text;
    text << "nodes " << snapshot.nodes << " depth " << snapshot.depth << " seldepth " << snapshot.seldepth << " score "
         << snapshot.score << " mate " << snapshot.mate_plies.value_or(0) << " pv";
    for (const chess::Move move : snapshot.pv)
        text << ' ' << chess::square_name(move.from) << chess::square_name(move.to)
             << chess::piece_letter({move.promotion});
    return text.str();
}

} // namespace zugwarp::testing
