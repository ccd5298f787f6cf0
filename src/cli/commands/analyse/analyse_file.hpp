// zugwarp analyse, for files of games or positions.
#pragma once

#include "cli/commands/analyse/search_flags.hpp"
#include "cli/commands/subcommand.hpp"
#include "cli/flags/destination.hpp"
#include "device/shard.hpp"

#include <optional>

namespace zugwarp::cli {

struct FileFlags {
    std::string format;
    std::string output;
    std::string report;
    std::string encoding;
    Consent consent;
    std::optional<device::Shard> shard;

    void declare(Flags& flags);

    /// With any of these, a FEN is treated as a file of one line.
    [[nodiscard]] bool any() const
    {
        return !format.empty() || !output.empty() || !report.empty() || consent.resumes || shard;
    }
};

ExitCode analyse_file(std::span<const std::string> inputs, const SearchFlags& search, const FileFlags& files,
                      const CommonOptions& options);

} // namespace zugwarp::cli
