// The files, pipes and FENs that a subcommand reads games and positions from.
#pragma once

#include "cli/flags/flags.hpp"
#include "formats/reader.hpp"

namespace zugwarp::cli {

/// Whether the input is meant as a file or "-", and not as a FEN.
bool names_file(const std::string& input);

void add_encoding_flag(Flags& flags, std::string& encoding);

/// Takes a file, or "-" for standard input. Throws `std::invalid_argument` if it cannot be read.
formats::Source file_source(const std::string& input);

/// The same for each input, which may also be a FEN.
std::vector<formats::Source> sources_of(std::span<const std::string> inputs);

/// Remarks on the notes, and visits each game and position. Throws `std::invalid_argument` at a bad one.
void read_strictly(formats::Source source, const std::string& encoding,
                   const std::function<void(const formats::Record&)>& visit);

} // namespace zugwarp::cli
