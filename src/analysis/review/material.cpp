#include "analysis/review/material.hpp"

#include <algorithm>

namespace zugwarp::analysis {

using chess::PieceType;

int material_of(const chess::Position& position, chess::Colour colour)
{
    constexpr std::array worths{0, 1, 3, 3, 5, 9, 0}; // By type.
    int material = 0;
    for (chess::Square square = 0; square < 64; ++square)
        if (const chess::Piece piece = position.piece_at(square); piece.colour == colour)
            material += worths.at(static_cast<std::size_t>(piece.type));
    return material;
}

Phase phase_of(const chess::Position& position)
{
    constexpr int last_opening_move = 15;
    int pieces = 0;
    std::array<int, 2> at_home{};
    for (chess::Square square = 0; square < 64; ++square) {
        const auto [type, colour] = position.piece_at(square);
        pieces += type > PieceType::pawn && type < PieceType::king ? 1 : 0;
        if (type != PieceType::none && chess::rank_of(square) == chess::home_rank(colour))
            ++at_home.at(static_cast<std::size_t>(colour));
    }
    if (pieces <= 6)
        return Phase::ending;
    const bool is_developed = std::ranges::min(at_home) < 4 || position.fullmove_number() > last_opening_move;
    return pieces <= 10 || is_developed ? Phase::middlegame : Phase::opening;
}

} // namespace zugwarp::analysis
