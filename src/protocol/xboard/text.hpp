// The engine's options and reports as xboard text, without the last line end.
#pragma once

#include "chess/game.hpp"
#include "zugwarp/options.hpp"
#include "zugwarp/report.hpp"

#include <span>
#include <string>

namespace zugwarp::protocol {

/// The answer to `protover`, which leaves the host waiting for `feature done=1`.
std::string xboard_features(std::span<const Option> options);

/// Has no spaces, since some hosts take an option's first word for its name.
std::string xboard_name(const Option& option);

/// A line of thinking output about a search of `root`.
std::string xboard_text(const Progress& progress, const chess::Position& root);

/// The answer to `.`, about a search among so many moves.
std::string xboard_status(const Progress& progress, std::size_t root_moves);

/// Claims the result of a game that has ended in `last`.
std::string xboard_text(chess::Outcome outcome, const chess::Position& last);

std::string xboard_text(const DeviceReport& device);
std::string xboard_text(const Message& message);

} // namespace zugwarp::protocol
