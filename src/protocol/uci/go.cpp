#include "protocol/uci/go.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <limits>

namespace zugwarp::protocol {
namespace {

/// More than any limit can reach, and small enough to be exact in a double.
constexpr double largest_number = 1e15;

/// Reads the number that belongs to one keyword.
class Argument {
public:
    Argument(std::string_view keyword, Words& words, std::vector<std::string>& complaints)
        : keyword_(keyword), words_(words), complaints_(complaints)
    {
    }

    unsigned count() { return static_cast<unsigned>(number(0, std::numeric_limits<unsigned>::max())); }
    std::uint64_t big_count() { return static_cast<std::uint64_t>(number(0, largest_number)); }
    std::chrono::milliseconds time() { return std::chrono::milliseconds(number(-largest_number, largest_number)); }

private:
    std::int64_t number(double lowest, double highest)
    {
        const std::optional<double> value = words_.take_number();
        if (!value)
            complaints_.push_back(fmt::format("{} needs a number, not '{}'", keyword_, words_.peek()));
        return static_cast<std::int64_t>(std::clamp(value.value_or(0), lowest, highest));
    }

    std::string_view keyword_;
    Words& words_;
    std::vector<std::string>& complaints_;
};

/// Returns false if `word` is no keyword.
bool read_keyword(std::string_view word, Argument argument, GoCommand& go)
{
    Limits& limits = go.limits;
    if (word == "wtime")
        limits.white.remaining = argument.time();
    else if (word == "btime")
        limits.black.remaining = argument.time();
    else if (word == "winc")
        limits.white.increment = argument.time();
    else if (word == "binc")
        limits.black.increment = argument.time();
    else if (word == "movestogo")
        limits.moves_to_go = argument.count();
    else if (word == "movetime")
        limits.move_time = argument.time();
    else if (word == "depth")
        limits.depth = argument.count();
    else if (word == "nodes")
        limits.nodes = argument.big_count();
    else if (word == "mate")
        limits.mate = std::max(argument.count(), 1U);
    else if (word == "perft")
        go.perft_depth = argument.count();
    else if (word == "infinite")
        limits.infinite = true;
    else if (word == "ponder")
        limits.ponder = true;
    else
        return false;
    return true;
}

} // namespace

GoCommand parse_go(Words words)
{
    GoCommand go;
    bool is_listing_moves = false;
    while (!words.empty()) {
        const std::string_view word = words.take();
        if (word == "searchmoves")
            is_listing_moves = true;
        else if (read_keyword(word, Argument(word, words, go.complaints), go))
            is_listing_moves = false;
        else if (is_listing_moves)
            go.limits.root_moves.emplace_back(word);
    }
    return go;
}

} // namespace zugwarp::protocol
