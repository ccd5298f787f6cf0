#include "engine/team/messages.hpp"

#include "chess/fen.hpp"

#include <algorithm>

namespace zugwarp::engine {

std::vector<std::uint32_t> to_words(std::span<const device::SharedEntry> entries)
{
    std::vector<std::uint32_t> words;
    for (const device::SharedEntry& entry : entries)
        words.insert(words.end(), entry.words.begin(), entry.words.end());
    return words;
}

std::vector<device::SharedEntry> to_entries(std::span<const std::uint32_t> words)
{
    std::vector<device::SharedEntry> entries;
    for (; words.size() >= 4; words = words.subspan(4))
        entries.push_back({{words[0], words[1], words[2], words[3]}});
    return entries;
}

Task to_task(const chess::Game& game, const device::SearchLimits& limits)
{
    const std::span<const chess::Position> past = game.reversible_history();
    Task task{to_fen(past.empty() ? game.position() : past.front()),
              {},
              limits,
              limits.tablebases.men,
              limits.courier.has_value()};
    for (std::size_t ply = 0; ply < past.size(); ++ply) {
        const chess::Position& next = ply + 1 < past.size() ? past[ply + 1] : game.position();
        const auto legal = past[ply].legal_moves();
        task.moves.push_back(*std::ranges::find(legal, next, [&](chess::Move move) { return past[ply].after(move); }));
    }
    return task;
}

chess::Game game_of(const Task& task)
{
    chess::Game game(chess::parse_fen(task.fen));
    for (const chess::Move move : task.moves)
        game.play(move);
    return game;
}

} // namespace zugwarp::engine
