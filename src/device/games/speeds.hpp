// The speeds of the sides' programs, which turn a move's time into nodes on a device without a timer.
#pragma once

#include "device/games/games.hpp"

namespace zugwarp::device {

/// A side's speed in one short trial. All sides have the same work in a round.
using SpeedTrial = std::function<double(std::size_t side, unsigned round)>;

/// An error in the speeds' ratio is a handicap in every game, and no interval shows it. So the sides take turns, which
/// cancels a drift in the machine's speed, and each has its median share of a round, which ignores stalls.
std::vector<double> compare_speeds(std::size_t sides, unsigned rounds, const SpeedTrial& trial);

/// One worker's nodes a second while the whole device is busy, for the `setup.networks` with these indices.
std::vector<double> measure_speeds(const opencl::DeviceInfo& device, LaneBuild lanes, const GamesSetup& setup,
                                   std::span<const std::size_t> networks);

} // namespace zugwarp::device
