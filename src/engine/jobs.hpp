// What the search thread does: one search, perft or evaluation, from waiting for the device to the last report.
#pragma once

#include "engine/device_keeper.hpp"
#include "engine/job_control.hpp"
#include "engine/settings.hpp"
#include "zugwarp/limits.hpp"

namespace zugwarp::engine {

/// The game and the settings are copies, so the caller is free to go on to the next position.
struct Job {
    std::optional<chess::Game> game; ///< Nothing after a position was refused.
    Settings settings;
    std::shared_ptr<JobControl> control;
    DeviceKeeper& keeper;
    Notifier& notifier;
};

/// Sends exactly one best move, whatever goes wrong.
void run_search(const Job& job, const Limits& limits);

/// Both send a result or a message.
void run_perft(const Job& job, unsigned depth);
void run_evaluation(const Job& job);

} // namespace zugwarp::engine
