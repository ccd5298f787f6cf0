#include "analysis/review/review.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

namespace zugwarp::analysis {
namespace {

// From a level position, these are about half a pawn, one pawn and two.
constexpr double inaccuracy_loss = 0.08;
constexpr double mistake_loss = 0.16;
constexpr double blunder_loss = 0.28;

/// A longer mate can be lost from sight without any fault of the player's.
constexpr int plain_mate = 3;

void fill(Step& step, const chess::Game& game, const device::Answer& answer, bool ends_game)
{
    step.outcome = game.outcome();
    step.nodes = answer.nodes;
    for (const device::Variation& variation : answer.lines) {
        step.lines.push_back({device::checked_line(game, variation), variation.depth, variation.seldepth});
        if (step.lines.back().moves.empty())
            throw opencl::Error("the device gave a move that is not legal");
    }
    if (step.outcome == chess::Outcome::checkmate)
        step.value.mate = 0;
    else if (!step.lines.empty() && !(ends_game && step.outcome))
        step.value = step.lines.front().score;
}

bool lets_mate_slip(const Score& before, const Score& reply)
{
    return before.mate > 0 && before.mate <= plain_mate && !(reply.mate && *reply.mate <= 0);
}

void judge_moves(Review& review)
{
    std::array<double, 2> sums{};
    std::array<unsigned, 2> moves{};
    for (std::size_t ply = 0; ply < review.steps.size(); ++ply) {
        const std::optional<chess::Move> played = review.played(ply);
        if (!played)
            continue;
        Step& step = review.steps[ply];
        const Score& reply = review.steps[ply + 1].value;
        double loss = 0;
        if (*played != step.lines.front().moves.front()) {
            const double least = lets_mate_slip(step.value, reply) ? inaccuracy_loss : 0;
            loss = std::max(expected_points(step.value) - (1 - expected_points(reply)), least);
        }
        step.judgement = judge(loss);

        const auto side = static_cast<std::size_t>(step.position.side_to_move());
        sums[side] += accuracy_of(loss);
        review.sides[side].accuracy = sums[side] / ++moves[side];
        review.sides[side].counts[static_cast<std::size_t>(step.judgement)] += 1;
    }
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
                       (!epd.mate || finds_mate(*epd.mate, step.value.mate));
    if (!epd.rewards.empty()) {
        const auto reward = std::ranges::find_if(epd.rewards, is_best, &formats::Epd::Reward::move);
        given.points = reward == epd.rewards.end() ? 0 : reward->points;
    }
    return given;
}

} // namespace

JudgementText text_of(Judgement judgement)
{
    constexpr std::array<JudgementText, 4> texts{
        {{"", "", ""}, {"inaccuracy", "?!", "$6"}, {"mistake", "?", "$2"}, {"blunder", "??", "$4"}}};
    return texts.at(static_cast<std::size_t>(judgement));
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
    Review review{record, std::vector<Step>(record.positions()), {}, {}};
    record.visit_positions(0, record.positions(), [&](std::size_t ply, const chess::Game& game) {
        review.steps[ply].position = game.position();
    });
    return review;
}

Review review(const Record& record, std::span<const device::Answer> answers)
{
    Review result = outline(record);
    record.visit_positions(0, record.positions(), [&](std::size_t ply, const chess::Game& game) {
        fill(result.steps[ply], game, answers[ply], record.game() && ply + 1 == record.positions());
    });
    judge_moves(result);
    if (record.epd())
        result.mark = mark(*record.epd(), result.steps.front());
    return result;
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

Judgement judge(double loss)
{
    return loss >= blunder_loss      ? Judgement::blunder
           : loss >= mistake_loss    ? Judgement::mistake
           : loss >= inaccuracy_loss ? Judgement::inaccuracy
                                     : Judgement::none;
}

double accuracy_of(double loss)
{
    return 100 * std::exp2(-loss / inaccuracy_loss);
}

} // namespace zugwarp::analysis
