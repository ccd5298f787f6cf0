#include "analysis/review/explanation.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace zugwarp::analysis {
namespace {

using chess::Move;
using chess::PieceType;
using chess::Position;

constexpr int short_mate = 5;     // A longer one is told only if the lines show nothing plainer.
constexpr double won_ending = 70; // In win percentage; about 2.3 pawns.

int lead_of(const Position& position, chess::Colour side)
{
    return material_of(position, side) - material_of(position, chess::opponent(side));
}

/// What the first mover has gained at the line's last quiet point, since a line may break off in an exchange.
int material_gain(Position position, std::span<const Move> moves)
{
    const chess::Colour side = position.side_to_move();
    const int start = lead_of(position, side);
    int gain = 0;
    for (std::size_t index = 0; index < moves.size(); ++index) {
        position = position.after(moves[index]);
        const auto takes_back = [&](Move reply) { return reply.to == moves[index].to; };
        const bool is_quiet = index + 1 < moves.size() ? !position.is_capture(moves[index + 1]) && !position.in_check()
                                                       : std::ranges::none_of(position.legal_moves(), takes_back);
        if (is_quiet)
            gain = lead_of(position, side) - start;
    }
    return gain;
}

/// The piece that the first reply takes, if neither the mistake nor the move after it pays for that.
PieceType piece_left_hanging(const Position& position, std::span<const Move> moves)
{
    if (moves.size() < 2)
        return PieceType::none;
    const chess::Colour side = position.side_to_move();
    Position later = position.after(moves[0]);
    const PieceType victim = later.piece_at(moves[1].to).type;
    for (const Move move : moves.subspan(1, std::min<std::size_t>(moves.size() - 1, 2)))
        later = later.after(move);
    return victim > PieceType::pawn && lead_of(later, side) <= lead_of(position, side) - 2 ? victim : PieceType::none;
}

Explanation explain_mate(const Score& better, const Score& played, int longest)
{
    const auto is_mated = [](const Score& score) { return score.mate && *score.mate <= 0; };
    if (is_mated(played) && !is_mated(better) && -*played.mate <= longest)
        return {MistakeKind::allowed_mate, fmt::format("allows a mate in {}", -*played.mate)};
    if (better.mate > 0 && !(played.mate > 0) && *better.mate <= longest)
        return {MistakeKind::missed_mate, fmt::format("misses a mate in {}", *better.mate)};
    return {};
}

Explanation explain_material(const Position& position, Phase phase, std::span<const Move> better,
                             std::span<const Move> played, int owed)
{
    constexpr std::array names{"", "", "a knight", "a bishop", "a rook", "the queen", ""};
    const int won = material_gain(position, better) - owed;
    const int lost = owed - material_gain(position, played);
    const PieceType victim = piece_left_hanging(position, played);
    if (victim != PieceType::none && lost >= 2 && won + lost >= 2)
        return {MistakeKind::hanging_piece, fmt::format("hangs {}", names.at(static_cast<std::size_t>(victim)))};

    // A race of pawns is the ending's own matter.
    const auto promotes = [](Move move) { return move.promotion != PieceType::none; };
    if (phase == Phase::ending && (std::ranges::any_of(better, promotes) || std::ranges::any_of(played, promotes)))
        return {};

    // One pawn comes and goes in many a line, so it counts only if it is taken at once.
    const int least_won = !better.empty() && position.is_capture(better[0]) ? 1 : 2;
    const int least_lost = played.size() > 1 && position.after(played[0]).is_capture(played[1]) ? 1 : 2;
    if (won >= least_won && won + lost >= least_won && won >= lost)
        return {MistakeKind::missed_material, won == 1 ? "misses the win of a pawn" : "misses a win of material"};
    if (lost >= least_lost && won + lost >= least_lost)
        return {MistakeKind::lost_material, lost == 1 ? "loses a pawn" : "loses material"};
    return {};
}

Explanation explain_ending(const Score& better, const Score& played)
{
    const auto result = [](const Score& score) {
        return win_percent(score) >= won_ending ? 1 : win_percent(score) <= 100 - won_ending ? -1 : 0;
    };
    if (result(played) >= result(better) || judge(better, played) < Judgement::mistake)
        return {};
    return {MistakeKind::spoilt_ending, result(better) > 0 ? "spoils a won ending" : "spoils a tenable ending"};
}

} // namespace

std::string_view name_of(MistakeKind kind)
{
    constexpr std::array names{
        "", "hanging_piece", "allowed_mate", "missed_mate", "missed_material", "lost_material", "spoilt_ending"};
    return names.at(static_cast<std::size_t>(kind));
}

Explanation explain(const Position& position, Phase phase, const Course& better, const Course& played, int owed)
{
    for (const Explanation& found :
         {explain_mate(better.value, played.value, short_mate),
          explain_material(position, phase, better.moves, played.moves, owed),
          phase == Phase::ending ? explain_ending(better.value, played.value) : Explanation{}})
        if (found.kind != MistakeKind::none)
            return found;
    return explain_mate(better.value, played.value, std::numeric_limits<int>::max());
}

} // namespace zugwarp::analysis
