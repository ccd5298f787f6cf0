#include "cluster/system/system.hpp"

#include <cstdlib>

namespace zugwarp::cluster {

std::string machine_name()
{
    const char* name = std::getenv("COMPUTERNAME");
    return name != nullptr ? name : "";
}

void name_this_thread() {}

bool parent_has(const std::string& /*variable*/)
{
    return false;
}

std::unique_ptr<Transport> start_mpi(const std::filesystem::path& /*program*/)
{
    throw Error("Zugwarp has no MPI on Windows");
}

} // namespace zugwarp::cluster
