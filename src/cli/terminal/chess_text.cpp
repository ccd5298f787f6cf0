#include "cli/terminal/chess_text.hpp"

#include "chess/fen.hpp"
#include "cli/terminal/output.hpp"

#include <fmt/format.h>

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

std::string describe(chess::Outcome outcome, chess::Colour side_to_move)
{
    switch (outcome) {
    case chess::Outcome::checkmate:
        return fmt::format("{} has won by checkmate.", colour_name(chess::opponent(side_to_move)));
    case chess::Outcome::stalemate:
        return "It is drawn by stalemate.";
    case chess::Outcome::repetition:
        return "It is drawn by repetition.";
    case chess::Outcome::fifty_moves:
        return "It is drawn by the fifty-move rule.";
    case chess::Outcome::material:
        break;
    }
    return "It is drawn, since neither side has the material to mate.";
}

} // namespace zugwarp::cli
