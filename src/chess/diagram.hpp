// A board as people read it.
#pragma once

#include "chess/position.hpp"

#include <string>

namespace zugwarp::chess {

/// Nine lines, with White at the bottom.
inline std::string draw_board(const Position& position)
{
    std::string text;
    for (int rank = 7; rank >= 0; --rank) {
        text += "  " + std::to_string(rank + 1) + ' ';
        for (int file = 0; file < 8; ++file)
            text += {' ', piece_letter(position.piece_at(square_at(file, rank)))};
        text += '\n';
    }
    return text + "     a b c d e f g h";
}

} // namespace zugwarp::chess
