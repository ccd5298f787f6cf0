// Adds games to a file: PGN, or the format of docs/formats.md that the trainer reads.
#pragma once

#include "device/games/games.hpp"
#include "io/output_file.hpp"

namespace zugwarp::games {

/// Games from the start position, collected to be written together.
class GamesBlock {
public:
    GamesBlock(std::uint64_t seed, std::uint32_t nodes_per_move) : seed_(seed), nodes_per_move_(nodes_per_move) {}

    void add(const device::PlayedGame& game, unsigned random_plies);
    void clear();

    [[nodiscard]] bool empty() const { return games_.empty(); }
    [[nodiscard]] std::string bytes() const;

private:
    std::uint64_t seed_;
    std::uint32_t nodes_per_move_;
    std::vector<std::byte> games_;
    std::vector<std::byte> plies_;
};

/// A claim on a file of games, which keeps what it holds. Members throw as those of an `io::OutputFile` do.
class GamesWriter {
public:
    enum class Kind { blocks, pgn };

    /// Refuses a file of another kind, or a damaged one. A torn last block is cut off at the first `append`.
    GamesWriter(const std::filesystem::path& path, Kind kind);

    /// Takes a block's bytes or PGN text, and hands it to the operating system at once.
    void append(std::string_view games);

    [[nodiscard]] Kind kind() const { return kind_; }

    [[nodiscard]] std::uint64_t earlier_games() const { return earlier_games_; }

private:
    void check_blocks();
    void check_pgn();

    io::OutputFile file_;
    Kind kind_;
    std::uint64_t earlier_games_ = 0;
    std::uint64_t kept_bytes_ = 0;
    std::optional<std::string> opening_; ///< To come before the first games.
};

} // namespace zugwarp::games
