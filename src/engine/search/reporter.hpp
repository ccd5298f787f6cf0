// Turns the device's snapshots into reports that obey the rules, at a pace that a GUI can bear.
#pragma once

#include "device/search/types.hpp"
#include "engine/notifier.hpp"
#include "engine/root/root_choice.hpp"
#include "engine/search/time_manager.hpp"

namespace zugwarp::engine {

/// Follows one search.
class Reporter {
public:
    Reporter(chess::Game game, RootChoice root, const Settings& settings, Notifier& notifier);

    /// Takes the counters, and the lines if the first starts with a root move, and reports them if it is time to.
    /// Returns whether it took the lines.
    bool update(const device::Snapshot& snapshot, Duration now);

    /// Reports what `update` has held back.
    void flush(Duration now);

    [[nodiscard]] bool has_line() const { return !latest_.pv.empty(); }

    /// The best move, if it has only just taken the lead, and its line has no reply yet.
    [[nodiscard]] std::optional<chess::Move> unanswered_move() const;
    void set_reply(chess::Move reply) { latest_.pv = {latest_.pv.front(), reply}; }

    /// From the latest line, or any root move if there is none.
    [[nodiscard]] BestMove best_move() const;

private:
    [[nodiscard]] bool is_due(Duration now) const;
    [[nodiscard]] Progress describe(const device::Variation& variation) const;
    void report(Duration now);

    chess::Game game_;
    RootChoice root_;
    Settings settings_;
    Notifier& notifier_;

    device::Snapshot latest_;
    device::Snapshot reported_;
    Duration reported_at_{};
};

} // namespace zugwarp::engine
