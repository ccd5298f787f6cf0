// The ways to write reviews.
#pragma once

#include "analysis/review.hpp"

#include <memory>

namespace zugwarp::analysis {

/// A file is a header and then each record's entries. An entry ends a line, and its lead follows from the input and
/// the mark alone. So a later run can tell from the file itself how far an earlier one got, and what it scored.
class Format {
public:
    virtual ~Format() = default;

    [[nodiscard]] virtual std::string header() const { return {}; }
    [[nodiscard]] virtual std::size_t entries(const Record& record) const { return record.positions(); }

    /// Uses only what an `outline` has, and the mark.
    virtual void write_lead(std::string& text, const Review& review, std::size_t entry) const = 0;
    virtual void write_rest(std::string& text, const Review& review, std::size_t entry) const = 0;

    /// Whether these whole lines, from an entry's start, are all of it.
    [[nodiscard]] virtual bool is_whole(const Record& /*record*/, std::string_view /*lines*/) const { return true; }

    void write(std::string& text, const Review& review) const
    {
        for (std::size_t entry = 0; entry < entries(review.record); ++entry) {
            write_lead(text, review, entry);
            write_rest(text, review, entry);
        }
    }
};

/// `lines` is how many were asked for in each position.
std::unique_ptr<Format> make_text_format(unsigned lines);
std::unique_ptr<Format> make_jsonl_format(unsigned lines);
std::unique_ptr<Format> make_csv_format(unsigned lines);
std::unique_ptr<Format> make_epd_format();
std::unique_ptr<Format> make_pgn_format();

/// One HTML page, which can be opened at any stage of its writing.
std::unique_ptr<Format> make_report_format(std::string_view title, std::string_view subtitle);

} // namespace zugwarp::analysis
