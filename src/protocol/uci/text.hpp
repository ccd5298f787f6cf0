// The engine's reports as UCI text, without the last line end.
#pragma once

#include "zugwarp/options.hpp"
#include "zugwarp/report.hpp"

#include <span>

namespace zugwarp::protocol {

/// The whole answer to `uci`. The options' present values are given as their defaults.
std::string uci_greeting(std::span<const Option> options);

std::string uci_text(const Progress& progress);
std::string uci_text(const BestMove& best);
std::string uci_text(const PerftResult& result);
std::string uci_text(const Evaluation& evaluation);
std::string uci_text(const DeviceReport& device);
std::string uci_text(const Message& message);

} // namespace zugwarp::protocol
