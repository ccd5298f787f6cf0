// What the subcommands that play games share: their flags and their device.
#pragma once

#include "cli/flags/hardware.hpp"
#include "cli/terminal/interrupt.hpp"
#include "games/matches/side.hpp"
#include "games/openings.hpp"
#include "games/runner.hpp"

namespace zugwarp::cli {

void add_limit(Flags& flags, const std::string& name, std::optional<std::uint64_t>& count, const std::string& help);
void add_limit(Flags& flags, const std::string& name, std::optional<Seconds>& time, const std::string& help);

/// The parts of a text between separators, without spaces at their ends. Empty parts are left out.
std::vector<std::string> split_list(std::string_view text, char separator);

struct PlayOptions {
    std::uint64_t seed = 1;
    unsigned concurrency = 0;
    std::optional<device::LaneBuild> lanes;
    std::string syzygy; ///< A subcommand declares this flag if it has it.

    void declare(Flags& flags);
    [[nodiscard]] games::GameRunner runner(const std::string& device_choice) const;
    [[nodiscard]] games::GameRunner runner(const opencl::DeviceInfo& info) const;
};

/// The flags for paired games.
struct MatchOptions : PlayOptions {
    static constexpr std::uint64_t default_nodes = 5000;

    games::Side side{.network = {}, .player = {.nodes = default_nodes, .tuning = {}}}; ///< What both sides share.
    std::string book;
    std::string encoding;
    std::optional<std::uint64_t> pairs;
    std::optional<Seconds> time;

    void declare(Flags& flags);

    /// Throws `std::invalid_argument` if the book is bad, or is the file `output`.
    [[nodiscard]] games::Openings openings(const std::string& output) const;
};

/// The positions to play from. Throws `std::invalid_argument` if the book is bad, or is the file `output`.
std::vector<chess::Position> read_book(const std::string& book, const std::string& encoding, const std::string& output);

/// `runner`, but an interrupt drops the games in progress. `interrupt` must outlive it.
games::GameRunner interruptible(games::GameRunner runner, const Interrupt& interrupt);

double per_second(std::uint64_t count, Seconds time);

} // namespace zugwarp::cli
