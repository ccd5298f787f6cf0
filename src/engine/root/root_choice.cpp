#include "engine/root/root_choice.hpp"

#include "chess/notation.hpp"
#include "engine/root/polyglot.hpp"

#include <algorithm>
#include <random>

namespace zugwarp::engine {
namespace {

using Moves = std::vector<chess::Move>;

bool contains(const Moves& moves, chess::Move move)
{
    return std::ranges::find(moves, move) != moves.end();
}

Moves allowed_moves(const chess::Position& position, std::span<const std::string> wanted)
{
    Moves moves;
    for (const std::string& text : wanted)
        if (const auto move = chess::find_uci(position, text); move && !contains(moves, *move))
            moves.push_back(*move);
    return moves.empty() ? position.legal_moves() : moves;
}

std::optional<chess::Move> draw_by_weight(std::span<const BookMove> offers, const Moves& allowed)
{
    Moves moves;
    std::vector<double> weights;
    for (const auto& [move, weight] : offers) {
        if (contains(allowed, move)) {
            moves.push_back(move);
            weights.push_back(weight);
        }
    }
    if (moves.empty())
        return std::nullopt;
    std::random_device chance;
    return moves[std::discrete_distribution<std::size_t>(weights.begin(), weights.end())(chance)];
}

} // namespace

RootChoice choose_root_moves(const chess::Game& game, const Limits& limits, const Settings& settings)
{
    const Moves allowed = allowed_moves(game.position(), limits.root_moves);
    if (const auto& book = settings.book.content; book && settings.own_book && !is_analysis(limits))
        if (const std::optional<chess::Move> move = draw_by_weight(book->moves(game.position()), allowed))
            return {.moves = {*move}, .is_from_book = true};
    return {allowed};
}

} // namespace zugwarp::engine
