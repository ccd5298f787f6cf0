// What every subcommand asks of a file before it writes there.
#pragma once

#include "cli/flags/flags.hpp"
#include "formats/reader.hpp"
#include "io/output_file.hpp"

namespace zugwarp::cli {

/// Which of `formats` the file's extension names; empty if it names no format at all. Throws `std::invalid_argument`
/// if it names another one. "text" stands for ".txt", which suits any format but "zgames".
std::string format_named_by(const std::filesystem::path& path, std::span<const std::string_view> formats);

/// Throws an `io::Refusal` if the output is that input.
void refuse_input(const std::filesystem::path& output, const std::filesystem::path& input);

/// The same, also for a pipe that carries a part of the output. That is opened, and looked into.
void refuse_input(const std::filesystem::path& output, formats::Source& input);

/// The user's leave to write to a file that holds something.
struct Consent {
    bool overwrites = false;
    bool resumes = false;

    void declare(Flags& flags, const std::string& resume_help);

    /// Throws an `io::Refusal` if the file holds something and neither flag was given.
    void check(const io::OutputFile& file) const;
};

/// Eight hexadecimal digits that tell one network from another. An empty name is the built-in one.
std::string network_fingerprint(const std::string& network_file);

} // namespace zugwarp::cli
