// What the tests that hold both searches to one standard share.
#pragma once

#include "device/searching.hpp"
#include "support/catch.hpp"

namespace zugwarp::testing {

inline constexpr auto start = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";
inline constexpr auto kiwipete = "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1";
inline constexpr auto chess960 = "1r2k1r1/pPp2ppp/8/3pP3/8/8/P1P2PpP/1R2K2R w HBgb d6 0 1";
inline constexpr auto rook_ending = "8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - - 0 1";

/// The game at the end of a line, which must be legal and not empty.
inline chess::Game replayed(chess::Game game, const device::Snapshot& snapshot)
{
    INFO(summary(snapshot));
    REQUIRE_FALSE(snapshot.pv.empty());
    for (const chess::Move move : snapshot.pv) {
        REQUIRE(game.position().is_legal(move));
        game.play(move);
    }
    return game;
}

struct Search {
    device::Method method = device::Method::alpha_beta;

    [[nodiscard]] device::Searcher& team(unsigned workers = 1) const { return fresh_searcher(workers, method); }

    device::Snapshot operator()(const chess::Game& game, const device::SearchLimits& limits = to_depth(10)) const
    {
        INFO(to_string(method));
        device::Snapshot snapshot = team().search(game, limits);
        REQUIRE(snapshot.finished);
        replayed(game, snapshot);
        return snapshot;
    }
};

#define EITHER_SEARCH                                                                                                  \
    Search                                                                                                             \
    {                                                                                                                  \
        GENERATE(device::Method::alpha_beta, device::Method::best_first)                                               \
    }

} // namespace zugwarp::testing
