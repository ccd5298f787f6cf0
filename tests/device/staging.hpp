// Builds a test's own kernel beside those of the report, to set or read what the host never sees.
#pragma once

#include "device/runtime/kernels.hpp"
#include "device/searching.hpp"
#include "nnue/packed_network.hpp"

namespace zugwarp::testing {

inline opencl::Program build_staged(const device::Kernels& kernels, const char* source, const char* defines = "")
{
    return kernels.queue().build(device::program_source("entry/report.cl") + source,
                                 device::compiler_options(test_device(), kernels.lanes()) + ' ' +
                                     nnue::network_defines(test_network()) + ' ' + defines);
}

} // namespace zugwarp::testing
