// A CSV, a TSV or a table with another separator, in which a column holds positions.
#pragma once

#include "formats/epd/epd.hpp"
#include "io/line_reader.hpp"

namespace zugwarp::formats {

/// A position that is still text, for `parse_epd`.
struct PositionText {
    std::uint64_t line = 0;
    std::string text;
    std::vector<EpdOperation> operations{}; ///< From a table's other columns.
    std::string fault{};
};

class Table {
public:
    /// The table that this line would head, if one of its cells names the positions. Unless `is_strict`, a name such as
    /// "Start FEN" will do.
    static std::optional<Table> from_header(std::string_view line, bool is_strict);

    /// The table without a header whose first row this is, if the line is not rather one of EPD.
    static std::optional<Table> from_row(std::string_view line);

    /// Whether the line is a row with a position in its column, or may become one on the next line.
    [[nodiscard]] bool has_position(std::string_view line) const;

    /// Whether the line has as many cells as the header, and in that column something meant for a position.
    [[nodiscard]] bool has_damaged_position(std::string_view line) const;

    [[nodiscard]] bool is_empty_row(std::string_view line) const;
    [[nodiscard]] bool starts_with_position() const { return column_ == 0; }

    /// Reads the current line, and the next ones while a cell goes on.
    [[nodiscard]] PositionText read_row(io::LineReader& lines) const;

    /// Says which column is read, if there was a choice.
    [[nodiscard]] const std::string& remark() const { return remark_; }

private:
    Table(char separator, std::size_t column) : separator_(separator), column_(column) {}

    char separator_;
    std::size_t column_;
    std::vector<std::string> codes_; ///< The EPD operation that each column stands for, if any.
    std::string remark_;
};

} // namespace zugwarp::formats
