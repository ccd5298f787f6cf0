// Syzygy endgame tablebases, asked about the root of a search.
#pragma once

#include "chess/game.hpp"

#include <filesystem>

namespace zugwarp::engine {

struct RankedMove {
    chess::Move move;
    int rank = 0; ///< Higher is better.
};

class Tablebases {
public:
    /// `folders` are joined as in the variable PATH. Throws `std::runtime_error` with the reason if one is missing, a
    /// table is damaged, there is none, or the program was built without Fathom.
    explicit Tablebases(const std::filesystem::path& folders);

    /// Every legal move, or none if the position is not in the tables. Wins rank equally while the fifty-move rule is
    /// no threat and nothing has repeated; after that, the sooner one comes to a capture or a pawn move, the higher.
    [[nodiscard]] std::vector<RankedMove> rank_moves(const chess::Game& game) const;

private:
    std::string folders_;
};

} // namespace zugwarp::engine
