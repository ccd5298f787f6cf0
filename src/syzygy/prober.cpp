#include "syzygy/prober.hpp"

#include "syzygy/material.hpp"

#include <algorithm>

namespace zugwarp::syzygy {
namespace {

using namespace shared;
using chess::Move;
using chess::Position;

constexpr int fifty_moves = 100;

struct MissingTable {};

bool is_pawn_move(const Position& position, Move move)
{
    return position.piece_at(move.from).type == chess::PieceType::pawn;
}

bool zeroes(const Position& position, Move move)
{
    return is_pawn_move(position, move) || position.is_capture(move);
}

int dtz_of_zeroing(int wdl)
{
    return wdl % 2 == 0 ? wdl / 2 : wdl * (fifty_moves + 1);
}

/// Higher is better: a short win, and a long loss.
std::pair<int, int> merit_of(int dtz)
{
    return {sign_of(dtz), -dtz};
}

/// Its members throw `MissingTable`.
class Prober {
public:
    explicit Prober(const Tablebases& tablebases) : tablebases_(tablebases) {}

    [[nodiscard]] int wdl(const Position& position) const
    {
        const int without_en_passant = wdl(ending_of(position));
        if (!position.en_passant())
            return without_en_passant;
        int best = WDL_LOSS;
        for (const Move move : position.legal_moves()) {
            const bool is_en_passant = is_pawn_move(position, move) && move.to == position.en_passant();
            best = std::max(best, is_en_passant ? -wdl(position.after(move)) : without_en_passant);
        }
        return best;
    }

    [[nodiscard]] int dtz(const Position& position) const
    {
        const int result = wdl(position);
        if (result == WDL_DRAW)
            return 0;
        const std::vector<Move> moves = position.legal_moves();

        // Where a zeroing move is best, a table holds whatever compresses best.
        bool has_other_move = false;
        for (const Move move : moves) {
            if (!zeroes(position, move))
                has_other_move = true;
            else if (result > 0 && -wdl(position.after(move)) == result)
                return dtz_of_zeroing(result);
        }
        if (!has_other_move)
            return dtz_of_zeroing(result);

        std::optional<int> stored;
        const Ending ending = ending_of(position);
        if (!position.en_passant() || wdl(ending) == result)
            read(Kind::dtz, ending, [&](const Table& table) { stored = table.stored_dtz(ending, result); });
        if (stored)
            return dtz_of_zeroing(result) + sign_of(result) * *stored;
        return best_dtz(position, moves, result);
    }

    [[nodiscard]] int dtz_through(const Position& position, Move move) const
    {
        const Position next = position.after(move);
        if (zeroes(position, move))
            return dtz_of_zeroing(-wdl(next));
        const int later = -dtz(next);
        return later == 1 && next.in_check() && !next.has_legal_move() ? 1 : later + sign_of(later);
    }

private:
    void read(Kind kind, Ending ending, const std::function<void(const Table&)>& work) const
    {
        if (!tablebases_.with_table(kind, material_of(ending), work))
            throw MissingTable();
    }

    [[nodiscard]] int wdl(Ending ending) const
    {
        if (material_of(ending) == 0)
            return WDL_DRAW;
        int best = WDL_LOSS;
        read(Kind::wdl, ending, [&](const Table& table) { best = table.stored_wdl(ending); });
        for (unsigned capture = 0; best < WDL_WIN && (capture = next_capture(ending, capture)) != NO_CAPTURE; ++capture)
            best = std::max(best, -wdl(after_capture(ending, capture)));
        return best;
    }

    [[nodiscard]] int best_dtz(const Position& position, std::span<const Move> moves, int result) const
    {
        std::vector<int> all;
        for (const Move move : moves)
            if (result < 0 || wdl(position.after(move)) < 0)
                all.push_back(dtz_through(position, move));
        return all.empty() ? dtz_of_zeroing(result) : std::ranges::max(all, {}, merit_of);
    }

    const Tablebases& tablebases_;
};

template <typename Probe>
auto if_known(const Tablebases& tablebases, const Position& position, Probe probe)
    -> std::optional<decltype(probe(Prober(tablebases)))>
{
    try {
        if (position.castling_rooks() == 0 && count_men(position) <= tablebases.most_men())
            return probe(Prober(tablebases));
    } catch (const MissingTable&) {
    }
    return std::nullopt;
}

/// Whether the move, or a reply to it, makes a position stand for the third time.
bool repeats(chess::Game game, Move move, bool or_a_reply)
{
    game.play(move);
    const auto history = game.reversible_history();
    const auto is_third = [&](const Position& position) {
        return std::ranges::count_if(history, [&](const Position& past) { return past.repeats(position); }) >= 2;
    };
    if (history.size() < 7)
        return false;
    return is_third(game.position()) ||
           (or_a_reply && std::ranges::any_of(game.position().legal_moves(),
                                              [&](Move reply) { return is_third(game.position().after(reply)); }));
}

RankedMove rank_move(const Prober& prober, const Use& use, const chess::Game& game, Move move, bool has_dtz)
{
    const Position& position = game.position();
    RankedMove ranked{move, -prober.wdl(position.after(move)), std::nullopt};
    if (has_dtz)
        ranked.dtz = prober.dtz_through(position, move);
    if (!use.has_fifty_move_rule)
        ranked.wdl = 2 * sign_of(ranked.wdl);
    else if (has_dtz && !zeroes(position, move) && std::abs(*ranked.dtz) + position.halfmove_clock() > fifty_moves)
        ranked.wdl = sign_of(ranked.wdl);
    if (repeats(game, move, ranked.wdl > 0))
        ranked = {move, WDL_DRAW, has_dtz ? std::optional(0) : std::nullopt};
    return ranked;
}

} // namespace

std::optional<int> probe_wdl(const Tablebases& tablebases, const Position& position)
{
    return if_known(tablebases, position, [&](const Prober& prober) { return prober.wdl(position); });
}

std::optional<int> probe_dtz(const Tablebases& tablebases, const Position& position)
{
    return if_known(tablebases, position, [&](const Prober& prober) { return prober.dtz(position); });
}

std::vector<RankedMove> rank_moves(const Use& use, const chess::Game& game, std::span<const Move> moves)
{
    if (count_men(game.position()) > use.men)
        return {};
    for (const bool has_dtz : {true, false}) {
        auto ranked = if_known(*use.tablebases, game.position(), [&](const Prober& prober) {
            std::vector<RankedMove> all;
            for (const Move move : moves)
                all.push_back(rank_move(prober, use, game, move, has_dtz));
            return all;
        });
        if (!ranked)
            continue;
        std::ranges::stable_sort(*ranked, std::greater(), [&](const RankedMove& each) {
            const bool mates = each.dtz == 1 && !game.position().after(each.move).has_legal_move();
            return std::tuple(each.wdl, -each.dtz.value_or(0), mates, each.move.promotion);
        });
        return *ranked;
    }
    return {};
}

} // namespace zugwarp::syzygy
