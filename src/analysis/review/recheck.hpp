// A game's doubtful moves are searched again, deeper, before they are judged.
//
// First the positions before and after such a move are. If it would still be marked, its best rival is made in the same
// position and what follows gets the same search, so that the two are compared on equal terms. If the engine had
// chosen that move itself, scouts find the rival: a first search of each other move. Last, where a chance was missed,
// each move but the best gets a first search, to tell whether that was the only one.
// What is asked follows from the answers alone, so a review is as repeatable as its searches.
#pragma once

#include "analysis/review/verdicts.hpp"
#include "device/search/batch.hpp"
#include "formats/record.hpp"

#include <map>

namespace zugwarp::analysis {

using formats::Record;

struct Recheck {
    enum class Kind { position, rival, scout, alternative };

    Kind kind = Kind::position;
    std::size_t ply = 0;
    std::optional<chess::Move> move{}; ///< Made in the position of that ply, for all kinds but the first.

    [[nodiscard]] bool is_deeper() const { return kind == Kind::position || kind == Kind::rival; }
};

/// The searches of a record. An answer has no lines where there is no legal move.
struct Searches {
    struct Branch {
        chess::Move move;
        device::Answer reply;
    };

    std::vector<device::Answer> first; ///< By ply, as are the others.
    std::map<std::size_t, device::Answer> deeper{};
    std::map<std::size_t, Branch> rivals{};
    std::multimap<std::size_t, Branch> scouts{};
    std::multimap<std::size_t, Branch> alternatives{};

    /// Makes room for the answer, which stays where it is.
    device::Answer& place_for(const Recheck& recheck);
};

/// What all the searches say of one position.
struct Assessment {
    std::vector<device::Variation> lines; ///< Best first.
    std::uint64_t nodes = 0;
    std::optional<ReviewScale> scale{}; ///< In a game.
    Score value{};                      ///< For the side to move. It is the result if a game ended here by rule.
    std::optional<Score> runner_up{};   ///< The value of the second best move, if the alternatives were searched.

    [[nodiscard]] Score value_of(const device::Variation& line) const;
};

std::vector<Assessment> assess(const Record& record, const Searches& searches);

/// What is still to be searched. Once this is nothing, every judged move has been compared with its rival.
std::vector<Recheck> open_rechecks(const Record& record, const Searches& searches);

/// The setup of the deeper searches, which have `factor` times the nodes and the time.
device::BatchSetup deepened(device::BatchSetup setup, unsigned factor);

} // namespace zugwarp::analysis
