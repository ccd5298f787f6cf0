#include "analysis/output_file.hpp"

#include <fmt/core.h>

#include <cerrno>
#include <cstring>

namespace zugwarp::analysis {
namespace {

/// Reads what an earlier run wrote, and checks it against what this one would.
class EarlierOutput {
public:
    EarlierOutput(const std::filesystem::path& path, const Format& format) : path_(path), format_(format)
    {
        if (std::filesystem::exists(path)) {
            if (!std::filesystem::is_regular_file(path))
                refuse("it is not an ordinary file");
            file_.open(path, std::ios::binary);
            if (!file_)
                refuse(std::strerror(errno));
        }
        const std::string header = format.header();
        std::string found(header.size(), '\0');
        found.resize(static_cast<std::size_t>(file_.read(found.data(), std::ssize(found)).gcount()));
        if (!header.starts_with(found))
            refuse("it was started with other flags, or by another program");
        whole_bytes_ = found == header ? header.size() : 0;
    }

    /// The mark that the record got, or nothing if the file ends before it is whole.
    std::optional<Mark> read(const Record& record)
    {
        Review review = outline(record);
        std::uint64_t bytes = 0;
        for (std::size_t entry = 0; entry < format_.entries(record); ++entry) {
            std::string text;
            const bool is_whole = read_entry(record, text);
            if (!find_mark(review, entry, text, is_whole))
                refuse(fmt::format("it does not go on with record {} of this input, in this format", record.number));
            if (!is_whole)
                return std::nullopt;
            bytes += text.size();
        }
        whole_bytes_ += bytes;
        return review.mark;
    }

    void expect_end()
    {
        if (file_.peek() != std::ifstream::traits_type::eof())
            refuse("it holds more than this input gives");
    }

    [[nodiscard]] bool exists() const { return file_.is_open(); }
    [[nodiscard]] std::uint64_t whole_bytes() const { return whole_bytes_; }

    [[noreturn]] void refuse(std::string_view reason) const
    {
        throw std::invalid_argument(fmt::format("cannot resume {}: {}", path_.string(), reason));
    }

private:
    bool read_entry(const Record& record, std::string& text)
    {
        for (std::string line; std::getline(file_, line);) {
            text += line;
            if (file_.eof())
                return false;
            if (format_.is_whole(record, text += '\n'))
                return true;
        }
        return false;
    }

    bool find_mark(Review& review, std::size_t entry, std::string_view text, bool is_whole) const
    {
        for (const Mark& mark : possible_marks(review.record)) {
            review.mark = mark;
            std::string lead;
            format_.write_lead(lead, review, entry);
            if (text.starts_with(lead) || (!is_whole && lead.starts_with(text)))
                return true;
        }
        return false;
    }

    std::filesystem::path path_;
    const Format& format_;
    std::ifstream file_;
    std::uint64_t whole_bytes_ = 0;
};

/// The record's mark, if every file has it whole.
std::optional<Mark> read_from_all(std::span<EarlierOutput> files, const Record& record)
{
    std::vector<std::optional<Mark>> marks;
    for (EarlierOutput& file : files)
        marks.push_back(file.read(record));
    const auto is_there = [](const std::optional<Mark>& mark) { return mark.has_value(); };
    for (const EarlierOutput& file : files)
        if (!file.exists() && std::ranges::any_of(marks, is_there))
            file.refuse("it was not part of the earlier run");
    return std::ranges::all_of(marks, is_there) ? marks.front() : std::nullopt;
}

} // namespace

Totals OutputFile::resume(std::span<OutputFile> files, Input& input, const NoteTaker& take_note)
{
    std::vector<EarlierOutput> earlier;
    for (const OutputFile& file : files)
        earlier.emplace_back(file.path_, file.format_);
    for (Totals totals;;) {
        for (std::size_t index = 0; index < files.size(); ++index)
            files[index].kept_bytes_ = earlier[index].whole_bytes();
        std::optional<Record> record = input.next();
        if (!record) {
            std::ranges::for_each(earlier, &EarlierOutput::expect_end);
            return totals;
        }
        const std::optional<Mark> mark = record->positions() == 0 ? Mark{} : read_from_all(earlier, *record);
        if (!mark) {
            input.put_back(std::move(*record));
            return totals;
        }
        std::ranges::for_each(record->notes, take_note);
        totals.count(*record, *mark);
    }
}

void OutputFile::open(std::span<OutputFile> files)
{
    for (OutputFile& output : files) {
        output.file_.open(output.path_, std::ios::binary | std::ios::app);
        if (!output.file_)
            throw std::invalid_argument(
                fmt::format("cannot write {}: {}", output.path_.string(), std::strerror(errno)));
    }
    for (OutputFile& output : files) {
        if (std::filesystem::is_regular_file(output.path_))
            std::filesystem::resize_file(output.path_, output.kept_bytes_);
        if (output.kept_bytes_ == 0)
            output.write(output.format_.header());
    }
}

void OutputFile::write(std::string_view text)
{
    if (!file_.write(text.data(), std::ssize(text)).flush())
        throw std::runtime_error(fmt::format("cannot write {}: {}", path_.string(), std::strerror(errno)));
}

} // namespace zugwarp::analysis
