// The file of self-play games, whose format is in docs/formats.md.
#pragma once

#include "device/games.hpp"

#include <filesystem>
#include <fstream>

namespace zugwarp::training {

/// Games from the start position, collected to be written together.
class GamesBlock {
public:
    GamesBlock(std::uint64_t seed, std::uint32_t nodes_per_move) : seed_(seed), nodes_per_move_(nodes_per_move) {}

    void add(const device::PlayedGame& game, unsigned random_plies);
    void clear();

    [[nodiscard]] bool empty() const { return games_.empty(); }
    [[nodiscard]] std::vector<std::byte> bytes() const;

private:
    std::uint64_t seed_;
    std::uint32_t nodes_per_move_;
    std::vector<std::byte> games_;
    std::vector<std::byte> plies_;
};

/// What the whole blocks of a file hold.
struct GamesSummary {
    std::uint64_t games = 0;
    std::uint64_t plies = 0;
    std::uint64_t bytes = 0; ///< Anything after these is a torn block.
};

/// Checks every block. Throws `std::runtime_error` naming the place of any damage but a torn last block.
GamesSummary check_games_file(const std::filesystem::path& path);

/// Every member throws `std::runtime_error` on failure.
class GamesWriter {
public:
    /// Creates the file, or checks it and cuts off a torn last block. A damaged or foreign file is left as it is.
    explicit GamesWriter(std::filesystem::path path);

    /// Hands the block to the operating system at once, so that it outlives this process.
    void append(const GamesBlock& block);

    [[nodiscard]] const GamesSummary& found() const { return found_; }

private:
    void write(std::span<const std::byte> bytes);

    std::filesystem::path path_;
    GamesSummary found_;
    std::ofstream file_;
};

} // namespace zugwarp::training
