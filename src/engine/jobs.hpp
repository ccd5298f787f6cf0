// What the search thread does: one search, perft, evaluation or table file, from waiting for the device to the last
// report.
#pragma once

#include "engine/devices/device_keeper.hpp"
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

/// Returns false if the job is stopped, or `is_too_late`, before the keeper is done. A device that was lost gets
/// another chance, since a reset may take a while.
bool wait_for_device(const Job& job, const std::function<bool()>& is_too_late);

/// Lends the first device to `work`, and hands it back to the keeper in whatever state that leaves it.
void use_device(const Job& job, const std::function<void(DeviceThread&)>& work);

/// Sends exactly one best move, whatever goes wrong.
void run_search(const Job& job, const Limits& limits);

/// Each sends a result or a message.
void run_perft(const Job& job, unsigned depth);
void run_evaluation(const Job& job);
void run_table_save(const Job& job);
void run_table_load(const Job& job);

} // namespace zugwarp::engine
