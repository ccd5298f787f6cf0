// OpenCL 1.2 through its C++ bindings. Only this folder's source files include it.
#pragma once

#define CL_HPP_TARGET_OPENCL_VERSION 120
#define CL_HPP_MINIMUM_OPENCL_VERSION 120
#include <CL/opencl.hpp>

#include <string_view>

namespace zugwarp::opencl {

/// False on Windows without a driver, where any call of OpenCL would then crash.
bool has_loader();

/// Throws an `Error` that says what was being done, unless `status` is success.
void check(cl_int status, std::string_view action);

} // namespace zugwarp::opencl
