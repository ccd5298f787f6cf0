#include "cluster/system/system.hpp"

#include <fmt/core.h>

#include <dlfcn.h>
#include <pthread.h>
#include <sys/utsname.h>
#include <unistd.h>

#include <fstream>

namespace zugwarp::cluster {

std::string machine_name()
{
    utsname system{};
    uname(&system);
    return system.nodename;
}

void name_this_thread()
{
#ifdef __linux__
    pthread_setname_np(pthread_self(), "ranks");
#endif
}

bool parent_has(const std::string& variable)
{
    std::ifstream environment(fmt::format("/proc/{}/environ", getppid()));
    for (std::string entry; std::getline(environment, entry, '\0');)
        if (entry == variable)
            return true;
    return false;
}

std::unique_ptr<Transport> start_mpi(const std::filesystem::path& program)
{
    for (const char* folder : {".", ZUGWARP_MODULE_DIR}) {
        const std::filesystem::path path = program.parent_path() / folder / "libzugwarp_mpi.so";
        if (std::error_code ignored; !std::filesystem::exists(path, ignored))
            continue;
        // Open MPI's own modules expect its symbols to be global.
        void* module = dlopen(path.c_str(), RTLD_NOW | RTLD_GLOBAL);
        void* entry = module != nullptr ? dlsym(module, "zugwarp_new_transport_1") : nullptr;
        if (entry == nullptr)
            throw Error(fmt::format("MPI cannot be loaded ({})", dlerror()));
        return std::unique_ptr<Transport>(reinterpret_cast<decltype(&zugwarp_new_transport_1)>(entry)());
    }
    throw Error("this build has no MPI (libzugwarp_mpi.so): install Open MPI's or MPICH's headers and build again");
}

} // namespace zugwarp::cluster
