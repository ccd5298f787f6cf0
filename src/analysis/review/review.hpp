// What the searches of a record say: its lines, its mistakes, and whether its problem was solved.
#pragma once

#include "analysis/review/explanation.hpp"
#include "analysis/review/openings/openings.hpp"
#include "analysis/review/recheck.hpp"

namespace zugwarp::analysis {

struct Line : device::CheckedLine {
    Score value{}; ///< The score as people are shown it, which in a game is on the review's scale.
    unsigned depth = 0;
    unsigned seldepth = 0;
};

/// As much of a line as a reader wants to see.
std::span<const chess::Move> start_of(std::span<const chess::Move> moves);

/// A position, and the move that was played in it.
struct Step {
    chess::Position position;
    Phase phase = Phase::opening;
    std::string comment;          ///< The input's, on the move that led here.
    std::optional<Seconds> clock; ///< The time that was left after the move.

    std::optional<chess::Outcome> outcome;
    std::vector<Line> lines; ///< Best first; none if there is no legal move.
    std::uint64_t nodes = 0;
    std::optional<Score> value; ///< As in an `Assessment`. Only a game that is read back may lack it.

    std::optional<double> loss; ///< In points of win percentage.
    Judgement judgement = Judgement::none;
    std::vector<chess::Move> refutation; ///< Of a judged move, which comes first.
    Explanation explanation;
    bool is_puzzle = false; ///< The move missed a chance that only the best line's first move takes.

    /// Without a legal move, an empty line whose score is the result.
    [[nodiscard]] Line best_line() const { return lines.empty() ? Line{{{}, *value}, *value} : lines.front(); }
};

struct Performance {
    std::optional<double> accuracy;   ///< 0 to 100; nothing without a move.
    std::array<unsigned, 4> counts{}; ///< Of moves, by `Judgement`.
};

/// How the best move fared against what an EPD record asks for. Each is set only if it asks.
struct Mark {
    std::optional<bool> solved;
    std::optional<unsigned> points;
};

struct Review {
    const Record& record;
    std::vector<Step> steps;                  ///< One for each position.
    const Opening* opening = nullptr;         ///< That of the last position with a name.
    std::optional<std::size_t> leaves_book{}; ///< The ply of the move after the book's last position.
    Mark mark{};
    std::array<Performance, 2> sides{}; ///< White, then Black.

    /// The record's `id` or number; or, in a game, as in "g3-p12".
    [[nodiscard]] std::string id(std::size_t ply) const;

    /// Nothing for the last position, or for a null move.
    [[nodiscard]] std::optional<chess::Move> played(std::size_t ply) const;

    /// What the move of a ply with a `loss` is worth to its player.
    [[nodiscard]] Score value_played(std::size_t ply) const { return for_last_mover(*steps[ply + 1].value); }
};

/// What is known before any search: the opening, and the first four members of each step.
Review outline(const Record& record);

Review review(const Record& record, const Searches& searches);

/// Fills in the losses, explanations and performances, from the steps' values, lines, judgements and refutations.
void sum_up(Review& review);

/// Every mark that a record could get.
std::vector<Mark> possible_marks(const Record& record);

} // namespace zugwarp::analysis
