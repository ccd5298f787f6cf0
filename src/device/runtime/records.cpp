#include "device/runtime/records.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>

namespace zugwarp::device {
namespace {

Variation to_variation(const shared::Line& line, const nnue::Outcomes& outcomes)
{
    Variation variation;
    variation.depth = line.depth;
    variation.seldepth = line.seldepth;
    variation.score = outcomes.to_centipawns(line.score);
    variation.is_lower_bound = line.is_lower_bound != 0;
    if (std::abs(line.score) >= shared::SCORE_MATE_BOUND)
        variation.mate_plies = (line.score > 0 ? shared::SCORE_MATE : -shared::SCORE_MATE) - line.score;
    for (const auto move : std::span(line.moves).first(std::min<std::size_t>(line.length, shared::MAX_PLY)))
        variation.pv.push_back(decode_move(move));
    return variation;
}

} // namespace

std::uint16_t encode(chess::Move move)
{
    return static_cast<std::uint16_t>(shared::make_move(move.from, move.to, static_cast<unsigned>(move.promotion)));
}

chess::Move decode_move(std::uint32_t move)
{
    return {static_cast<chess::Square>(shared::move_from(move)), static_cast<chess::Square>(shared::move_to(move)),
            static_cast<chess::PieceType>(shared::move_promotion(move))};
}

shared::Setup encode(const chess::Position& position)
{
    constexpr unsigned side_slots = shared::SLOTS / 2;
    shared::Setup setup{};
    std::array<unsigned, 2> used{1, 1};
    for (chess::Square square = 0; square < 64; ++square) {
        const auto piece = position.piece_at(square);
        const auto colour = static_cast<unsigned>(piece.colour);
        if (piece.type == chess::PieceType::none)
            continue;
        const unsigned slot = piece.type == chess::PieceType::king ? 0 : used[colour]++;
        if (slot >= side_slots)
            throw std::invalid_argument("a side has more than 16 men");
        setup.men[colour * side_slots + slot] =
            static_cast<std::uint16_t>(shared::make_man(static_cast<unsigned>(piece.type), colour, square));
    }
    setup.side = static_cast<unsigned>(position.side_to_move());
    setup.castling = shared::back_rank_bits(position.castling_rooks());
    setup.en_passant = position.en_passant().value_or(shared::NO_SQUARE);
    setup.halfmoves = std::min<unsigned>(position.halfmove_clock(), shared::MAX_PAST_KEYS);
    return setup;
}

std::uint64_t key_of(const chess::Position& position)
{
    const auto setup = encode(position);
    std::uint64_t key = shared::state_key(setup.side, setup.castling, setup.en_passant);
    for (const auto man : setup.men)
        key ^= shared::man_key(man);
    return key;
}

shared::Searchers default_searchers()
{
#define ZUGWARP_DEFAULT(name, value, lowest, highest, step) value,
    return {unlimited, shared::MAX_DEPTH, 1, 0, 0, 1, 0, 0, {}, {ZUGWARP_TUNABLES(ZUGWARP_DEFAULT)}};
#undef ZUGWARP_DEFAULT
}

shared::Root root_of(const chess::Game& game)
{
    shared::Root root{};
    root.searchers = default_searchers();
    root.setup = encode(game.position());
    const auto history = game.reversible_history();
    for (const auto& position : history.last(std::min<std::size_t>(history.size(), shared::MAX_PAST_KEYS)))
        root.past[root.past_count++] = key_of(position);
    return root;
}

shared::Root root_of(const chess::Game& game, const SearchLimits& limits, unsigned workers)
{
    auto root = root_of(game);
    auto& searchers = root.searchers;
    searchers.workers = workers;
    searchers.depth = std::clamp(limits.depth.value_or(max_depth), 1U, max_depth);
    searchers.mate_plies = limits.mate_plies;
    if (limits.nodes)
        searchers.budget.nodes = searchers.budget.soft_nodes = *limits.nodes / workers;
    if (limits.root_moves.empty() && limits.lines <= 1)
        return root;

    const auto legal = game.position().legal_moves();
    for (const auto move : legal)
        if (std::ranges::find(limits.root_moves, move) != limits.root_moves.end())
            root.moves[root.move_count++] = encode(move);
    const auto choices = root.move_count != 0 ? root.move_count : static_cast<unsigned>(legal.size());
    searchers.lines = std::max(std::min({limits.lines, choices, max_lines}), 1U);
    return root;
}

Snapshot to_snapshot(const shared::Report& report, const nnue::Outcomes& outcomes)
{
    Snapshot snapshot;
    snapshot.nodes = report.nodes;
    snapshot.tablebase_hits = report.tablebase_hits;
    snapshot.hashfull = report.hashfull;
    if (report.line_count == 1 && report.focus.workers != 0)
        snapshot.focus = 1000U * report.focus.below_best / report.focus.workers;
    snapshot.finished = report.finished != 0;
    for (unsigned i = 0; i < std::min<unsigned>(report.line_count, shared::MAX_LINES); ++i) {
        Variation& variation = i == 0 ? snapshot : snapshot.alternatives.emplace_back();
        variation = to_variation(report.lines[i], outcomes);
        variation.depth = report.depth;
    }
    return snapshot;
}

} // namespace zugwarp::device
