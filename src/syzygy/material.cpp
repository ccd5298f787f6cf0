#include "syzygy/material.hpp"

#include <array>
#include <cstdlib>

namespace zugwarp::syzygy {

using namespace shared;

std::optional<unsigned> parse_material(std::string_view name)
{
    constexpr std::string_view letters = ".PNBRQ";
    const std::size_t black = name.find("vK");
    if (!name.starts_with('K') || black == std::string_view::npos || name.size() < 4 ||
        name.size() > MAX_ENDING_MEN + 1)
        return std::nullopt;
    Ending men{};
    for (std::size_t i = 1; i < name.size(); ++i) {
        if (i == black || i == black + 1)
            continue;
        const std::size_t type = letters.find(name[i], 1);
        if (type == std::string_view::npos)
            return std::nullopt;
        men.codes = men.codes << 4 | static_cast<unsigned>(type) | (i > black ? BLACK_CODE : 0);
    }
    return material_of(men);
}

unsigned count_of(unsigned material, unsigned code)
{
    const unsigned type = code % BLACK_CODE;
    if (type == NO_TYPE || type >= KING)
        return type == KING ? 1 : 0;
    return material >> (3 * (type - 1) + code / BLACK_CODE * 16) & 7;
}

unsigned count_men(unsigned material)
{
    unsigned men = 0;
    for (unsigned code = 0; code < 2 * BLACK_CODE; ++code)
        men += count_of(material, code);
    return men;
}

unsigned count_men(const chess::Position& position)
{
    unsigned men = 0;
    for (chess::Square square = 0; square < 64; ++square)
        men += position.piece_at(square).type != chess::PieceType::none ? 1 : 0;
    return men;
}

int remoteness(unsigned material)
{
    constexpr std::array worths{0, 1, 3, 3, 5, 9};
    int lead = 0;
    int rarity = 0;
    for (unsigned type = PAWN; type < KING; ++type) {
        const auto white = static_cast<int>(count_of(material, type));
        const auto black = static_cast<int>(count_of(material, type + BLACK_CODE));
        lead += (white - black) * worths.at(type);
        rarity += type == PAWN ? 0 : white * white + black * black;
    }
    return std::abs(lead) + rarity;
}

Ending ending_of(const chess::Position& position)
{
    Ending ending{0, 0, static_cast<unsigned>(position.side_to_move())};
    for (chess::Square square = 0; square < 64; ++square) {
        if (const auto [type, colour] = position.piece_at(square); type != chess::PieceType::none) {
            ending.squares = ending.squares << 8 | static_cast<unsigned>(square);
            ending.codes = ending.codes << 4 | static_cast<unsigned>(type) | static_cast<unsigned>(colour) * BLACK_CODE;
        }
    }
    return ending;
}

} // namespace zugwarp::syzygy
