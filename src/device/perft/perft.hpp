// Counts a position's leaves on the device.
#pragma once

#include "device/runtime/workspace.hpp"

namespace zugwarp::device {

/// See `Searcher::perft`.
std::optional<std::vector<MoveCount>> run_perft(const Kernels& kernels, const Workspace& workspace,
                                                const chess::Position& position, unsigned depth,
                                                const std::stop_token& stop);

} // namespace zugwarp::device
