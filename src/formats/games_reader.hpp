// Reads the file of self-play games, whose format is in docs/formats.md.
#pragma once

#include "formats/pgn/reader.hpp"

#include <cstddef>

namespace zugwarp::formats {

/// Every member throws an `io::ReadError` that names the place of any damage but a torn last block.
class GamesReader {
public:
    static constexpr std::string_view magic = "ZUGWGAME";
    static constexpr std::string_view file_header{"ZUGWGAME\1\0\0\0", 12};
    static constexpr std::uint64_t game_size = 4;
    static constexpr std::uint64_t ply_size = 4;

    /// What the whole blocks so far hold.
    struct Summary {
        std::uint64_t games = 0;
        std::uint64_t plies = 0;
        std::uint64_t bytes = 0; ///< After the last block, any others are a torn one.
    };

    /// The start of a header is what a run leaves if it is killed at once, so that counts as a file of no games.
    explicit GamesReader(io::Stream& bytes);

    /// Checks the next block, or returns false if the file ends before the block does.
    bool next_block();

    /// The next game of any block, with its moves as coordinates.
    std::optional<PgnText> next();

    [[nodiscard]] const Summary& summary() const { return summary_; }

private:
    io::Stream& bytes_;
    Summary summary_;
    std::span<const std::byte> games_; ///< What is left of the current block, in the stream's buffer.
    std::span<const std::byte> plies_;
};

} // namespace zugwarp::formats
