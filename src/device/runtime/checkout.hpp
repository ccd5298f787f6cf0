// Kernels from another copy of the project's source, so that a match can race two builds.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace zugwarp::device {

/// The text of a program, as `program_source` gives the built-in one. Throws if the folder is no such copy.
std::string checkout_source(const std::filesystem::path& checkout, std::string_view entry);

} // namespace zugwarp::device
