// The Chess Engine Communication Protocol, version 2: reads xboard's commands. docs/xboard.md is its manual.
#pragma once

#include "engine/task_queue.hpp"
#include "protocol/output.hpp"
#include "protocol/start.hpp"
#include "protocol/words.hpp"
#include "protocol/xboard/player.hpp"
#include "zugwarp/engine.hpp"

#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace zugwarp::protocol {

/// A best move leads to the next search, and a listener may not call its engine. So commands and reports alike pass
/// through one queue, whose thread alone touches the rest.
class Xboard {
public:
    Xboard(Output& output, const Start& start);

    /// Returns false after `quit`.
    bool obey(std::string_view line);

    /// Makes the move that is being thought about, if any, and stops searching.
    void finish();

    [[nodiscard]] bool is_preparing() const { return engine_.is_preparing(); }

private:
    Listener listener();

    /// Returns when the task, and the reports that came while it ran, have been dealt with.
    void perform(std::function<void()> task);

    void dispatch(std::string_view command, Words arguments);

    // Each returns false if `command` is not of its kind.
    bool dispatch_session(std::string_view command, Words arguments);
    bool dispatch_game(std::string_view command, Words arguments);
    bool dispatch_clock(std::string_view command, Words arguments);
    bool dispatch_setting(std::string_view command, Words arguments);

    void greet();
    void answer_pings();
    void move_now();
    void new_game();
    void set_variant(std::string_view name);
    void set_board(std::string_view fen);
    void set_memory(std::string_view mib);
    void set_tablebases(Words arguments);
    void set_named_option(std::string_view assignment);
    /// Whether the engine took the value.
    bool set_option(std::string_view name, std::string_view value,
                    Message::Severity of_refusal = Message::Severity::error);
    void tell(Message::Severity severity, const std::string& text);

    Output& output_;
    engine::TaskQueue queue_; ///< Before the engine, which posts to it until the end.
    Engine engine_;
    GameClock clock_;
    Player player_;
    std::vector<std::string> pings_; ///< Those that wait for a move.
    bool chess960_ = false;
    bool has_quit_ = false;
};

} // namespace zugwarp::protocol
