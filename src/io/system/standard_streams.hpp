// Paths that lead to the files behind the standard streams, to tell whether an output is an input.
#pragma once

#include <filesystem>

namespace zugwarp::io {

/// Never empty. For a pipe or a terminal they lead to no ordinary file.
std::filesystem::path standard_input_path();
std::filesystem::path standard_output_path();

} // namespace zugwarp::io
