// The files that the build compiles into the program.
#pragma once

#include "opencl/sources.hpp"

namespace zugwarp::device {

std::span<const opencl::SourceFile> embedded_files();

} // namespace zugwarp::device
