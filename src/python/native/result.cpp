#include "result.hpp"

#include "chess/fen.hpp"
#include "nnue/outcomes.hpp"

namespace zugwarp::python {
namespace {

/// Castling is the king's two steps, except in Chess960.
std::string pack_moves(chess::Position position, std::span<const chess::Move> moves, bool is_chess960)
{
    std::string bytes;
    for (const chess::Move move : moves) {
        const chess::Square to =
            !is_chess960 && position.is_castling(move) ? chess::castled_king_square(move) : move.to;
        bytes += {static_cast<char>(move.from), static_cast<char>(to), static_cast<char>(move.promotion)};
        position = position.after(move);
    }
    return bytes;
}

} // namespace

Result result_of(const Question& question, const device::Answer& answer)
{
    const chess::Position& position = question.game.position();
    Result result{.fen = chess::to_fen(position),
                  .is_whites_move = position.side_to_move() == chess::Colour::white,
                  .is_chess960 = question.is_chess960,
                  .nodes = answer.nodes,
                  .outcome = question.game.outcome(),
                  .lines = {}};
    const nnue::Outcomes outcomes(position);
    for (const device::Variation& variation : answer.lines) {
        const device::CheckedLine line = device::checked_line(question.game, variation);
        if (line.moves.empty())
            throw opencl::Error("the device gave a move that is not legal in " + result.fen);
        result.lines.push_back({pack_moves(position, line.moves, question.is_chess960), line.score,
                                outcomes.chances_of(line.score), variation.depth, variation.seldepth});
    }
    if (result.outcome == chess::Outcome::checkmate)
        result.lines.push_back({"", {.mate = 0}, {.loss = 1000}});
    if (result.outcome == chess::Outcome::stalemate)
        result.lines.push_back({"", {}, {.draw = 1000}});
    return result;
}

} // namespace zugwarp::python
