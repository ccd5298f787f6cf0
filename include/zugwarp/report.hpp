// What an engine tells its user. Moves are in UCI notation.
#pragma once

#include <chrono>
#include <cstdint>
#include <functional>
#include <iosfwd>
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace zugwarp {

/// For the side to move.
struct Score {
    enum class Bound { exact, lower, upper };

    int centipawns = 0;      ///< Unless `mate` is set.
    std::optional<int> mate; ///< Moves to mate: negative if the side to move gets mated, 0 if it is mated now.
    Bound bound = Bound::exact;
    bool is_certain = false; ///< The position is in the tablebases: 0 is a draw, and near 20000 a win.

    bool operator==(const Score&) const = default;
};

/// Thousandths of the games that the side to move would win, draw and lose. They add up to 1000.
struct Chances {
    unsigned win = 0;
    unsigned draw = 0;
    unsigned loss = 0;

    bool operator==(const Chances&) const = default;
};

/// The best line so far. With the option MultiPV, each report is one of a set, best first.
struct Progress {
    unsigned depth = 0; ///< 0, with an empty `pv`, if there is no legal move.
    unsigned seldepth = 0;
    Score score;
    std::vector<std::string> pv; ///< Legal, and no longer than the game. That of an exact mate ends in the mate.
    std::uint64_t nodes = 0;
    std::uint64_t nodes_per_second = 0;
    std::chrono::milliseconds time{};
    unsigned hashfull = 0;            ///< Thousandths of the table written by this search.
    std::uint64_t tablebase_hits = 0; ///< The positions that were found in the tablebases.
    unsigned multipv = 0;             ///< The line's place in its set, from 1; 0 if MultiPV is 1.
    std::optional<Chances> chances;   ///< With the option UCI_ShowWDL.
};

/// Ends every search, and agrees with the first `Progress` of its last set if there was one.
struct BestMove {
    std::optional<std::string> move;   ///< Nothing without a legal move, a position or a device.
    std::optional<std::string> ponder; ///< The expected reply.
};

struct PerftResult {
    struct Branch {
        std::string move;
        std::uint64_t leaves = 0;
    };

    std::vector<Branch> branches;
    std::uint64_t leaves = 0;
};

/// What the network makes of a position, without a search.
struct Evaluation {
    int centipawns = 0; ///< For the side to move.
};

/// A device that passed its self-test, and how much of it searches get.
struct DeviceReport {
    std::string name;
    std::string lanes; ///< The build of the kernels: "one", "portable" or "nvidia".
    unsigned workers = 0;
    std::uint64_t hash_mib = 0;
    unsigned place = 0; ///< Among several devices, which are all reported again, from 0, when one changes.

    bool operator==(const DeviceReport&) const = default;
};

/// What one device did in a search.
struct DeviceShare {
    unsigned rank = 0;  ///< Its process among those that an MPI launcher started.
    unsigned index = 0; ///< As `zugwarp devices` lists it on that machine.
    std::string name;
    unsigned workers = 0;
    std::uint64_t nodes = 0;
};

/// Words for a person. They may quote input or a driver, so they can hold any character.
struct Message {
    enum class Severity { remark, error };

    Severity severity = Severity::remark;
    std::string text;
};

/// Any of these may be empty. They are called one at a time, from any thread, and must neither throw nor call the
/// engine.
struct Listener {
    std::function<void(const Progress&)> on_progress;
    std::function<void(const BestMove&)> on_best_move;
    std::function<void(const PerftResult&)> on_perft;
    std::function<void(const DeviceReport&)> on_device;
    std::function<void(const Message&)> on_message;
    std::function<void(const Evaluation&)> on_evaluation;

    /// Hands over the file that the option Debug Log File has opened, or null to end the log.
    std::function<void(const std::shared_ptr<std::ostream>&)> on_log;

    /// Names the devices that searched, just before the best move.
    std::function<void(const std::vector<DeviceShare>&)> on_shares;
};

} // namespace zugwarp
