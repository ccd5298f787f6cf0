#include "formats/epd/table.hpp"

#include "formats/pgn/writer.hpp"
#include "io/text.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace zugwarp::formats {
namespace {

using namespace io;

constexpr std::string_view usual_separators = "\t,;|:";

/// Cuts text into cells, which quotes may carry over a separator or a line's end.
struct Row {
    Row(char its_separator, std::string_view line) : separator(its_separator) { add(line); }

    void add(std::string_view line)
    {
        bool is_fresh = !is_open;
        for (std::size_t at = 0; at < line.size(); ++at) {
            const char letter = line[at];
            if (is_open && line.substr(at, 2) == "\"\"") {
                cells.back() += line[++at];
            } else if (letter == '"' && (is_open || is_fresh)) {
                is_open = !is_open;
                is_fresh = false;
            } else if (letter == separator && !is_open) {
                cells.emplace_back();
                is_fresh = true;
            } else if (!is_fresh || (letter != ' ' && letter != '\t')) {
                cells.back() += letter == '\t' ? ' ' : letter;
                is_fresh = false;
            }
        }
    }

    [[nodiscard]] std::string_view operator[](std::size_t column) const
    {
        return column < cells.size() ? trimmed(cells[column]) : "";
    }

    char separator;
    std::vector<std::string> cells{1};
    bool is_open = false;
};

/// A board and a side to move, and no more words than a FEN has unless `may_go_on`.
bool holds_position(std::string_view cell, bool may_go_on)
{
    if (!looks_like_position(take_word(cell)))
        return false;
    const std::string_view side = take_word(cell);
    take_word(cell);
    take_word(cell);
    for (int counter = 0; counter < 2; ++counter)
        if (const std::string_view word = take_word(cell); !may_go_on && !word.empty() && !is_number(word))
            return false;
    return (side == "w" || side == "b") && (may_go_on || trimmed(cell).empty());
}

/// 2 for "FEN", 1 for a name such as "fen_before" or "Position", and otherwise 0.
int rate_name(std::string_view cell)
{
    const std::string name = lower_case(cell);
    const auto is_letter = [&](std::size_t at) { return at < name.size() && name[at] >= 'a' && name[at] <= 'z'; };
    const std::size_t at = name.find("fen");
    const bool has_word = at != std::string::npos && !is_letter(at + 3) && (!is_letter(at - 1) || cell[at] == 'F');
    return name == "fen" ? 2 : has_word || name == "epd" || name == "position" ? 1 : 0;
}

std::string code_of_column(std::string_view cell)
{
    std::string name = lower_case(cell);
    std::erase_if(name, [](char letter) { return letter == ' ' || letter == '_' || letter == '-'; });
    if (name.starts_with('d') && is_number(name.substr(1)))
        return 'D' + name.substr(1);
    if (name == "puzzleid")
        return "id";
    return name == "id" || name == "bm" || name == "am" || name == "dm" || name == "c0" ? name : "";
}

/// Without the apostrophe that keeps a spreadsheet from running it.
std::string_view without_guard(std::string_view text)
{
    return text.substr(text.starts_with('\'') && text.find_first_of("=+-@") == 1 ? 1 : 0);
}

} // namespace

std::optional<Table> Table::from_header(std::string_view line, bool is_strict)
{
    // Without a usual separator, the sign beside the name is taken for one.
    std::string separators(usual_separators);
    const std::size_t name = lower_case(line).find("fen");
    if (name != std::string::npos && line.find_first_of(usual_separators) == std::string_view::npos)
        for (const std::size_t at : {line.find_last_not_of('"', name - 1), line.find_first_not_of('"', name + 3)})
            if (at < line.size() && std::string_view("^~#$@&!\\ ").find(line[at]) != std::string_view::npos)
                separators += line[at];

    std::optional<Table> best;
    std::pair<int, std::size_t> best_rating{0, 0};
    for (const char separator : separators) {
        const Row row(separator, line);
        std::vector<int> ratings;
        for (std::size_t column = 0; column < row.cells.size(); ++column)
            ratings.push_back(looks_like_position(row[column]) ? -1 : rate_name(row[column]));
        const auto top = std::ranges::max_element(ratings);
        if (std::ranges::count(ratings, -1) != 0)
            return std::nullopt;
        if (*top < (is_strict || ratings.size() == 1 ? 2 : 1) || std::pair(*top, ratings.size()) <= best_rating)
            continue;
        best_rating = {*top, ratings.size()};
        best = Table(separator, top - ratings.begin());
        for (std::size_t column = 0; column < row.cells.size(); ++column)
            best->codes_.push_back(code_of_column(row[column]));
        if (std::ranges::count(ratings, *top) > 1)
            best->remark_ =
                fmt::format("of several columns of positions, the first is read: '{}'", shortened(row[best->column_]));
    }
    return best;
}

std::optional<Table> Table::from_row(std::string_view line)
{
    for (const char separator : usual_separators) {
        const Row row(separator, line);
        for (std::size_t column = 0; column < row.cells.size() && row.cells.size() > 1; ++column) {
            if (!holds_position(row[column], false) ||
                row[column].find_first_of(usual_separators) != std::string_view::npos)
                continue;
            // After these two, EPD has operations or nothing.
            const bool may_be_epd = column == 0 && (separator == ';' || separator == '\t');
            if (may_be_epd &&
                row[1].substr(0, 2).find_first_of("0123456789") != (row[1].find_first_of("+-") == 0 ? 1U : 0U))
                return std::nullopt;
            if (column == 0 || !looks_like_position(row[0]))
                return Table(separator, column);
        }
    }
    return std::nullopt;
}

bool Table::has_position(std::string_view line) const
{
    const Row row(separator_, line);
    return holds_position(row[column_], column_ > 0) || (row.is_open && row.cells.size() <= column_);
}

bool Table::has_damaged_position(std::string_view line) const
{
    const Row row(separator_, line);
    const std::string_view cell = row[column_];
    const bool is_rather_epd = column_ == 0 && (separator_ == ' ' || holds_position(cell, true));
    return row.cells.size() > 1 && row.cells.size() == codes_.size() && looks_like_position(cell) && !is_rather_epd;
}

bool Table::is_empty_row(std::string_view line) const
{
    return std::ranges::all_of(Row(separator_, line).cells, is_blank);
}

PositionText Table::read_row(LineReader& lines) const
{
    PositionText position{lines.number(), {}};
    Row row(separator_, lines.text_with_tabs());
    for (std::size_t bytes = 0; row.is_open; row.add(lines.text_with_tabs())) {
        const bool has_line = lines.advance();
        bytes += lines.text().size() + 1;
        // A quote that is never closed must not swallow the rows after it.
        const Row next(separator_, lines.text_with_tabs());
        const bool is_row = holds_position(next[column_], true) && std::ranges::count(lines.text(), '"') % 2 == 0;
        if (!has_line || is_row || bytes > LineReader::longest_line) {
            if (has_line)
                lines.hold();
            position.fault = "a quote is not closed";
            return position;
        }
        row.cells.back() += ' ';
    }

    position.text = row[column_];
    if (position.text.empty())
        position.fault = fmt::format("the row has no FEN in column {}", column_ + 1);
    for (std::size_t column = 0; column < codes_.size(); ++column) {
        const std::string& code = codes_[column];
        if (const std::string_view cell = row[column]; !code.empty() && !cell.empty())
            position.operations.push_back(
                {code, code == "id" || code == "c0" ? '"' + escaped(without_guard(cell)) + '"' : std::string(cell)});
    }
    return position;
}

} // namespace zugwarp::formats
