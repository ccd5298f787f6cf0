// Any text is either refused with a reason, or is a position that survives being written down and played from.
#include "chess/fen.hpp"
#include "fuzz/fuzz.hpp"

using namespace zugwarp::chess;

namespace {

std::optional<Position> read(std::string_view fen, CastlingLetters letters)
{
    try {
        return parse_fen(fen, nullptr, letters);
    } catch (const InputError& error) {
        EXPECT(*error.what() != '\0');
        return std::nullopt;
    }
}

void expect_round_trip(const Position& position, CastlingLetters letters)
{
    std::vector<std::string> remarks;
    EXPECT(parse_fen(to_fen(position), &remarks, letters) == position);
    EXPECT(remarks.empty());
}

} // namespace

FUZZ(input)
{
    using enum CastlingLetters;

    const std::optional<Position> position = read(input, outermost_rook);
    const std::optional<Position> standard = read(input, standard_only);
    EXPECT(position.has_value() == standard.has_value());
    if (!position)
        return;
    expect_round_trip(*position, standard_only);
    expect_round_trip(*standard, outermost_rook);
    for (const Move move : position->legal_moves())
        expect_round_trip(position->after(move), outermost_rook);
}
