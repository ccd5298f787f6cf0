// Files of results, and going on from what an earlier run left in them.
#pragma once

#include "analysis/input.hpp"
#include "analysis/resume/earlier_output.hpp"
#include "analysis/review/totals.hpp"
#include "io/output_file.hpp"

#include <functional>

namespace zugwarp::analysis {

using NoteTaker = std::function<void(const std::string&)>;

struct Sink {
    const Format* format = nullptr;
    std::function<void(std::string_view)> write; ///< Gets whole records only.
    std::uint64_t last_kept = 0;                 ///< The number of the last record that an earlier run gave it.
    bool has_records = last_kept != 0;
};

/// No content changes before a record is written, or `finish`.
class ResultFile {
public:
    /// Claims the file. The format must outlive this. Whatever the file holds is replaced unless it is resumed.
    ResultFile(const std::filesystem::path& path, Format& format) : file_(path), format_(format) {}

    /// Passes over the records that all the files have whole, and returns their totals. The input is left at the first
    /// of the rest. With `takes_drafts`, a replacement that was begun stands for its file. Throws an `io::Refusal` if a
    /// file holds anything else.
    static Totals resume(std::deque<ResultFile>& files, bool takes_drafts, Input& input, const NoteTaker& take_note);

    /// Must not outlive this.
    Sink open();

    /// Ends the document. A replacement takes the file's place only if the run `has_succeeded` and wrote a record.
    /// Returns what to say if it did not.
    std::string finish(bool has_succeeded);

    [[nodiscard]] const io::OutputFile& file() const { return file_; }

private:
    EarlierOutput read_earlier(bool takes_draft);
    void start();

    io::OutputFile file_;
    Format& format_;
    std::optional<EarlierOutput::Kept> kept_;
    bool is_replaced_ = false;
    bool has_started_ = false;
};

} // namespace zugwarp::analysis
