// The flags of `zugwarp analyse` that set its search.
#pragma once

#include "analysis/pipeline.hpp"
#include "cli/flags/flags.hpp"

namespace zugwarp::cli {

/// The flags that one position and a file have in common. A number is 0 if it was not given.
struct SearchFlags {
    Seconds time{};
    unsigned depth = 0;
    std::uint64_t nodes = 0;
    unsigned lines = 1;
    unsigned workers = 0;
    std::optional<unsigned> workers_per_position;
    unsigned recheck = analysis::default_recheck;
    unsigned hash_mib = 0;
    std::string network_file;
    std::string syzygy;
    device::Method method = device::Method::alpha_beta;

    void declare(Flags& flags);
};

/// For a file.
analysis::SearchPlan plan_for(const SearchFlags& flags);

/// As in "100k nodes for each position".
std::string describe_limits(const device::BatchSetup& setup);

/// All that an answer depends on, but for the position. Defaults that never change are left out.
std::string describe_settings(const SearchFlags& flags, const device::BatchSetup& setup);

} // namespace zugwarp::cli
