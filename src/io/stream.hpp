// Bytes from a file, a pipe or an archive, which can be looked at before they are taken.
#pragma once

#include "io/system/file.hpp"

#include <functional>
#include <stdexcept>
#include <string>

namespace zugwarp::io {

/// The rest of an input cannot be had. The message gives the cause, and leaves the name to its catcher.
class ReadError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// Every member may throw a `ReadError`.
class Stream {
public:
    /// Adds some bytes to the text, or returns false at the end.
    using Source = std::function<bool(std::string&)>;

    static constexpr std::size_t block_size = 1 << 16;

    explicit Stream(Source source) : source_(std::move(source)) {}

    static Stream of_file(const std::filesystem::path& path);
    static Stream of_standard_input();
    static Stream of_text(std::string text);

    /// All that has come and is not yet taken: `bytes` or more, unless the end is nearer. It lasts until the next call.
    std::string_view peek(std::size_t bytes = 1);

    /// Takes bytes that `peek` has shown.
    void skip(std::size_t bytes)
    {
        start_ += bytes;
        taken_ += bytes;
    }

    [[nodiscard]] std::uint64_t taken() const { return taken_; }

private:
    Source source_;
    std::string buffer_;
    std::size_t start_ = 0;
    std::uint64_t taken_ = 0;
    bool is_over_ = false;
};

/// Throws the `ReadError` that opening a missing file or a folder would give, but leaves a named pipe untouched.
void expect_file(const std::filesystem::path& path);

} // namespace zugwarp::io
