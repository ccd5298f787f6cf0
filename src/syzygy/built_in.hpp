// The tables of three and four men that come with the program. src/endings makes them.
#pragma once

#include "syzygy/header.hpp"

namespace zugwarp::syzygy {

struct PackedFile {
    std::string_view name;
    Bytes bytes;
};

std::vector<PackedFile> built_in_files();

} // namespace zugwarp::syzygy
