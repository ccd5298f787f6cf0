#include "analysis/resume/earlier_output.hpp"

#include "analysis/output/wording.hpp"
#include "analysis/resume/authorship.hpp"
#include "io/output_file.hpp"
#include "io/system/encoding.hpp"
#include "io/text.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace zugwarp::analysis {
namespace {

constexpr std::size_t longest_header = 1 << 20;
constexpr std::size_t longest_entry = 1 << 27;

/// The part of a line around that place, fit for a terminal.
std::string excerpt(std::string_view text, std::size_t place)
{
    constexpr std::size_t before = 20;
    std::size_t start = place;
    while (start > 0 && text[start - 1] != '\n' && (place - start < before || (text[start - 1] & 0x80) != 0))
        --start;
    text.remove_prefix(start);
    text = text.substr(0, std::min(text.find('\n'), 4 * before));
    std::string shown;
    io::Decoder("UTF-8").decode(text, true, shown);
    std::ranges::replace_if(
        shown, [](unsigned char byte) { return byte < ' '; }, '?');
    return io::shortened(shown, 3 * before);
}

} // namespace

EarlierOutput::EarlierOutput(std::string name, io::Stream bytes, Format& format)
    : name_(std::move(name)), bytes_(std::move(bytes)), format_(format)
{
    const std::string header = format.header();
    const std::string_view start = bytes_.peek(longest_header).substr(0, longest_header);
    is_over_ = start.size() < header.size() && header.starts_with(start);
    if (is_over_)
        return;
    const std::optional<std::size_t> size = start.starts_with(header) ? header.size() : format.adopt_header(start);
    check_settings(settings_in(start.substr(0, size.value_or(start.size()))));
    if (!size)
        refuse(fmt::format("it starts with '{}', and not as this run's output does", excerpt(start, 0)));
    bytes_.skip(*size);
    kept_.bytes = header_bytes_ = *size;
}

std::optional<Mark> EarlierOutput::read(const Record& record)
{
    if (!is_at_end() && format_.has_nothing_for(record, bytes_.peek(100))) {
        kept_.last_record = record.number;
        return Mark{};
    }
    Review review = outline(record);
    for (std::size_t entry = 0; entry < format_.entries(record); ++entry) {
        is_over_ = is_at_end() || !read_entry(review, entry);
        if (is_over_) {
            expect_none(record, find_added_word(std::exchange(unfinished_, {}), opening_of(review)));
            return std::nullopt;
        }
    }
    unfinished_.clear();
    kept_.bytes = bytes_.taken();
    kept_.last_record = record.number;
    return review.mark;
}

void EarlierOutput::expect_end()
{
    if (!is_at_end())
        refuse(fmt::format("it holds more than this input gives, from '{}' on", excerpt(bytes_.peek(100), 0)));
}

void EarlierOutput::refuse(std::string_view reason) const
{
    throw io::Refusal(fmt::format("cannot resume {}: {}", name_, reason));
}

void EarlierOutput::expect_none(const Record& record, std::string_view fault) const
{
    if (!fault.empty())
        refuse(fmt::format("record {} differs: {}", record.number, fault));
}

bool EarlierOutput::is_at_end()
{
    const std::string footer = format_.footer();
    return is_over_ || footer.starts_with(bytes_.peek(footer.size() + 1));
}

/// False if the file ends inside it.
bool EarlierOutput::read_entry(Review& review, std::size_t entry)
{
    std::string_view text = bytes_.peek();
    std::size_t size = 0;
    for (std::size_t seen = 0; seen < text.size() && (size = format_.entry_size(review.record, text)) == 0;) {
        seen = text.size();
        if (seen > longest_entry)
            refuse("it is not in this format");
        text = bytes_.peek(2 * seen);
    }
    std::string completed;
    if (size == 0 && !(kept_.missing_end = format_.missing_end(text)).empty()) {
        size = text.size();
        text = completed.append(text).append(kept_.missing_end);
    } else if (size != 0) {
        text = text.substr(0, size);
    }

    const bool is_whole = size != 0;
    const std::string_view rest = text.substr(match_lead(review, entry, text, is_whole));
    const Inspection found = format_.inspect(review, entry, rest, is_whole);
    check_settings(found.settings);
    expect_none(review.record, found.fault);
    if (is_whole)
        unfinished_ += rest;
    bytes_.skip(size);
    return is_whole;
}

/// Sets the mark, and returns how much of the text is the lead.
std::size_t EarlierOutput::match_lead(Review& review, std::size_t entry, std::string_view text, bool is_whole) const
{
    std::string nearest;
    std::size_t common = 0;
    for (const Mark& mark : possible_marks(review.record)) {
        review.mark = mark;
        for (std::string& lead : format_.leads(review, entry)) {
            if (bytes_.taken() == header_bytes_)
                format_.make_first(lead);
            const auto same = static_cast<std::size_t>(std::ranges::mismatch(text, lead).in1 - text.begin());
            if (same == lead.size() || (same == text.size() && !is_whole))
                return same;
            if (same >= common)
                std::tie(common, nearest) = std::pair(same, std::move(lead));
        }
    }
    refuse(fmt::format("record {} differs: it has '{}' where this input gives '{}'", review.record.number,
                       excerpt(text, common), excerpt(nearest, common)));
}

void EarlierOutput::check_settings(std::string_view earlier)
{
    if (earlier.empty())
        return;
    kept_.has_settings = true;
    if (const std::string difference = compare_settings(earlier, format_.settings()); !difference.empty())
        refuse(difference);
}

} // namespace zugwarp::analysis
