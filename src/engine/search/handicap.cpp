#include "engine/search/handicap.hpp"

#include "device/runtime/records.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace zugwarp::engine {
namespace {

struct Rung {
    double level;
    double elo;
};

/// The scale is that of docs/options.md. A new network or search moves the levels: docs/performance.md has the matches.
constexpr std::array ladder{Rung{0, lowest_elo}, Rung{4.5, 1450}, Rung{8.4, 2000}, Rung{16, highest_elo}};

/// What is `at_zero` at level 0, and doubles every `levels` levels.
double growing(double level, double at_zero, double levels)
{
    return at_zero * std::exp2(level / levels);
}

bool has_bare_king(const chess::Position& position, chess::Colour colour)
{
    for (int square = 0; square < 64; ++square) {
        const chess::Piece piece = position.piece_at(static_cast<chess::Square>(square));
        if (piece.colour == colour && piece.type != chess::PieceType::none && piece.type != chess::PieceType::king)
            return false;
    }
    return true;
}

} // namespace

std::optional<double> skill_level(const Settings& settings)
{
    if (!settings.limits_strength)
        return settings.skill < full_skill ? std::optional<double>(settings.skill) : std::nullopt;
    const double elo = settings.elo;
    const auto* above = std::ranges::lower_bound(ladder.data() + 1, &ladder.back(), elo, {}, &Rung::elo);
    const auto* below = above - 1;
    return std::lerp(below->level, above->level, (elo - below->elo) / (above->elo - below->elo));
}

Handicap::Handicap(double level, std::uint64_t seed, const chess::Position& position)
    : level_(level), seed_(seed), faces_bare_king_(has_bare_king(position, chess::opponent(position.side_to_move())))
{
}

void Handicap::restrict(device::SearchLimits& limits) const
{
    // People learn by heart how to mate a bare king. A search needs far more nodes for that than for their other moves.
    const auto nodes = static_cast<std::uint64_t>(faces_bare_king_ ? growing(std::min(level_, 4.0), 10'000, 1)
                                                                   : growing(level_, 500, 2.6));
    limits.nodes = std::min(limits.nodes.value_or(nodes), nodes);
    limits.lines = std::max(limits.lines, lines());
    limits.is_plain = true;
    if (!faces_bare_king_)
        limits.tablebases.men = 0;
}

device::Snapshot Handicap::choose(device::Snapshot snapshot) const
{
    device::Variation& first = snapshot;
    auto& others = snapshot.alternatives;
    const auto candidates = std::span(others).first(std::min<std::size_t>(others.size(), lines() - 1));
    const auto rival = std::ranges::max_element(candidates, {}, [this](const auto& line) { return appeal(line); });
    if (rival != candidates.end() && appeal(*rival) > appeal(first)) {
        std::swap(first, *rival);
        std::rotate(candidates.begin(), rival, rival + 1);
    }
    return snapshot;
}

unsigned Handicap::lines() const
{
    return faces_bare_king_ ? 1 : static_cast<unsigned>(std::lround(growing(level_, 18, -6)));
}

/// With noise of this (Gumbel's) kind, each `temperature` of centipawns that a move loses makes it e times less likely.
double Handicap::appeal(const device::Variation& line) const
{
    const double temperature = growing(level_, 84, -5.4);
    const std::uint64_t lot = shared::scramble(seed_ + device::encode(line.pv.at(0))) >> 32;
    constexpr int worth_of_a_ply = 150; // Whoever sees a mate plays it, and not a slower one.
    return line.merit() - worth_of_a_ply * line.mate_plies.value_or(0) -
           temperature * std::log(-std::log((static_cast<double>(lot) + 0.5) / 0x1p32));
}

} // namespace zugwarp::engine
