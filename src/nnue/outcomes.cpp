#include "nnue/outcomes.hpp"

#include "zugwarp/shared/encoding.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace zugwarp::nnue {
namespace {

// tests/trainer/test_outcomes.py holds `worths` and `knots` equal to the trainer's.
constexpr std::array worths{0, 1, 3, 3, 5, 9, 0}; // By type.

/// A value at each of three amounts of material. It runs straight between them, and is level beyond them.
using Curve = std::array<double, 3>;

constexpr Curve knots{12, 24, 78};

// docs/training.md names the games.
constexpr Curve even_chances{350, 280, 260};
constexpr Curve spreads{80, 80, 170};

double at(const Curve& curve, int material)
{
    const std::size_t low = material < knots[1] ? 0 : 1;
    const double share = (material - knots.at(low)) / (knots.at(low + 1) - knots.at(low));
    return std::lerp(curve.at(low), curve.at(low + 1), std::clamp(share, 0.0, 1.0));
}

int material_of(const chess::Position& position, chess::Colour colour)
{
    int material = 0;
    for (chess::Square square = 0; square < 64; ++square)
        if (const chess::Piece piece = position.piece_at(square); piece.colour == colour)
            material += worths.at(static_cast<std::size_t>(piece.type));
    return material;
}

constexpr int tablebase_win = 20'000;
constexpr int furthest_win = 1000;

} // namespace

int tablebase_centipawns(bool is_win, int plies)
{
    return (is_win ? 1 : -1) * (tablebase_win - std::clamp(plies, 0, furthest_win));
}

bool is_tablebase_score(int centipawns)
{
    return std::abs(centipawns) >= tablebase_win - furthest_win;
}

Outcomes::Outcomes(const chess::Position& position)
{
    const int ours = material_of(position, position.side_to_move());
    const int theirs = material_of(position, chess::opponent(position.side_to_move()));
    even_chance_ = at(even_chances, ours + theirs);
    spread_ = at(spreads, ours + theirs);
    can_win_ = ours != 0 && !position.has_insufficient_material();
    can_lose_ = theirs != 0 && !position.has_insufficient_material();
}

int Outcomes::to_centipawns(int score) const
{
    if (std::abs(score) >= shared::SCORE_DECISIVE)
        return tablebase_centipawns(score > 0, shared::SCORE_TABLEBASE_WIN - std::abs(score));
    return static_cast<int>(score * 100 / even_chance_);
}

unsigned Outcomes::wins_per_thousand(int centipawns) const
{
    return static_cast<unsigned>(std::lround(1000 / (1 + std::exp((1 - centipawns / 100.0) * even_chance_ / spread_))));
}

Chances Outcomes::chances_of(const Score& score) const
{
    if (score.mate)
        return *score.mate > 0 ? Chances{1000, 0, 0} : Chances{0, 0, 1000};
    if (score.is_certain && score.centipawns == 0)
        return {0, 1000, 0};
    const unsigned win = can_win_ ? wins_per_thousand(score.centipawns) : 0;
    const unsigned loss = can_lose_ ? wins_per_thousand(-score.centipawns) : 0;
    return {win, 1000 - win - loss, loss};
}

} // namespace zugwarp::nnue
