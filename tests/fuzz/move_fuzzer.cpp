// The input is a FEN on one line, then words. Each word that names a move is played.
#include "chess/fen.hpp"
#include "chess/notation.hpp"
#include "fuzz/fuzz.hpp"
#include "protocol/words.hpp"
#include "protocol/xboard/score_sheet.hpp"

#include <algorithm>

using namespace zugwarp::chess;
using zugwarp::protocol::Scoresheet;

namespace {

Position start_of(std::string_view fen)
{
    try {
        return parse_fen(fen);
    } catch (const InputError&) {
        return {};
    }
}

void expect_every_spelling_names(Move move, const Scoresheet& sheet)
{
    const Position& position = sheet.position();
    EXPECT(position.is_legal(move));
    EXPECT(find_uci(position, to_uci(move, position, false)) == move);
    EXPECT(find_uci(position, to_uci(move, position, true)) == move);
    EXPECT(sheet.read(to_san(move, position)) == move);
    EXPECT(sheet.read(sheet.write(move)) == move);
}

} // namespace

FUZZ(input)
{
    const std::size_t line_end = std::min(input.find('\n'), input.size());
    const Position start = start_of(input.substr(0, line_end));
    Scoresheet sheet(start, has_chess960_castling(start));
    for (zugwarp::protocol::Words words(input.substr(line_end)); !words.empty();) {
        if (const std::optional<Move> move = sheet.read(words.take())) {
            expect_every_spelling_names(*move, sheet);
            sheet.play(*move);
        }
    }

    Position replayed = parse_fen(sheet.first_fen());
    for (const std::string& move : sheet.uci_moves())
        replayed = replayed.after(parse_uci(replayed, move));
    EXPECT(replayed == sheet.position());
    sheet.take_back(sheet.plies());
    EXPECT(sheet.position() == start);
}
