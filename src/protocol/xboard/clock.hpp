// Turns xboard's time controls, which last from move to move, into the limits of one search.
#pragma once

#include "io/clock.hpp"
#include "zugwarp/limits.hpp"

#include <algorithm>
#include <cstdint>
#include <optional>

namespace zugwarp::protocol {

/// The engine's own clock. A `ply` is the number of plies played when the call is made.
class GameClock {
public:
    /// `base` is for every `moves` moves from now on, or for the whole game if that is 0.
    struct Level {
        unsigned moves = 0;
        Seconds base{};
        Seconds increment{};
    };

    void set_level(const Level& level, std::size_t ply)
    {
        level_ = level;
        level_ply_ = ply;
        remaining_ = level.base;
        move_time_.reset();
    }

    void set_move_time(Seconds time) { move_time_ = time; }
    void set_remaining(Seconds time) { remaining_ = time; }
    void set_depth(unsigned depth) { depth_ = depth; }

    /// Makes a second stand for so many nodes. 0 brings back real time.
    void set_node_rate(double rate) { node_rate_ = rate; }

    void new_game()
    {
        remaining_ = level_.base > Seconds{} ? std::optional(level_.base) : std::nullopt;
        level_ply_ = 0;
        depth_.reset();
        node_rate_ = 0;
    }

    /// Books a move of the engine's, since pondering starts before the host tells the time again.
    void charge(Seconds spent, std::size_t ply)
    {
        if (remaining_)
            *remaining_ += level_.increment - spent + (moves_to_go(ply) == 1 ? level_.base : Seconds{});
    }

    [[nodiscard]] Limits limits(std::size_t ply) const
    {
        Limits limits;
        limits.depth = depth_;
        if (!move_time_ && !remaining_) {
            if (!depth_)
                limits.move_time = in_milliseconds(default_move_time);
        } else if (node_rate_ > 0) {
            const Seconds time = move_time_ ? *move_time_ : even_share(ply);
            limits.nodes = static_cast<std::uint64_t>(std::clamp(time.count() * node_rate_, 1.0, most_nodes));
        } else if (move_time_) {
            limits.move_time = in_milliseconds(*move_time_);
        } else {
            // The engine looks only at the clock of the side to move.
            limits.white = limits.black = {in_milliseconds(*remaining_), in_milliseconds(level_.increment)};
            limits.moves_to_go = moves_to_go(ply);
        }
        return limits;
    }

private:
    static constexpr Seconds default_move_time{1};
    static constexpr unsigned planning_horizon = 30;
    static constexpr double most_nodes = 1e18;

    static std::chrono::milliseconds in_milliseconds(Seconds time)
    {
        return std::chrono::round<std::chrono::milliseconds>(time);
    }

    [[nodiscard]] unsigned moves_to_go(std::size_t ply) const
    {
        const std::size_t moves_made = (std::max(ply, level_ply_) - level_ply_) / 2;
        return level_.moves == 0 ? 0 : level_.moves - static_cast<unsigned>(moves_made % level_.moves);
    }

    /// Leaves one share over, so that the clock never quite runs out.
    [[nodiscard]] Seconds even_share(std::size_t ply) const
    {
        const double moves = level_.moves == 0 ? planning_horizon : moves_to_go(ply);
        return std::min(*remaining_ / (moves + 1) + level_.increment, *remaining_ / 2);
    }

    Level level_;
    std::size_t level_ply_ = 0;
    std::optional<Seconds> remaining_;
    std::optional<Seconds> move_time_; ///< Overrides the level until the next one.
    std::optional<unsigned> depth_;
    double node_rate_ = 0;
};

} // namespace zugwarp::protocol
