// Compressed files and archives, by libarchive. Windows only tells that a file is one.
#pragma once

#include "io/stream.hpp"

#include <memory>
#include <optional>

namespace zugwarp::io {

/// Every member may throw a `ReadError`.
class Archive {
public:
    /// Judges by no more than the stream gives at once, since a pipe of plain text may then fall silent.
    static bool is_in(Stream& stream);

    /// `file` is where the stream is from, if that is an ordinary file: some formats have their index at the end.
    Archive(Stream& stream, const std::filesystem::path& file);
    ~Archive();

    /// Goes to the next file inside and returns its name, which is empty if the archive only compresses one.
    std::optional<std::string> next();

    /// A `Stream::Source` for that file.
    bool read(std::string& text);

    /// Of the archive itself.
    [[nodiscard]] std::uint64_t bytes_read() const;

private:
    struct State;
    std::unique_ptr<State> state_;
};

} // namespace zugwarp::io
