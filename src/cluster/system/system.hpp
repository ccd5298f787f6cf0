// What the layer needs of the operating system.
#pragma once

#include "cluster/transport.hpp"

#include <filesystem>
#include <memory>
#include <string>

namespace zugwarp::cluster {

std::string machine_name();

/// Calls this thread "ranks", so that `top -H` and bench/ranks.py can tell what the messages cost.
void name_this_thread();

/// Whether the parent process was started with this `NAME=value`. False where the system does not tell.
bool parent_has(const std::string& variable);

/// Loads the module that belongs to the program, and starts MPI. Throws an `Error` if there is none that loads.
std::unique_ptr<Transport> start_mpi(const std::filesystem::path& program);

} // namespace zugwarp::cluster
