// zugwarp analyse, for files of games or positions.
#pragma once

#include "cli/commands/analyse/outputs.hpp"
#include "cli/commands/analyse/search_flags.hpp"
#include "cli/commands/subcommand.hpp"
#include "device/shard.hpp"

#include <optional>

namespace zugwarp::cli {

struct FileFlags : OutputFlags {
    std::string format;
    std::string report;
    std::optional<device::Shard> shard;

    void declare(Flags& flags);

    /// With any of these, a FEN is treated as a file of one line.
    [[nodiscard]] bool any() const
    {
        return !format.empty() || !outputs.empty() || !report.empty() || !puzzles.empty() || player ||
               consent.resumes || shard;
    }
};

ExitCode analyse_file(std::span<const std::string> inputs, const SearchFlags& search, const FileFlags& files,
                      const CommonOptions& options);

} // namespace zugwarp::cli
