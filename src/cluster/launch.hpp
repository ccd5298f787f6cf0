// What the environment tells of how this process was started. Asking loads no MPI.
#pragma once

#include "io/clock.hpp"

#include <optional>
#include <string>

namespace zugwarp::cluster {

struct Launch {
    int rank = 0;
    int size = 1;
    std::string obstacle; ///< Why the tasks cannot be the ranks of one job, if they cannot.
    Seconds patience{};   ///< How long a rank may be silent before it counts as lost.
};

/// Nothing unless mpirun, mpiexec or srun has started several tasks, and ZUGWARP_MPI is not 0.
/// Throws `std::invalid_argument` if one of Zugwarp's variables has a bad value.
std::optional<Launch> find_launch();

} // namespace zugwarp::cluster
