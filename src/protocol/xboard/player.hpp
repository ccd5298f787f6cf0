// What xboard leaves to an engine and UCI does not: knowing when to think, ponder, move and claim a result.
#pragma once

#include "protocol/output.hpp"
#include "protocol/xboard/clock.hpp"
#include "protocol/xboard/score_sheet.hpp"
#include "zugwarp/engine.hpp"

#include <optional>
#include <string_view>
#include <vector>

namespace zugwarp::protocol {

/// For one thread, which must pass on the engine's reports between commands. A command that cannot be obeyed throws
/// `std::invalid_argument` and changes nothing.
class Player {
public:
    enum class Mode {
        force,   ///< Only follows the moves.
        play,    ///< Answers each move.
        analyse, ///< Searches each position without end.
    };

    Player(Engine& engine, Output& output, GameClock& clock);

    [[nodiscard]] Mode mode() const { return mode_; }
    [[nodiscard]] std::size_t plies() const { return sheet_ ? sheet_->plies() : 0; }
    [[nodiscard]] bool is_thinking() const { return task_ == Task::thinking; }
    [[nodiscard]] bool is_legal(std::string_view move) const { return sheet_ && sheet_->read(move); }

    void set_mode(Mode mode);
    void set_pondering(bool may_ponder);
    void set_posting(bool is_posting) { is_posting_ = is_posting; }

    /// Without a sheet, every move is illegal.
    void set_up(std::optional<Scoresheet> sheet);
    void take_move(std::string_view text);
    void take_back(std::size_t plies);

    /// Takes a move or "all" into, or out of, those searched in this position.
    void set_included(std::string_view text, bool is_included);

    /// Plays the side to move.
    void go();

    /// Starts analysis or pondering again, so that it sees a changed setting.
    void refresh();

    void give_hint();
    void give_status() { is_status_due_ = task_ == Task::analysing; }
    void consider_draw();

    void on_progress(const Progress& progress);
    void on_best_move(const BestMove& best);

private:
    enum class Task { none, thinking, pondering, analysing };

    Scoresheet& sheet();
    void enter_position();
    bool claim_result();
    void post();

    void start(Task task, const Scoresheet& sheet, const Limits& limits);
    void abandon_search();
    void think();
    void ponder();
    void analyse();
    [[nodiscard]] Limits among_root_moves(Limits limits) const;
    [[nodiscard]] bool is_ponder_hit(chess::Move move) const;

    Engine& engine_;
    Output& output_;
    GameClock& clock_;
    Mode mode_ = Mode::play;
    bool may_ponder_ = false;
    bool is_posting_ = false;

    std::optional<Scoresheet> sheet_;
    std::vector<chess::Move> root_moves_;      ///< The legal moves that are not excluded.
    std::optional<chess::Move> expected_;      ///< In the present position: the hint, and the move to ponder on.
    std::optional<chess::Colour> losing_side_; ///< The engine's, if its last thought was that it stands badly.

    Task task_ = Task::none;
    chess::Position root_;
    Limits limits_;
    std::optional<Progress> progress_;
    Clock::time_point turn_start_;
    bool is_status_due_ = false;
    unsigned abandoned_ = 0; ///< Searches that were stopped unwanted, and whose best moves are still to come.
};

} // namespace zugwarp::protocol
