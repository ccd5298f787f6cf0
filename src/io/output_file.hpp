// The one way to write a user's file. docs/files.md gives the rules as users see them.
#pragma once

#include "io/system/file.hpp"

#include <optional>
#include <stdexcept>

namespace zugwarp::io {

/// A file is not to be written, and is as it was. The message names it and the cause.
class Refusal : public std::invalid_argument {
public:
    using std::invalid_argument::invalid_argument;
};

/// The system failed, as with a full disk. The message names the file and the cause.
class WriteError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// A claim on a file, which keeps other runs away. The content changes only by `append`, or by `replace` and `commit`.
/// A pipe or a device is simply written to. Members may throw a `WriteError`.
class OutputFile {
public:
    /// Throws a `Refusal` if the file is in use or cannot be written.
    explicit OutputFile(std::filesystem::path path);
    OutputFile(const OutputFile&) = delete;
    OutputFile& operator=(const OutputFile&) = delete;

    /// Removes a file that it made and never used, and a draft that is not to be kept.
    ~OutputFile();

    [[nodiscard]] const std::filesystem::path& path() const { return path_; }
    [[nodiscard]] bool is_regular() const { return is_regular_; }

    /// In bytes; 0 for a pipe or a device.
    [[nodiscard]] std::uint64_t size() const { return is_regular_ ? file_.size() : 0; }

    /// Where a replacement grows, beside the file.
    [[nodiscard]] const std::filesystem::path& draft_path() const { return draft_path_; }

    /// Writing will go on after this many bytes of the file. Any others are cut off.
    void append(std::uint64_t kept_bytes);

    /// Writing will go to a draft, after this many bytes of the one that an earlier run left.
    void replace(std::uint64_t kept_bytes = 0);

    /// Hands all of the bytes to the system at once, or else none of them. In an ordinary file the `ending` follows
    /// until it is written over, so that a process that is killed leaves a whole document.
    void write(std::string_view bytes, std::string_view ending = {});

    /// Leaves the draft for a later run, if this one never commits it.
    void keep_draft() { keeps_draft_ = true; }

    /// Puts the draft, if there is one, in the file's place.
    void commit();

private:
    void start(const File& file, std::uint64_t kept_bytes);
    bool rename_draft();
    void copy_draft_in() const;
    static void remove(File& file, const std::filesystem::path& path) noexcept;
    void attempt(const auto& work) const;

    std::filesystem::path path_;
    std::filesystem::path target_; ///< With its links followed.
    std::filesystem::path draft_path_;
    File file_;
    std::optional<File> draft_;
    std::uint64_t end_ = 0; ///< Of whichever is being written.
    bool is_regular_ = false;
    bool is_unused_ = false; ///< Made by this claim, and nothing more.
    bool can_rename_ = false;
    bool keeps_draft_ = false;
};

/// Whether both lead to one ordinary file.
bool is_same_file(const std::filesystem::path& first, const std::filesystem::path& second);

} // namespace zugwarp::io
