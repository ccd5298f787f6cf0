#include "analysis/review/verdicts.hpp"

#include "nnue/outcomes.hpp"

#include <algorithm>
#include <cmath>

namespace zugwarp::analysis {
namespace {

constexpr int mate_centipawns = 1'000'000;

// The engine's centipawn follows its own games, and so the material. The network's unit keeps one relation to Stockfish
// 17.1's centipawn in every phase; this curve gives the two the same quantiles. bench/review.py shows if it still fits.
constexpr double centipawns_per_unit = 0.48;
constexpr double flattening = 8000; // The lead, in units, at which a unit counts for half as much.

int centipawns_of(const Score& score)
{
    return score.mate ? (*score.mate > 0 ? mate_centipawns : -mate_centipawns) - *score.mate : score.centipawns;
}

/// 1 for a mate or a win by the tablebases, -1 for such a loss, and otherwise 0.
int known_result(const Score& score)
{
    const int centipawns = centipawns_of(score);
    return !nnue::is_tablebase_score(centipawns) ? 0 : centipawns > 0 ? 1 : -1;
}

/// A mate that is let slip, or walked into, matters less if the game was decided without it.
Judgement judge_mate(int lead_without_it)
{
    return lead_without_it > 999   ? Judgement::inaccuracy
           : lead_without_it > 700 ? Judgement::mistake
                                   : Judgement::blunder;
}

double deviation(std::span<const std::optional<double>> percents)
{
    double count = 0;
    double sum = 0;
    double squares = 0;
    for (const std::optional<double> percent : percents) {
        count += percent ? 1 : 0;
        sum += percent.value_or(0);
        squares += percent.value_or(0) * percent.value_or(0);
    }
    return std::sqrt(std::max(squares / count - sum * sum / (count * count), 0.0));
}

} // namespace

JudgementText text_of(Judgement judgement)
{
    constexpr std::array<JudgementText, 4> texts{
        {{"", "", ""}, {"inaccuracy", "?!", "$6"}, {"mistake", "?", "$2"}, {"blunder", "??", "$4"}}};
    return texts.at(static_cast<std::size_t>(judgement));
}

ReviewScale::ReviewScale(const chess::Position& position) : units_(nnue::Outcomes(position).units_per_centipawn()) {}

int ReviewScale::from_engine(int centipawns) const
{
    if (nnue::is_tablebase_score(centipawns))
        return centipawns;
    const double units = centipawns * units_;
    return static_cast<int>(std::lround(centipawns_per_unit * units / (1 + std::abs(units) / flattening)));
}

int ReviewScale::to_engine(int centipawns) const
{
    if (nnue::is_tablebase_score(centipawns))
        return centipawns;
    const double slope = std::max(centipawns_per_unit - std::abs(centipawns) / flattening, 0.01);
    return static_cast<int>(std::lround(centipawns / slope / units_));
}

Score for_last_mover(Score score)
{
    if (score.mate)
        return {0, *score.mate > 0 ? -*score.mate : 1 - *score.mate};
    return {-score.centipawns, std::nullopt};
}

bool is_better(const Score& score, const Score& other)
{
    return centipawns_of(score) > centipawns_of(other);
}

double win_percent(const Score& score)
{
    return 100 / (1 + std::exp(-0.00368208 * std::clamp(centipawns_of(score), -1000, 1000)));
}

Judgement judge(const Score& best, const Score& played)
{
    if (const int result = known_result(best); result != 0 && known_result(played) == result)
        return Judgement::none;
    if (best.mate > 0)
        return judge_mate(centipawns_of(played));
    if (best.mate || played.mate > 0)
        return Judgement::none;
    if (played.mate)
        return judge_mate(-best.centipawns);
    const double loss = win_percent(best) - win_percent(played);
    return loss >= 15   ? Judgement::blunder
           : loss >= 10 ? Judgement::mistake
           : loss >= 5  ? Judgement::inaccuracy
                        : Judgement::none;
}

bool is_clear_chance(const Score& best, const Score& other)
{
    constexpr double upper_hand = 60; // About a pawn.
    constexpr double clear_margin = 15;
    constexpr int plain_mate = 3; // Better than any lead.
    if (best.mate > 0 && best.mate <= plain_mate)
        return !(other.mate > 0);
    return win_percent(best) >= upper_hand && win_percent(best) - win_percent(other) >= clear_margin;
}

double move_accuracy(double loss)
{
    constexpr double benefit_of_doubt = 1;
    return std::clamp(103.1668 * std::exp(-0.04354 * loss) - 3.1669 + benefit_of_doubt, 0.0, 100.0);
}

// The mean of two means: one that weighs a move by how much the game swung around it, and the harmonic one.
std::optional<double> game_accuracy(std::span<const std::optional<double>> percents,
                                    std::span<const std::optional<double>> losses, std::size_t first_ply)
{
    const std::size_t width = std::clamp<std::size_t>(losses.size() / 10, 2, 8);
    double moves = 0;
    double weights = 0;
    double weighted = 0;
    double reciprocals = 0;
    for (std::size_t ply = first_ply; ply < losses.size(); ply += 2) {
        if (!losses[ply])
            continue;
        const double accuracy = move_accuracy(*losses[ply]);
        const double weight =
            std::clamp(deviation(percents.subspan(std::max(ply + 2, width) - width, width)), 0.5, 12.0);
        moves += 1;
        weights += weight;
        weighted += weight * accuracy;
        reciprocals += 1 / std::max(accuracy, 1.0);
    }
    return moves == 0 ? std::nullopt : std::optional((weighted / weights + moves / reciprocals) / 2);
}

} // namespace zugwarp::analysis
