// Files of positions with known perft counts, in lines such as "8/8/8/8/8/8/8/K1k5 w - - ;D1 1 ;D2 5".
#pragma once

#include "chess/line_reader.hpp"
#include "chess/position.hpp"

namespace zugwarp::chess {

struct KnownCount {
    std::uint64_t line = 0;
    Position position;
    unsigned depth = 0;
    std::uint64_t leaves = 0;
};

struct PerftSuite {
    std::vector<KnownCount> counts;
    std::vector<LineNote> remarks; ///< As from `parse_fen`.
};

/// Passes over empty lines, those that start with '#', and operations other than counts. Throws an `InputError` that
/// names the first line with a bad position, a bad count or no count.
PerftSuite read_perft_suite(std::streambuf& bytes);

} // namespace zugwarp::chess
