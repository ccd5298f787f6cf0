// Whole games played on the device, thousands at a time.
#pragma once

#include "chess/position.hpp"
#include "device/runtime/lanes.hpp"
#include "device/runtime/method.hpp"
#include "device/runtime/sharing.hpp"
#include "nnue/network.hpp"
#include "syzygy/tablebases.hpp"
#include "zugwarp/shared/game_records.h"

#include <array>
#include <chrono>
#include <functional>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

namespace zugwarp::device {

/// A search parameter, or a feature's switch (range 0 to 1).
struct Tunable {
    std::string_view name;
    int value, lowest, highest;
    int step; ///< A change big enough to matter in games.
};

std::span<const Tunable> tunables();

/// Makes a side play like several devices: its workers form equal teams, each with a table of its own.
struct Split {
    unsigned teams = 1;
    unsigned outbox = usual_outbox;      ///< The most entries that a team sends after a slice...
    unsigned depth = least_shared_depth; ///< ...and their least depth.
    Seconds delay{0.001};                ///< From the end of that slice until the others have them.
};

/// One side of a game. It has a budget for each move: `nodes` or `time`.
struct Player {
    unsigned network = 0; ///< Index in `GamesSetup::networks`.
    unsigned workers = 1;
    std::uint64_t nodes = 0;
    std::chrono::nanoseconds time{};
    bool finishes_iteration = false; ///< `nodes` is then the least, and four times it the most.
    std::vector<int> tuning;         ///< A value for each of `tunables()`, or empty for the defaults.
    Method method = Method::alpha_beta;
    std::uint64_t hash_mib = 0;                      ///< 0 for a table that holds the nodes of a few moves.
    unsigned tablebase_men = shared::MAX_ENDING_MEN; ///< The most in a position that its search looks up.
    Split split{};
};

struct GameOrder {
    std::uint64_t id = 0;
    chess::Position start;
    unsigned random_plies = 0; ///< Played first. Equal seeds give equal openings; lopsided ones are drawn again.
    std::uint64_t seed = 0;
    int winning_score = 2000;  ///< The lead, in the network's unit, at which both players give a game up.
    unsigned idle_plies = 100; ///< They agree a draw after so many without a capture or a pawn's move.
    unsigned most_plies = shared::MAX_GAME_PLIES;
    std::array<Player, 2> players; ///< White, then Black.
};

struct PlayedMove {
    chess::Move move;
    int score = 0; ///< For the mover, in the network's unit; 0 for a random ply. A mate in n plies is 32000 - n.
    bool is_quiet = false; ///< Searched, not in check, and neither a capture nor a promotion.
};

enum class GameResult { black_wins, draw, white_wins };
enum class Ending { checkmate, stalemate, repetition, fifty_moves, material, agreed_win, agreed_draw, too_long };

struct PlayedGame {
    std::uint64_t id = 0;
    std::vector<PlayedMove> moves; ///< From the order's `start`, random plies included.
    GameResult result = GameResult::draw;
    Ending ending = Ending::too_long;
    std::uint64_t nodes = 0;
};

struct GamesSetup {
    std::vector<nnue::Network> networks;
    std::vector<std::filesystem::path> checkouts; ///< As in `BuildOptions`.
    unsigned team_size = 1;                       ///< The most workers that any player has.
    unsigned concurrency = 0;                     ///< Games at once; 0 fills the device.
    std::uint64_t nodes_per_move = 0;             ///< The largest budget of any player, to size tables and slices by...
    std::chrono::nanoseconds time_per_move{};     ///< ...in either unit.
    std::uint64_t hash_mib = 0;                   ///< The largest of any player.
    std::optional<Split> split;                   ///< The most teams, entries and delay of any player that is split.
    bool is_tuned = false;                        ///< Some player has a `tuning`; this builds slower kernels.
    bool shares_memory = false;                   ///< Both sides use one table and history, as suits self-play.
    Method method = Method::alpha_beta;           ///< Best-first if any player is.
    syzygy::Use tablebases;                       ///< A game that reaches them ends with their verdict.
    std::function<bool()> is_cancelled;           ///< If set, it is asked many times a second.
    unsigned sampling = 0; ///< If not 0, the percentage of relevant positions that searches draw...
    std::function<void(std::span<const shared::Sample>)> take_samples; ///< ...and who gets them.
};

/// Plays the games that `next` gives until it gives none and all have ended, `done` returns false, or the setup is
/// cancelled. Games end in any order. With one worker and a node budget, a game depends on its order and the setup
/// alone.
void play_games(const opencl::DeviceInfo& device, LaneBuild lanes, const GamesSetup& setup,
                const std::function<std::optional<GameOrder>()>& next, const std::function<bool(PlayedGame)>& done);

} // namespace zugwarp::device
