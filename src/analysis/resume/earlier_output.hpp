// Reads what an earlier run wrote, and checks it against what this one would.
#pragma once

#include "analysis/output/format.hpp"
#include "io/stream.hpp"

namespace zugwarp::analysis {

/// Every member throws an `io::Refusal` that says what differs, if the file holds anything else.
class EarlierOutput {
public:
    /// What is to stay of the file.
    struct Kept {
        std::uint64_t bytes = 0;
        std::string missing_end;       ///< To be added to them.
        std::uint64_t last_record = 0; ///< Its number; 0 if there is none.
        bool has_settings = false;     ///< An output of version 0.1 has none.
    };

    /// The format adopts the file's header.
    EarlierOutput(std::string name, io::Stream bytes, Format& format);

    /// The mark that the record got, or nothing if the file ends before it is whole.
    std::optional<Mark> read(const Record& record);

    void expect_end();

    [[nodiscard]] const Kept& kept() const { return kept_; }
    [[noreturn]] void refuse(std::string_view reason) const;

private:
    void expect_none(const Record& record, std::string_view fault) const;
    bool is_at_end();
    bool read_entry(Review& review, std::size_t entry);
    std::size_t match_lead(Review& review, std::size_t entry, std::string_view text, bool is_whole) const;
    void check_settings(std::string_view earlier);

    std::string name_;
    io::Stream bytes_;
    Format& format_;
    Kept kept_;
    std::string unfinished_; ///< What follows the leads in the whole entries of the current record.
    std::uint64_t header_bytes_ = 0;
    bool is_over_ = false;
};

} // namespace zugwarp::analysis
