#include "analysis/review/review.hpp"

#include "formats/pgn/notes.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

namespace zugwarp::analysis {
namespace {

constexpr std::size_t shown_plies = 10;
constexpr std::size_t longest_opening = 60; // In plies, with room for a detour.

void name_opening(Review& review)
{
    std::size_t last_in_book = 0;
    for (std::size_t ply = 0; ply < std::min(review.steps.size(), longest_opening); ++ply) {
        if (const std::optional<const Opening*> entry = find_in_book(review.steps[ply].position)) {
            last_in_book = ply;
            review.opening = *entry != nullptr ? *entry : review.opening;
        }
    }
    if (review.opening != nullptr && last_in_book + 1 < review.steps.size())
        review.leaves_book = last_in_book;
}

void fill(Step& step, const chess::Game& game, const Assessment& assessment)
{
    step.outcome = game.outcome();
    step.nodes = assessment.nodes;
    step.value = assessment.value;
    step.is_puzzle = assessment.runner_up && is_clear_chance(assessment.value, *assessment.runner_up);
    for (const device::Variation& variation : assessment.lines) {
        Line& line = step.lines.emplace_back(Line{device::checked_line(game, variation), assessment.value_of(variation),
                                                  variation.depth, variation.seldepth});
        line.value.bound = line.score.bound;
        if (line.moves.empty())
            throw opencl::Error("the device gave a move that is not legal");
    }
}

void judge_move(Review& review, std::size_t ply)
{
    Step& step = review.steps[ply];
    const std::optional<chess::Move> played = review.played(ply);
    if (!played || *played == step.lines.front().moves.front())
        return;
    step.judgement = judge(*step.value, review.value_played(ply));
    if (step.judgement == Judgement::none)
        return;
    step.refutation = {*played};
    if (const Step& next = review.steps[ply + 1]; !next.outcome)
        std::ranges::copy(next.lines.front().moves, std::back_inserter(step.refutation));
}

/// A chance that stays on the board is often missed move after move, and makes one puzzle.
void drop_repeated_puzzles(Review& review)
{
    std::array<std::optional<chess::Move>, 2> last_solutions;
    for (Step& step : review.steps) {
        if (!step.is_puzzle)
            continue;
        const chess::Move solution = step.lines.front().moves.front();
        step.is_puzzle = std::exchange(last_solutions.at(static_cast<std::size_t>(step.position.side_to_move())),
                                       solution) != solution;
    }
}

/// What the move before this ply took, if the line starts by taking back.
int owed_before(const Review& review, std::size_t ply, std::span<const chess::Move> line)
{
    if (ply == 0 || line.empty() || !review.played(ply - 1) || review.played(ply - 1)->to != line.front().to)
        return 0;
    const chess::Colour side = review.steps[ply].position.side_to_move();
    return material_of(review.steps[ply - 1].position, side) - material_of(review.steps[ply].position, side);
}

bool finds_mate(int wanted, std::optional<int> found)
{
    return found && (*found > 0) == (wanted > 0) && std::abs(*found) <= std::abs(wanted);
}

Mark mark(const formats::Epd& epd, const Step& step)
{
    const auto is_best = [&](chess::Move move) { return !step.lines.empty() && move == step.lines[0].moves[0]; };
    Mark given;
    if (epd.has_solution())
        given.solved = (epd.best_moves.empty() || std::ranges::any_of(epd.best_moves, is_best)) &&
                       std::ranges::none_of(epd.avoided_moves, is_best) &&
                       (!epd.mate || finds_mate(*epd.mate, step.value->mate));
    if (!epd.rewards.empty()) {
        const auto reward = std::ranges::find_if(epd.rewards, is_best, &formats::Epd::Reward::move);
        given.points = reward == epd.rewards.end() ? 0 : reward->points;
    }
    return given;
}

} // namespace

std::span<const chess::Move> start_of(std::span<const chess::Move> moves)
{
    return moves.first(std::min(moves.size(), shown_plies));
}

std::string Review::id(std::size_t ply) const
{
    if (record.game())
        return fmt::format("g{}-p{}", record.number, ply);
    return record.epd()->id.empty() ? std::to_string(record.number) : record.epd()->id;
}

std::optional<chess::Move> Review::played(std::size_t ply) const
{
    return ply < record.main_line.moves.size() ? record.main_line.moves[ply] : std::nullopt;
}

Review outline(const Record& record)
{
    Review review{record, std::vector<Step>(record.positions())};
    Phase phase = Phase::opening;
    record.visit_positions(0, record.positions(), [&](std::size_t ply, const chess::Game& game) {
        review.steps[ply].position = game.position();
        review.steps[ply].phase = phase = std::max(phase, phase_of(game.position()));
    });
    name_opening(review);
    if (!record.game())
        return review;
    std::vector<formats::MoveNotes> notes = formats::notes_of(*record.game());
    for (std::size_t ply = 0; ply < notes.size(); ++ply) {
        if (ply > 0)
            review.steps[ply - 1].clock = formats::clock_in(notes[ply].comment);
        review.steps[ply].comment = std::move(notes[ply].comment);
    }
    return review;
}

Review review(const Record& record, const Searches& searches)
{
    Review result = outline(record);
    const std::vector<Assessment> assessments = assess(record, searches);
    record.visit_positions(0, record.positions(), [&](std::size_t ply, const chess::Game& game) {
        fill(result.steps[ply], game, assessments[ply]);
    });
    for (std::size_t ply = 0; ply < result.steps.size(); ++ply) {
        judge_move(result, ply);
        result.steps[ply].lines.resize(searches.first[ply].lines.size()); // As many as were asked for.
    }
    drop_repeated_puzzles(result);
    sum_up(result);
    if (record.epd())
        result.mark = mark(*record.epd(), result.steps.front());
    return result;
}

void sum_up(Review& review)
{
    const auto side_at = [&](std::size_t ply) -> Performance& {
        return review.sides.at(static_cast<std::size_t>(review.steps[ply].position.side_to_move()));
    };
    std::vector<std::optional<double>> percents(review.steps.size()); // Of the side that moves first.
    std::vector<std::optional<double>> losses(review.steps.size() - 1);
    for (std::size_t ply = 0; ply < review.steps.size(); ++ply) {
        Step& step = review.steps[ply];
        if (step.value)
            percents[ply] = win_percent(ply % 2 == 0 ? *step.value : for_last_mover(*step.value));
        if (!step.value || !review.played(ply) || !review.steps[ply + 1].value)
            continue;
        losses[ply] = step.loss = std::max(win_percent(*step.value) - win_percent(review.value_played(ply)), 0.0);
        side_at(ply).counts.at(static_cast<std::size_t>(step.judgement)) += 1;
        if (step.judgement == Judgement::none)
            continue;
        Course better{{}, *step.value};
        if (!step.lines.empty())
            better.moves = start_of(step.lines.front().moves);
        step.explanation =
            explain(step.position, step.phase, better, {start_of(step.refutation), review.value_played(ply)},
                    owed_before(review, ply, better.moves));
    }
    for (std::size_t ply = 0; ply < std::min<std::size_t>(losses.size(), 2); ++ply)
        side_at(ply).accuracy = game_accuracy(percents, losses, ply);
}

std::vector<Mark> possible_marks(const Record& record)
{
    const formats::Epd* epd = record.epd();
    std::vector<std::optional<bool>> verdicts{std::nullopt};
    if (epd && epd->has_solution())
        verdicts = {false, true};
    std::vector<Mark> marks;
    for (const std::optional<bool> solved : verdicts) {
        if (!epd || epd->rewards.empty()) {
            marks.push_back({solved, std::nullopt});
            continue;
        }
        marks.push_back({solved, 0});
        for (const formats::Epd::Reward& reward : epd->rewards)
            marks.push_back({solved, reward.points});
    }
    return marks;
}

} // namespace zugwarp::analysis
