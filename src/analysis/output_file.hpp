// Files of results, and going on from what an earlier run left in them.
#pragma once

#include "analysis/format.hpp"
#include "analysis/input.hpp"
#include "analysis/totals.hpp"

#include <fstream>
#include <functional>

namespace zugwarp::analysis {

using NoteTaker = std::function<void(const chess::LineNote&)>;

/// Nothing on the disk changes before `open`.
class OutputFile {
public:
    /// The format must outlive this.
    OutputFile(std::filesystem::path path, const Format& format) : path_(std::move(path)), format_(format) {}

    /// Passes over the records that every one of the files has whole, and returns their totals. Those are kept, and
    /// the input is left at the first of the rest. Throws `std::invalid_argument` if a file holds anything else.
    static Totals resume(std::span<OutputFile> files, Input& input, const NoteTaker& take_note);

    /// Makes each file end after what is kept of it, once it is known that all can be written.
    static void open(std::span<OutputFile> files);

    /// Hands the text to the operating system at once. Throws `std::runtime_error` on failure.
    void write(std::string_view text);

    [[nodiscard]] const Format& format() const { return format_; }

private:
    std::filesystem::path path_;
    const Format& format_;
    std::uint64_t kept_bytes_ = 0;
    std::ofstream file_;
};

} // namespace zugwarp::analysis
