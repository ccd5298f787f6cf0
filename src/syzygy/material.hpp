// Which men a table is for, as `shared::material_of` counts them.
#pragma once

#include "chess/position.hpp"
#include "zugwarp/shared/syzygy/ending.h"

namespace zugwarp::syzygy {

/// Of a name such as "KRPvKR", if it is one of three to seven men.
std::optional<unsigned> parse_material(std::string_view name);

unsigned count_men(unsigned material);
unsigned count_men(const chess::Position& position);

/// How many men have this code. Kings count too.
unsigned count_of(unsigned material, unsigned code);

/// The same for both colourings.
inline unsigned either_way(unsigned material)
{
    return std::min(material, shared::colours_swapped(material));
}

/// Higher for an ending that games reach less often, or that needs a table less: a lopsided one, or one of many pieces.
int remoteness(unsigned material);

/// The position must have at most `shared::MAX_ENDING_MEN`.
shared::Ending ending_of(const chess::Position& position);

} // namespace zugwarp::syzygy
