// The Universal Chess Interface: turns commands into calls of the engine. docs/uci.md is its manual.
#pragma once

#include "protocol/output.hpp"
#include "protocol/words.hpp"
#include "zugwarp/engine.hpp"

namespace zugwarp::protocol {

/// Prints an engine's reports.
Listener uci_listener(Output& output);

class Uci {
public:
    Uci(Engine& engine, Output& output);

    /// Returns false after `quit`.
    bool obey(std::string_view line);

private:
    /// Returns false if `command` is not one.
    bool dispatch(std::string_view command, Words arguments);

    void refuse_long_line(std::string_view line);
    void greet();
    void confirm_ready();
    void set_option(Words arguments);
    void set_position(Words arguments);
    void show_position();
    void go(Words arguments);
    void quit();
    void complain(std::string_view text);

    Engine& engine_;
    Output& output_;
    std::string greeting_; ///< Made before any option is set, so that it gives the defaults.
    bool last_go_was_perft_ = false;
    bool has_quit_ = false;
};

} // namespace zugwarp::protocol
