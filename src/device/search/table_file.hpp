// A saved table (docs/formats.md). It is written and read a block at a time, since it may be larger than the host's
// memory.
#pragma once

#include "zugwarp/shared/records.h"

#include <filesystem>
#include <functional>
#include <optional>
#include <span>
#include <stdexcept>
#include <vector>

namespace zugwarp::device {

/// The message names the file and the cause.
class TableFileError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// Adds what `next_part` gives, until that is nothing, to what the file holds, and returns the number of entries in it.
/// Of two on one position the deeper stays. The file must be a saved table or empty, and changes only as a whole.
std::uint64_t save_table(const std::filesystem::path& path,
                         const std::function<std::optional<std::vector<shared::TableEntry>>()>& next_part);

/// Checks the whole file before it hands over any of it, and returns the number of entries.
std::uint64_t load_table(const std::filesystem::path& path,
                         const std::function<void(std::span<const shared::TableEntry>)>& take_part);

} // namespace zugwarp::device
