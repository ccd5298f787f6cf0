#include "analysis/output/wording.hpp"

#include "chess/notation.hpp"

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

std::span<const chess::Move> start_of(const Line& line)
{
    constexpr std::size_t plies = 10;
    return std::span(line.moves).first(std::min(line.moves.size(), plies));
}

} // namespace zugwarp::analysis
