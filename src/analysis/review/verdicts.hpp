// Lichess's public measures of play: the win percentage, the judgement of a move, and accuracy.
#pragma once

#include "chess/position.hpp"
#include "zugwarp/report.hpp"

#include <span>

namespace zugwarp::analysis {

enum class Judgement { none, inaccuracy, mistake, blunder };

struct JudgementText {
    std::string_view name;   ///< As in "mistake"; all three are empty for `none`.
    std::string_view suffix; ///< "?"
    std::string_view glyph;  ///< "$2"
};

JudgementText text_of(Judgement judgement);

/// The measures were fitted to Stockfish's centipawns, so a review turns the engine's into those.
class ReviewScale {
public:
    explicit ReviewScale(const chess::Position& position);

    [[nodiscard]] int from_engine(int centipawns) const;
    [[nodiscard]] int to_engine(int centipawns) const;

private:
    double units_; ///< Of the network, in one of the engine's centipawns.
};

/// The score of a position, for the side that has just moved into it.
Score for_last_mover(Score score);

/// Whether the first is the better to have.
bool is_better(const Score& score, const Score& other);

/// From 2.5 to 97.5, since a lead counts up to ten pawns.
double win_percent(const Score& score);

/// Both scores are the mover's.
Judgement judge(const Score& best, const Score& played);

/// Whether a move is so much better than another that a puzzle may ask for it, and gives its player the upper hand.
bool is_clear_chance(const Score& best, const Score& other);

/// From 0 to 100, for a loss in points of win percentage.
double move_accuracy(double loss);

/// The accuracy of the side that moves at `first_ply`, 0 or 1; nothing if it has no loss. There is a percentage, of one
/// side, for each position whose score is known, and a loss for each move between two such.
std::optional<double> game_accuracy(std::span<const std::optional<double>> percents,
                                    std::span<const std::optional<double>> losses, std::size_t first_ply);

} // namespace zugwarp::analysis
