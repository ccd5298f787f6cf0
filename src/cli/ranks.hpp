// How a command runs when a launcher has started several processes. docs/cluster.md is the manual.
#pragma once

#include "cli/commands/subcommand.hpp"
#include "cluster/ranks.hpp"
#include "syzygy/tablebases.hpp"

#include <functional>
#include <span>

namespace zugwarp::cli {

/// Runs `command` if this process is to, and returns the exit status. If it shares a job, `options` get the ranks, and
/// a GPU of this rank's own unless they name a device. Errors are shown here: those of any rank by rank 0.
int run_on_ranks(std::span<char* const> arguments, Sharing sharing, CommonOptions& options,
                 const std::function<int()>& command);

/// The part of a rank other than 0 in a game, or in the analysis of one position. A path that is not
/// empty stands in for rank 0's.
ExitCode serve_search(const CommonOptions& options, const std::string& network_file = "",
                      const std::string& syzygy = "");

/// Every rank calls this together. Rank 0 throws `std::invalid_argument` unless all have its network and tablebases.
void expect_same_knowledge(cluster::Ranks& ranks, const std::string& network_file,
                           const syzygy::Tablebases& tablebases);

/// Shows the error, and returns the exit status that it calls for.
int complain(const std::exception& error);

} // namespace zugwarp::cli
