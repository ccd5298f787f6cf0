// Checks a device's answers against the host's rules and against known results.
#pragma once

#include "device/search/searcher.hpp"

#include <string>
#include <vector>

namespace zugwarp::device {

struct CheckResult {
    std::string name;
    bool passed = false;
    std::string detail; ///< What was checked, or what went wrong.
};

/// A check of some milliseconds for start-up. Throws an `opencl::BadBuild` naming what failed. Clears the searcher,
/// and resizes one that is built for sharing.
void quick_selftest(Searcher& searcher);

/// The same for a check of some seconds, with a signature of the searcher's method. It takes the built-in network, and
/// resizes the searcher.
void short_selftest(Searcher& searcher);

/// Both perfts, keys, mates and the signatures. Resizes and clears the searcher.
std::vector<CheckResult> full_selftest(Searcher& searcher);

} // namespace zugwarp::device
