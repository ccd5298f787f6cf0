// Cuts a text file into games and positions. Its content alone tells which it holds, and it may hold both.
#pragma once

#include "formats/epd/table.hpp"
#include "formats/pgn/reader.hpp"

#include <variant>

namespace zugwarp::formats {

/// A game or a position that has not yet been checked against the rules, or a note on other text.
using RawRecord = std::variant<io::LineNote, PgnText, PositionText>;

/// Every member may throw an `io::ReadError`.
class TextRecords {
public:
    /// As for an `io::LineReader`.
    TextRecords(io::Stream& bytes, const std::string& encoding) : lines_(bytes, encoding) {}

    std::optional<RawRecord> next();

private:
    enum class Kind { unknown, games, positions, table };

    std::optional<RawRecord> read();
    std::optional<RawRecord> read_line();
    std::optional<RawRecord> skip_text(std::uint64_t line);

    io::LineReader lines_;
    PgnReader games_{lines_};
    Kind kind_ = Kind::unknown;  ///< Of the last record.
    std::optional<Table> table_; ///< Until a row bears it out, this may be from a title that only looks like a header.
    bool has_skipped_text_ = false;
    std::vector<RawRecord> waiting_; ///< The last comes first.
};

} // namespace zugwarp::formats
