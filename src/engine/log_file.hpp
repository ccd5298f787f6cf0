// The file of the option Debug Log File.
#pragma once

#include "io/output_file.hpp"

#include <ostream>
#include <sstream>

namespace zugwarp::engine {

/// Adds its text to the file at each flush. After a failure it is a bad stream, and the engine plays on.
class LogFile : public std::ostream {
public:
    /// Throws `std::runtime_error` or an `io::Refusal` if the file is in use, cannot be written, or is no such log.
    explicit LogFile(const std::filesystem::path& path);

private:
    struct Buffer : std::stringbuf {
        explicit Buffer(const std::filesystem::path& path) : file(path) {}
        int sync() override;

        io::OutputFile file;
    };

    Buffer buffer_;
};

} // namespace zugwarp::engine
