// Asks the device what it makes of positions.
#pragma once

#include "chess/position.hpp"
#include "device/runtime/kernels.hpp"

namespace zugwarp::device {

/// What it finds in `start`, and after each of the legal `moves`, which the device plays as a search would.
/// There must be fewer than `MAX_PLY` moves.
std::vector<shared::PositionInfo> inspect(const Kernels& kernels, const chess::Position& start,
                                          std::span<const chess::Move> moves);

} // namespace zugwarp::device
