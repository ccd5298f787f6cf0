// zugwarp analyse, for files of games or positions.
#pragma once

#include "cli/destination.hpp"
#include "cli/subcommand.hpp"
#include "device/method.hpp"
#include "device/shard.hpp"

#include <optional>

namespace zugwarp::cli {

/// The flags that one position and a file have in common. A number is 0 if it was not given.
struct SearchFlags {
    Seconds time{};
    unsigned depth = 0;
    std::uint64_t nodes = 0;
    unsigned lines = 1;
    unsigned workers = 0;
    std::optional<unsigned> workers_per_position;
    unsigned hash_mib = 0;
    std::string network_file;
    device::Method method = device::Method::alpha_beta;

    void declare(Flags& flags);
};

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
