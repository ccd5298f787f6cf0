#include "cluster/launch.hpp"

#include "cluster/system/system.hpp"
#include "io/numbers.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cstdlib>

namespace zugwarp::cluster {
namespace {

constexpr int default_patience = 30;

/// The names of its variables.
struct Launcher {
    const char* rank;
    const char* size;
    bool has_mpi = true;
};

// An mpirun inside a Slurm job passes Slurm's variables on, so those come last. SLURM_NTASKS would not do: a batch
// script has it too.
constexpr std::array launchers{Launcher{"OMPI_COMM_WORLD_RANK", "OMPI_COMM_WORLD_SIZE"},
                               Launcher{"PMI_RANK", "PMI_SIZE"}, Launcher{"PMIX_RANK", "SLURM_STEP_NUM_TASKS"},
                               Launcher{"SLURM_PROCID", "SLURM_STEP_NUM_TASKS", false}};

std::string_view variable(const char* name)
{
    const char* value = std::getenv(name);
    return value != nullptr ? value : "";
}

std::optional<int> setting(const char* name, int lowest, int highest)
{
    const std::optional<int> number = io::parse_number(variable(name), lowest, highest);
    if (!number && !variable(name).empty())
        throw std::invalid_argument(
            fmt::format("{} is '{}', and not a whole number from {} to {}", name, variable(name), lowest, highest));
    return number;
}

bool is_inherited(const char* name)
{
    return parent_has(fmt::format("{}={}", name, variable(name)));
}

} // namespace

std::optional<Launch> find_launch()
{
    const auto launcher = std::ranges::find_if(launchers, [](const Launcher& names) {
        return !variable(names.rank).empty() && !variable(names.size).empty();
    });
    if (launcher == launchers.end())
        return std::nullopt;
    Launch launch;
    launch.rank = io::parse_number<int>(variable(launcher->rank)).value_or(0);
    launch.size = io::parse_number<int>(variable(launcher->size)).value_or(1);
    const std::optional<int> choice = setting("ZUGWARP_MPI", 0, 1);
    if (launch.size < 2 || choice == 0)
        return std::nullopt;
    launch.patience = Seconds(setting("ZUGWARP_RANK_TIMEOUT", 1, 1'000'000).value_or(default_patience));

    // A task can start MPI only once, and only if all do. A script may run Zugwarp twice, or in some tasks only.
    if (!launcher->has_mpi)
        launch.obstacle = "srun has set up no MPI: add --mpi=pmix, or --mpi=pmi2 for MPICH";
    else if (!choice && is_inherited(launcher->rank) && is_inherited(launcher->size))
        launch.obstacle = "a script or another program has started it: use exec there, or set ZUGWARP_MPI=1";
    return launch;
}

} // namespace zugwarp::cluster
