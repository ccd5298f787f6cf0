// Reads the arguments of UCI's `go`.
#pragma once

#include "protocol/words.hpp"
#include "zugwarp/limits.hpp"

namespace zugwarp::protocol {

struct GoCommand {
    Limits limits;
    std::optional<unsigned> perft_depth; ///< Asks for a count instead of a search.
    std::vector<std::string> complaints;
};

/// Never fails, since the host is waiting for a move. Unknown words are skipped, numbers are brought into range,
/// and a missing number counts as 0, so that a garbled limit ends the search early rather than never.
GoCommand parse_go(Words words);

} // namespace zugwarp::protocol
