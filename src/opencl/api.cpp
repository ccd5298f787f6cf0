#include "opencl/api.hpp"

#include "opencl/discovery.hpp"

#include <fmt/core.h>

#ifdef _WIN32
#include <windows.h>
#endif

namespace zugwarp::opencl {

bool has_loader()
{
#ifdef _WIN32
    return LoadLibraryA("OpenCL.dll") != nullptr;
#else
    return true;
#endif
}

void check(cl_int status, std::string_view action)
{
    switch (status) {
    case CL_SUCCESS:
        return;
    case CL_MEM_OBJECT_ALLOCATION_FAILURE:
    case CL_OUT_OF_HOST_MEMORY:
    case CL_INVALID_BUFFER_SIZE:
        throw OutOfMemory(fmt::format("not enough memory to {} (OpenCL error {})", action, status));
    case CL_OUT_OF_RESOURCES:
        throw Error(
            fmt::format("could not {}: the device failed or ran out of resources (OpenCL error {})", action, status));
    default:
        throw Error(fmt::format("could not {} (OpenCL error {})", action, status));
    }
}

} // namespace zugwarp::opencl
