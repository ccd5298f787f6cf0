// The part of a rank other than 0 in a game, or in the analysis of one position.
#pragma once

#include "cluster/ranks.hpp"

#include <filesystem>
#include <map>
#include <string>

namespace zugwarp::engine {

/// Searches with one device as rank 0's `Engine` says, until it throws what `Ranks::receive` does. The values in
/// `own_options` stand in for rank 0's, and `program` is as for `Engine`.
[[noreturn]] void serve_searches(cluster::Ranks& ranks, const std::map<std::string, std::string>& own_options,
                                 const std::filesystem::path& program);

} // namespace zugwarp::engine
