#include "games/matches/statistics.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace zugwarp::games {
namespace {

constexpr double deviations_for_95_percent = 1.959964;
constexpr double sprt_error = 0.05;
constexpr double least_score = 0.001; // 1,200 Elo: beyond it a score says only "much weaker".

double pair_score(std::size_t half_points)
{
    return static_cast<double>(half_points) / 4;
}

double to_elo(double score)
{
    score = std::clamp(score, least_score, 1 - least_score);
    return 400 * std::log10(score / (1 - score));
}

double to_score(double elo)
{
    return 1 / (1 + std::pow(10, -elo / 400));
}

/// The variance of the match's score. One made-up pair, half a point off the mean, keeps a few equal results from
/// looking like certainty; in a match of any length it is lost among the rest.
double score_variance(const Tally& tally)
{
    const double mean = tally.score();
    double squares = 0.5 * 0.5;
    for (std::size_t points = 0; points < tally.pentanomial.size(); ++points)
        squares += static_cast<double>(tally.pentanomial[points]) * std::pow(pair_score(points) - mean, 2);
    return squares / std::pow(std::max<std::uint64_t>(tally.pairs(), 1), 2);
}

} // namespace

void Tally::add(std::array<int, 2> half_points)
{
    for (const int points : half_points)
        games.at(points) += 1;
    pentanomial.at(half_points[0] + half_points[1]) += 1;
}

std::uint64_t Tally::pairs() const
{
    return std::reduce(pentanomial.begin(), pentanomial.end());
}

double Tally::score() const
{
    double sum = 0;
    for (std::size_t points = 0; points < pentanomial.size(); ++points)
        sum += static_cast<double>(pentanomial[points]) * pair_score(points);
    return pairs() == 0 ? 0.5 : sum / static_cast<double>(pairs());
}

Elo estimate_elo(const Tally& tally)
{
    const double score = tally.score();
    const double margin = deviations_for_95_percent * std::sqrt(score_variance(tally));
    return {to_elo(score), to_elo(score - margin), to_elo(score + margin)};
}

double Sprt::log_likelihood_ratio(const Tally& tally) const
{
    // The score is taken to be normal, with the measured variance under either hypothesis.
    const double score = tally.score();
    return (std::pow(score - to_score(elo0), 2) - std::pow(score - to_score(elo1), 2)) / (2 * score_variance(tally));
}

Verdict Sprt::verdict(const Tally& tally) const
{
    const double ratio = log_likelihood_ratio(tally);
    if (std::abs(ratio) < std::log((1 - sprt_error) / sprt_error))
        return Verdict::undecided;
    return ratio > 0 ? Verdict::h1 : Verdict::h0;
}

} // namespace zugwarp::games
