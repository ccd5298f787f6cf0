#include "training/transcript.hpp"

#include "chess/pgn_writer.hpp"
#include "device/outcomes.hpp"

#include <fmt/format.h>

namespace zugwarp::training {
namespace {

constexpr int mate_score = 32000;
constexpr int longest_mate = 1000; // plies
constexpr std::array results = {"0-1", "1/2-1/2", "1-0"};

std::string describe_score(int score, const chess::Position& position)
{
    const int plies = mate_score - std::abs(score);
    if (plies <= longest_mate)
        return fmt::format("{}M{}", score > 0 ? '+' : '-', (plies + 1) / 2);
    return fmt::format("{:+.2f}", device::Outcomes(position).to_centipawns(score) / 100.0);
}

bool is_adjudicated(device::Ending ending)
{
    using enum device::Ending;
    return ending == agreed_win || ending == agreed_draw || ending == too_long;
}

} // namespace

std::string transcribe(const PlayedPair& pair, std::uint64_t round, const std::string& first, const std::string& second)
{
    std::string text;
    for (const std::size_t leg : {0, 1}) {
        const device::PlayedGame& played = pair.games[leg];
        chess::PgnGame game;
        game.event = "Zugwarp arena";
        game.round = fmt::format("{}.{}", round, leg + 1);
        game.white = leg == 0 ? first : second;
        game.black = leg == 0 ? second : first;
        game.result = results.at(static_cast<std::size_t>(played.result));
        game.termination = is_adjudicated(played.ending) ? "adjudication" : "normal";
        game.start = pair.order.start;
        chess::Position position = game.start;
        for (const device::PlayedMove& ply : played.moves) {
            const bool was_searched = game.moves.size() >= pair.order.random_plies;
            game.moves.push_back({ply.move, was_searched ? describe_score(ply.score, position) : ""});
            position = position.after(ply.move);
        }
        text += chess::to_pgn(game);
    }
    return text;
}

} // namespace zugwarp::training
