// The flag `--syzygy`.
#pragma once

#include "cli/flags/flags.hpp"
#include "syzygy/tablebases.hpp"

namespace zugwarp::cli {

void add_syzygy_flag(Flags& flags, std::string& folders);

/// The built-in ones for no folders. Throws `std::invalid_argument` if a folder is missing or there is no table.
std::shared_ptr<const syzygy::Tablebases> open_tablebases(const std::string& folders);

/// Names the files that have been left out since the last time.
void remark_on(const syzygy::Tablebases& tablebases);

} // namespace zugwarp::cli
