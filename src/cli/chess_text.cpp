#include "cli/chess_text.hpp"

#include "chess/fen.hpp"
#include "chess/notation.hpp"
#include "cli/output.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

namespace zugwarp::cli {

std::string_view colour_name(chess::Colour colour)
{
    return colour == chess::Colour::white ? "White" : "Black";
}

chess::Position read_position(std::string_view text)
{
    std::vector<std::string> remarks;
    const chess::Position position = text == "startpos" ? chess::Position() : chess::parse_fen(text, &remarks);
    std::ranges::for_each(remarks, remark);
    return position;
}

std::vector<std::string> san_line(chess::Position position, std::span<const std::string> moves)
{
    std::vector<std::string> line;
    for (const std::string& text : moves) {
        const chess::Move move = chess::parse_uci(position, text);
        line.push_back(chess::to_san(move, position));
        position = position.after(move);
    }
    return line;
}

std::string numbered_line(const chess::Position& position, std::span<const std::string> moves)
{
    std::vector<std::string> words;
    int number = position.fullmove_number();
    bool is_white = position.side_to_move() == chess::Colour::white;
    for (const std::string& move : san_line(position, moves)) {
        if (is_white || words.empty())
            words.push_back(fmt::format("{}{}", number++, is_white ? "." : "..."));
        words.push_back(move);
        is_white = !is_white;
    }
    return fmt::format("{}", fmt::join(words, " "));
}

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

OutcomeText describe(chess::Outcome outcome, chess::Colour side_to_move)
{
    switch (outcome) {
    case chess::Outcome::checkmate:
        return {"checkmate", fmt::format("{} has won by checkmate.", colour_name(chess::opponent(side_to_move)))};
    case chess::Outcome::stalemate:
        return {"stalemate", "It is drawn by stalemate."};
    case chess::Outcome::repetition:
        return {"repetition", "It is drawn by repetition."};
    case chess::Outcome::fifty_moves:
        return {"fifty_moves", "It is drawn by the fifty-move rule."};
    case chess::Outcome::material:
        break;
    }
    return {"insufficient_material", "It is drawn, since neither side has the material to mate."};
}

} // namespace zugwarp::cli
