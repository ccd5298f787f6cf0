#include "games/transcript.hpp"

#include "formats/pgn/writer.hpp"
#include "nnue/outcomes.hpp"

#include <fmt/format.h>

namespace zugwarp::games {
namespace {

std::string describe_score(int score, const chess::Position& position)
{
    const int plies = shared::SCORE_MATE - std::abs(score);
    if (std::abs(score) >= shared::SCORE_MATE_BOUND)
        return fmt::format("{}M{}", score > 0 ? '+' : '-', (plies + 1) / 2);
    return fmt::format("{:+.2f}", nnue::Outcomes(position).to_centipawns(score) / 100.0);
}

bool is_adjudicated(device::Ending ending)
{
    using enum device::Ending;
    return ending == agreed_win || ending == agreed_draw || ending == too_long;
}

std::string to_pgn(formats::PgnGame game, const device::PlayedGame& played, unsigned random_plies)
{
    game.result = formats::pgn_results.at(static_cast<std::size_t>(played.result));
    game.termination = is_adjudicated(played.ending) ? "adjudication" : "normal";
    chess::Position position = game.start;
    for (const device::PlayedMove& ply : played.moves) {
        const bool was_searched = game.moves.size() >= random_plies;
        game.moves.push_back({ply.move, was_searched ? describe_score(ply.score, position) : ""});
        position = position.after(ply.move);
    }
    return formats::to_pgn(game);
}

} // namespace

std::string transcribe(const PlayedPair& pair, std::uint64_t round, const std::string& first, const std::string& second)
{
    std::string text;
    for (const std::size_t leg : {0, 1}) {
        formats::PgnGame game;
        game.event = "Zugwarp arena";
        game.round = fmt::format("{}.{}", round, leg + 1);
        game.white = leg == 0 ? first : second;
        game.black = leg == 0 ? second : first;
        game.start = pair.order.start;
        text += to_pgn(std::move(game), pair.games[leg], pair.order.random_plies);
    }
    return text;
}

std::string transcribe(const device::PlayedGame& played, unsigned random_plies, std::uint64_t round)
{
    formats::PgnGame game;
    game.event = "Zugwarp self-play";
    game.round = std::to_string(round);
    game.white = game.black = "Zugwarp";
    return to_pgn(std::move(game), played, random_plies);
}

} // namespace zugwarp::games
