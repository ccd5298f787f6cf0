// Makes every system treat the program alike.
#pragma once

#include <filesystem>
#include <string>

namespace zugwarp::cli {

/// From now on the standard streams pass bytes unchanged, the console shows UTF-8, and a short sleep is short.
void adapt_to_platform();

/// The file of this program, or an empty path where the system does not tell.
std::filesystem::path own_program();

/// As in "Linux 6.1.0 x86_64".
std::string system_name();

} // namespace zugwarp::cli
