// The chess engine, as its front ends and other programs see it.
#pragma once

#include "zugwarp/limits.hpp"
#include "zugwarp/options.hpp"
#include "zugwarp/report.hpp"

#include <filesystem>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace zugwarp {

namespace cluster {
class Ranks;
}

inline constexpr std::string_view start_fen = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";

/// Calls take effect in the order they are made, and none but `wait_until_ready` and `finish` waits for the device:
/// what is asked during a search happens after it. Use an engine from one thread at a time.
///
///     Listener listener;
///     listener.on_best_move = [](const BestMove& best) { std::cout << best.move.value_or("none"); };
///     Engine engine(listener);
///     Limits limits;
///     limits.depth = 12;
///     engine.search(limits);
///     engine.finish();
class Engine {
public:
    /// Begins at the start position, and leaves the device alone until `prepare`.
    ///
    /// `program` may be the path of the `zugwarp` program of this version. It then makes a device's first build in a
    /// child process, so that a driver that crashes does not end this one. `ranks` is for that program's own use.
    explicit Engine(Listener listener, const std::filesystem::path& program = {}, cluster::Ranks* ranks = nullptr);
    Engine(const Engine&) = delete;
    Engine& operator=(const Engine&) = delete;

    /// Stops searching. No driver can abandon a build, so this takes seconds while `is_preparing`.
    ~Engine();

    [[nodiscard]] std::vector<Option> options() const;

    /// The name may be in any case. Throws `std::invalid_argument`, and changes nothing, if it or the value is wrong.
    /// A file that the value names is read here and now, so that a bad one is refused in the same way.
    void set_option(std::string_view name, std::string_view value);

    /// Starts to find, build and check the device in the background; `on_device` or an error message follows.
    /// Whatever needs the device calls this itself.
    void prepare();

    /// Returns when a search could start without delay, or at once if one is running.
    void wait_until_ready();

    /// Whether the driver may be in a call that nothing can interrupt: a build, or anything once a device has failed.
    [[nodiscard]] bool is_preparing() const;

    /// Forgets what earlier searches learnt, unless a saved table has been loaded since the last one.
    void new_game();

    /// Takes a FEN, X-FEN or Shredder-FEN and the moves played since. KQkq on a Chess960 board needs the option
    /// UCI_Chess960. The move "0000" passes the turn. Throws `std::invalid_argument` naming the cause, and then has no
    /// position until the next call.
    void set_position(std::string_view fen, std::span<const std::string> moves = {});

    /// As after a refused position, so that the one before it is not searched by mistake.
    void forget_position();

    /// The position that a search would start from, if there is one.
    [[nodiscard]] std::optional<std::string> fen() const;

    /// Has the device evaluate the position, and leads to `on_evaluation` or to a message.
    void evaluate();

    /// Leads to exactly one `on_best_move`. Ends an earlier search that only `stop` would end.
    void search(const Limits& limits);

    /// Counts the leaves `depth` plies down, on the device, and leads to `on_perft` or to a message.
    /// Throws `std::invalid_argument` if the depth is out of range.
    void perft(unsigned depth);

    /// The move that was pondered on has been played: the search goes on, now on the clock.
    void ponder_hit();

    /// Asks every search and perft begun so far to end.
    void stop();

    /// The same, but lets a perft go on.
    void stop_searches();

    /// Waits until every search and perft has reported. Ends a search that only `stop` would end.
    void finish();

private:
    struct State;
    std::unique_ptr<State> state_;
};

} // namespace zugwarp
