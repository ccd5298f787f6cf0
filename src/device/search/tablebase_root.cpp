#include "device/search/tablebase_root.hpp"

#include "device/runtime/records.hpp"
#include "nnue/outcomes.hpp"
#include "syzygy/material.hpp"

#include <algorithm>

namespace zugwarp::device {
namespace {

using syzygy::RankedMove;

/// Each ply of a line costs some hundred lookups.
constexpr std::size_t shown_plies = 10;

/// A ply short of fifty moves, since the tables round.
constexpr int safe_plies = 99;

bool is_decisive(const RankedMove& ranked)
{
    return std::abs(ranked.wdl) == shared::WDL_WIN;
}

/// Since the last capture or pawn's move.
bool has_repeated(const chess::Game& game)
{
    std::vector positions(game.reversible_history().begin(), game.reversible_history().end());
    positions.push_back(game.position());
    for (auto later = positions.begin(); later != positions.end(); ++later)
        if (std::any_of(positions.begin(), later, [&](const auto& earlier) { return earlier.repeats(*later); }))
            return true;
    return false;
}

/// Whether the line's first capture or pawn's move is a capture by the other side.
bool gives_a_man_away(chess::Position position, std::span<const chess::Move> line)
{
    const chess::Colour mover = position.side_to_move();
    for (const chess::Move move : line) {
        if (position.is_capture(move))
            return position.side_to_move() != mover;
        position = position.after(move);
        if (position.halfmove_clock() == 0)
            break;
    }
    return false;
}

/// A search knows better than the tables only how to mate.
bool shows_mate(const RankedMove& ranked, const Variation* searched)
{
    return searched && is_decisive(ranked) && searched->mate_plies.value_or(0) * ranked.wdl > 0 &&
           (ranked.wdl > 0 || !searched->is_lower_bound);
}

} // namespace

TablebaseRoot::TablebaseRoot(const chess::Game& game, const SearchLimits& limits)
    : use_(limits.tablebases), lines_(limits.lines)
{
    if (syzygy::count_men(game.position()) > std::min(use_.men, use_.tablebases->most_men()))
        return;
    game_ = game;
    ranked_ =
        syzygy::rank_moves(use_, game, limits.root_moves.empty() ? game.position().legal_moves() : limits.root_moves);

    // With men to spare, the quickest way to zero the count is to give one away. The search's way is the natural one.
    if (ranked_.empty() || ranked_.front().wdl != shared::WDL_WIN || !has_distances())
        return;
    follows_search_ = gives_a_man_away(game.position(), best_play_after(ranked_.front().move));
    for (RankedMove& ranked : ranked_)
        if (follows_search_ && is_as_good_as_best(ranked))
            ranked.dtz = ranked_.front().dtz;
}

bool TablebaseRoot::is_as_good_as_best(const RankedMove& move) const
{
    const RankedMove& best = ranked_.front();
    if (move.wdl != best.wdl)
        return false;
    if (move.dtz == best.dtz || move.wdl == shared::WDL_LOSS)
        return true;
    return move.wdl == shared::WDL_WIN && move.dtz.value_or(0) + game_->position().halfmove_clock() <= safe_plies &&
           !has_repeated(*game_);
}

std::vector<chess::Move> TablebaseRoot::candidates() const
{
    std::vector<chess::Move> moves;
    for (const RankedMove& ranked : ranked_)
        if (moves.size() < lines_ || is_as_good_as_best(ranked))
            moves.push_back(ranked.move);
    return moves;
}

void TablebaseRoot::restrict(SearchLimits& limits) const
{
    if (ranked_.empty())
        return;
    limits.root_moves = candidates();
    // The distances make the progress, and the wins of smaller tables would only distract the search from a mate.
    if (has_distances() && is_decisive(ranked_.front()))
        limits.tablebases.men = 0;
}

Snapshot TablebaseRoot::judge(Snapshot snapshot)
{
    if (ranked_.empty() || snapshot.pv.empty())
        return snapshot;
    std::vector<Variation> found{snapshot};
    found.insert(found.end(), snapshot.alternatives.begin(), snapshot.alternatives.end());
    const auto place_of = [&](const RankedMove& ranked) {
        return std::ranges::find(found, ranked.move, [](const Variation& line) { return line.pv.at(0); });
    };
    const auto searched = [&](const RankedMove& ranked) {
        return place_of(ranked) != found.end() ? &*place_of(ranked) : nullptr;
    };

    // The search would have found a better move than one that is mated, so those that it left out are mated sooner.
    const bool is_mated = found.back().mate_plies.value_or(0) < 0 && !found.back().is_lower_bound;
    std::vector<RankedMove> order = ranked_;
    std::ranges::stable_sort(order, std::greater(), [&](const RankedMove& ranked) {
        const Variation* line = searched(ranked);
        const int unsearched = ranked.wdl == shared::WDL_LOSS && is_mated && !line ? -shared::SCORE_INFINITE : 0;
        return std::tuple(ranked.wdl, shows_mate(ranked, line) ? line->merit() : unsearched, -ranked.dtz.value_or(0),
                          found.end() - place_of(ranked));
    });
    order.resize(std::min<std::size_t>(order.size(), lines_));

    const Variation first = snapshot;
    snapshot.alternatives.clear();
    for (const RankedMove& ranked : order) {
        Variation line = line_of(ranked, searched(ranked));
        line.depth = first.depth;
        line.seldepth = first.seldepth;
        (&ranked == order.data() ? snapshot : snapshot.alternatives.emplace_back()) = line;
    }
    snapshot.tablebase_hits += ranked_.size();
    return snapshot;
}

Variation TablebaseRoot::line_of(const RankedMove& ranked, const Variation* searched)
{
    if (shows_mate(ranked, searched))
        return *searched;
    Variation line;
    line.is_certain = true;
    if (is_decisive(ranked))
        line.score = nnue::tablebase_centipawns(ranked.wdl > 0, std::abs(ranked.dtz.value_or(1)));
    if (searched && (ranked.wdl == shared::WDL_DRAW || !has_distances() || follows_search_))
        line.pv = while_result_holds(searched->pv);
    if (line.pv.size() < 2)
        line.pv = best_play_after(ranked.move);
    return line;
}

std::vector<chess::Move> TablebaseRoot::while_result_holds(std::span<const chess::Move> line) const
{
    std::vector<chess::Move> moves;
    chess::Position position = game_->position();
    std::optional<int> result;
    for (const chess::Move move : line) {
        if (!position.is_legal(move))
            break;
        position = position.after(move);
        const std::optional<int> next = syzygy::probe_wdl(*use_.tablebases, position);
        if (!next || (result && *next != -*result))
            break;
        result = next;
        moves.push_back(move);
    }
    return moves;
}

/// Without distances there is only a reply, to ponder on.
const std::vector<chess::Move>& TablebaseRoot::best_play_after(chess::Move move)
{
    const auto [entry, is_new] = best_play_.try_emplace(encode(move), 1, move);
    std::vector<chess::Move>& line = entry->second;
    for (chess::Game game = *game_; is_new && line.size() < shown_plies;) {
        game.play(line.back());
        const auto ranked = syzygy::rank_moves(use_, game, game.position().legal_moves());
        if (game.outcome() || ranked.empty() || (line.size() > 1 && ranked.front().dtz.value_or(0) == 0))
            break;
        line.push_back(ranked.front().move);
    }
    return line;
}

} // namespace zugwarp::device
