// A line of an EPD or FEN file, and what it asks of an engine.
#pragma once

#include "chess/position.hpp"
#include "formats/epd/operations.hpp"

namespace zugwarp::formats {

struct Epd {
    struct Reward {
        chess::Move move;
        unsigned points = 0;
    };

    chess::Position position;
    std::vector<EpdOperation> operations; ///< All but the move counters, which are in the position.

    std::string id;
    std::vector<chess::Move> best_moves;    ///< `bm`
    std::vector<chess::Move> avoided_moves; ///< `am`
    std::optional<int> mate;                ///< `dm 3` or `bm #3`; negative if the side to move is mated.
    std::vector<Reward> rewards;            ///< `c0 "f5=10, Bf2=4"`, as in the Strategic Test Suite.

    [[nodiscard]] bool has_solution() const { return !best_moves.empty() || !avoided_moves.empty() || mate; }
};

/// Whether the line starts with something meant for a FEN's board.
bool looks_like_position(std::string_view line);

/// Reads a FEN, with or without its counters, and any operations: those of the line, and then `more`. `remarks` and
/// errors are as for `parse_fen`.
Epd parse_epd(std::string_view line, std::vector<std::string>* remarks = nullptr, std::vector<EpdOperation> more = {});

struct KnownCount {
    unsigned depth = 0;
    std::uint64_t leaves = 0;
};

/// The perft counts, as in ";D1 20 ;D2 400". Throws an `InputError` if one is malformed.
std::vector<KnownCount> known_counts(const Epd& epd);

} // namespace zugwarp::formats
