#include "analysis/resume/result_file.hpp"

#include <fmt/core.h>

namespace zugwarp::analysis {
namespace {

/// A run that is killed leaves one file ahead of another by one write at most. Those records wait in memory.
constexpr std::size_t most_weight_ahead = 1 << 18;

Totals pass_over_kept(std::span<EarlierOutput> files, Input& input, const NoteTaker& take_note)
{
    Totals totals;
    std::vector<Record> wanted; ///< By some file.
    for (std::size_t weight = 0; std::optional<Record> record = input.next();) {
        std::optional<Mark> mark = Mark{};
        const EarlierOutput* behind = nullptr;
        std::size_t having = record->positions() == 0 ? files.size() : 0;
        for (EarlierOutput& file : files.subspan(having)) {
            mark = file.read(*record);
            having += mark ? 1 : 0;
            behind = mark ? behind : &file;
        }
        if (having == files.size() && wanted.empty()) {
            for (const io::LineNote& note : record->notes)
                take_note(record->describe(note));
            totals.count(*record, *mark);
            continue;
        }
        weight += wanted.emplace_back(std::move(*record)).weight();
        if (having == 0)
            break;
        if (behind != nullptr && weight > most_weight_ahead)
            behind->refuse("it was not part of the earlier run");
    }
    std::ranges::for_each(files, &EarlierOutput::expect_end);
    for (; !wanted.empty(); wanted.pop_back())
        input.put_back(std::move(wanted.back()));
    return totals;
}

} // namespace

Totals ResultFile::resume(std::deque<ResultFile>& files, bool takes_drafts, Input& input, const NoteTaker& take_note)
{
    std::vector<EarlierOutput> earlier;
    earlier.reserve(files.size());
    for (ResultFile& file : files)
        earlier.push_back(file.read_earlier(takes_drafts));
    const Totals totals = pass_over_kept(earlier, input, take_note);
    for (std::size_t index = 0; ResultFile & file : files) {
        file.kept_ = earlier[index++].kept();
        if (file.kept_->last_record != 0 && file.kept_->bytes != 0 && !file.kept_->has_settings)
            take_note(file.file_.path().string() + " records no settings, so only its moves were checked");
    }
    return totals;
}

EarlierOutput ResultFile::read_earlier(bool takes_draft)
{
    std::error_code ignored;
    is_replaced_ = takes_draft && std::filesystem::is_regular_file(file_.draft_path(), ignored);
    const std::filesystem::path& path = is_replaced_ ? file_.draft_path() : file_.path();
    try {
        if (!file_.is_regular())
            throw io::ReadError("it is not an ordinary file");
        return {path.string(), io::Stream::of_file(path), format_};
    } catch (const io::ReadError& error) {
        throw io::Refusal(fmt::format("cannot resume {}: {}", path.string(), error.what()));
    }
}

Sink ResultFile::open()
{
    if (!kept_) {
        is_replaced_ = file_.size() > 0;
        kept_.emplace();
    }
    if (is_replaced_)
        file_.replace(kept_->bytes);
    const auto write = [this](std::string_view text) {
        start();
        file_.write(text, format_.footer());
        file_.keep_draft();
    };
    return {&format_, write, kept_->last_record};
}

void ResultFile::start()
{
    if (std::exchange(has_started_, true))
        return;
    if (!is_replaced_)
        file_.append(kept_->bytes);
    file_.write(kept_->bytes == 0 ? format_.header() : kept_->missing_end);
}

std::string ResultFile::finish(bool has_succeeded)
{
    const bool has_records = has_started_ || kept_->last_record != 0;
    if (has_records || (has_succeeded && !is_replaced_)) {
        start();
        file_.write(format_.footer());
    }
    if (has_succeeded && has_records)
        file_.commit();
    else if (is_replaced_)
        return fmt::format("{} is as it was{}", file_.path().string(),
                           has_records ? ", and the results so far are in " + file_.draft_path().string() : "");
    return {};
}

} // namespace zugwarp::analysis
