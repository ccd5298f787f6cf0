// What the searches of a record say: its lines, its mistakes, and whether its problem was solved.
#pragma once

#include "device/search/batch.hpp"
#include "formats/record.hpp"
#include "nnue/outcomes.hpp"

namespace zugwarp::analysis {

using formats::Record;
using nnue::expected_points;

struct Line : device::CheckedLine {
    unsigned depth = 0;
    unsigned seldepth = 0;
};

enum class Judgement { none, inaccuracy, mistake, blunder };

struct JudgementText {
    std::string_view name;   ///< As in "mistake"; all three are empty for `none`.
    std::string_view suffix; ///< "?"
    std::string_view glyph;  ///< "$2"
};

JudgementText text_of(Judgement judgement);

/// A position, and the move that was played in it.
struct Step {
    chess::Position position;
    std::optional<chess::Outcome> outcome;
    std::vector<Line> lines; ///< Best first; none if there is no legal move.
    std::uint64_t nodes = 0;
    Score value; ///< For the side to move: the best line's score, or the result if the game ended here by rule.
    Judgement judgement = Judgement::none;

    /// Without a legal move, an empty line whose score is the result.
    [[nodiscard]] Line best_line() const { return lines.empty() ? Line{{{}, value}} : lines.front(); }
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
    std::vector<Step> steps; ///< One for each position.
    Mark mark;
    std::array<Performance, 2> sides; ///< White, then Black.

    /// The record's `id` or number; or, in a game, as in "g3-p12".
    [[nodiscard]] std::string id(std::size_t ply) const;

    /// Nothing for the last position, or for a null move.
    [[nodiscard]] std::optional<chess::Move> played(std::size_t ply) const;
};

/// What is known before any search: the steps have only their positions.
Review outline(const Record& record);

/// Takes an answer for each position, without lines where there is no legal move.
Review review(const Record& record, std::span<const device::Answer> answers);

/// Every mark that a record could get.
std::vector<Mark> possible_marks(const Record& record);

/// A move's judgement and accuracy follow from the expected points that it gave away.
Judgement judge(double loss);
double accuracy_of(double loss);

} // namespace zugwarp::analysis
