// Turns the host's positions and moves into the device's records, and back.
#pragma once

#include "device/search/types.hpp"
#include "nnue/outcomes.hpp"
#include "zugwarp/shared/records.h"

namespace zugwarp::device {

/// A budget that never runs out.
constexpr shared::Budget unlimited{~0ULL, ~0ULL, ~0ULL};

std::uint16_t encode(chess::Move move);
chess::Move decode_move(std::uint32_t move);

shared::Setup encode(const chess::Position& position);

/// The key that the device gives the position.
std::uint64_t key_of(const chess::Position& position);

/// One worker without limits, on the default parameters.
shared::Searchers default_searchers();

/// The game's last position and its past, for `default_searchers`.
shared::Root root_of(const chess::Game& game);

/// The same, with the limits that the device keeps by itself.
shared::Root root_of(const chess::Game& game, const SearchLimits& limits, unsigned workers);

Snapshot to_snapshot(const shared::Report& report, const nnue::Outcomes& outcomes);

} // namespace zugwarp::device
