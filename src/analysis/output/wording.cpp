#include "analysis/output/wording.hpp"

#include "analysis/review/phrases.hpp"
#include "chess/notation.hpp"
#include "nnue/outcomes.hpp"

namespace zugwarp::analysis {

std::string score_for_white(const Score& score, chess::Colour mover)
{
    const int sign = mover == chess::Colour::white ? 1 : -1;
    std::string_view bound;
    if (score.bound != Score::Bound::exact)
        bound = (score.bound == Score::Bound::lower) == (sign > 0) ? ">=" : "<=";
    if (score.mate)
        return fmt::format("{}#{}", bound, sign * *score.mate);
    return fmt::format("{}{:+.2f}", bound, sign * score.centipawns / 100.0);
}

std::string value_for_white(Score score, chess::Colour mover)
{
    score.bound = Score::Bound::exact;
    return score_for_white(score, mover);
}

std::string_view name_of(Score::Bound bound)
{
    return bound == Score::Bound::exact ? "exact" : bound == Score::Bound::lower ? "lower" : "upper";
}

std::string_view name_of(chess::Outcome outcome)
{
    constexpr std::array names{"checkmate", "stalemate", "repetition", "fifty_moves", "insufficient_material"};
    return names.at(static_cast<std::size_t>(outcome));
}

std::string played_san(const Review& review, std::size_t ply)
{
    const std::optional<chess::Move> move = review.played(ply);
    return move ? chess::to_san(*move, review.steps[ply].position) : "--";
}

std::string played_uci(const Review& review, std::size_t ply)
{
    const std::optional<chess::Move> move = review.played(ply);
    return move ? uci_line(review, ply, {&*move, 1}).front() : "0000";
}

std::vector<std::string> uci_line(const Review& review, std::size_t ply, std::span<const chess::Move> moves)
{
    return chess::uci_line(review.steps[ply].position, moves, review.record.main_line.is_chess960);
}

std::string opening_of(const Review& review)
{
    return review.opening != nullptr ? review.opening->code + ' ' + review.opening->name : "";
}

std::string explanation_of(const Step& step)
{
    return step.explanation.words.empty() ? "" : fmt::format("{}{}.", explanation_start, step.explanation.words);
}

Chances chances_of(const Step& step)
{
    if (step.outcome == chess::Outcome::stalemate)
        return {0, 1000, 0};
    return nnue::Outcomes(step.position).chances_of(step.best_line().score);
}

} // namespace zugwarp::analysis
