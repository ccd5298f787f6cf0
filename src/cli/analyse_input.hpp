// Where a file analysis reads from.
#pragma once

#include "analysis/input.hpp"

namespace zugwarp::cli {

struct Source {
    std::string name;           ///< For messages.
    std::filesystem::path path; ///< Empty for a FEN.
    std::optional<std::uint64_t> bytes;
    std::shared_ptr<analysis::Input> input;
};

/// Whether the input is meant as a file or "-", and not as a FEN.
bool names_file(const std::string& input);

/// Opens a file, "-" or a FEN. Throws `std::invalid_argument` if it cannot be read.
Source open_source(const std::string& input, device::Shard shard);

/// Whether two paths lead to one ordinary file, or would once it is made.
bool is_same_file(const std::filesystem::path& first, const std::filesystem::path& second);

} // namespace zugwarp::cli
