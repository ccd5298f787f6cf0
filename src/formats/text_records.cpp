#include "formats/text_records.hpp"

#include "formats/pgn/words.hpp"
#include "io/text.hpp"

namespace zugwarp::formats {

std::optional<RawRecord> TextRecords::next()
{
    if (waiting_.empty()) {
        std::optional<RawRecord> record = read();
        std::vector<io::LineNote> remarks = lines_.take_remarks();
        if (!record || remarks.empty())
            return record;
        waiting_.push_back(std::move(*record));
        waiting_.insert(waiting_.end(), remarks.rbegin(), remarks.rend());
    }
    RawRecord record = std::move(waiting_.back());
    waiting_.pop_back();
    return record;
}

std::optional<RawRecord> TextRecords::read()
{
    for (;;) {
        if (kind_ == Kind::games) {
            has_skipped_text_ = false;
            if (std::optional<PgnText> game = games_.next())
                return game->is_game ? std::move(*game) : skip_text(game->line);
            kind_ = Kind::unknown;
        }
        if (!lines_.advance())
            return std::nullopt;
        if (std::optional<RawRecord> record = read_line())
            return record;
    }
}

/// Nothing if the line is no record, or is the start of a game.
std::optional<RawRecord> TextRecords::read_line()
{
    const std::string_view line = io::trimmed(lines_.text());
    const std::string_view cells = lines_.text_with_tabs();
    const bool is_in_table = kind_ == Kind::table;
    if (lines_.is_cut() && !looks_like_pgn(line))
        return PositionText{lines_.number(), {}, {}, io::overlong_line_message()};
    if (kind_ == Kind::positions && starts_with_position(line))
        return PositionText{lines_.number(), std::string(line)};
    if (table_ && table_->has_position(cells)) {
        kind_ = Kind::table;
        return table_->read_row(lines_);
    }
    if (line.empty() || (table_ && table_->is_empty_row(cells)) || (line.starts_with("sep=") && line.size() <= 5))
        return std::nullopt;

    if (is_in_table ? looks_like_tag(line) : looks_like_pgn(line)) {
        kind_ = Kind::games;
        table_.reset();
        lines_.hold();
        return std::nullopt;
    }
    // A header may start as a comment does, with a column "#" or with an empty one.
    std::optional<Table> headed = kind_ == Kind::positions ? std::nullopt : Table::from_header(cells, is_in_table);
    if (headed && !(is_comment_line(line) && headed->starts_with_position())) {
        kind_ = Kind::unknown;
        table_ = std::move(headed);
        has_skipped_text_ = false;
        return table_->remark().empty() ? std::nullopt : std::optional(io::LineNote{lines_.number(), table_->remark()});
    }
    if (is_comment_line(line) && !(is_in_table && line.starts_with(';')))
        return std::nullopt;
    if (is_in_table)
        return table_->read_row(lines_);

    if (std::optional<Table> headless = kind_ == Kind::unknown ? Table::from_row(cells) : std::nullopt) {
        kind_ = Kind::table;
        table_ = std::move(headless);
        return table_->read_row(lines_);
    }
    if (table_ && table_->has_damaged_position(cells))
        return table_->read_row(lines_);
    if (kind_ == Kind::unknown && !looks_like_position(line))
        return skip_text(lines_.number());
    kind_ = Kind::positions;
    table_.reset();
    return PositionText{lines_.number(), std::string(line)};
}

/// A run of such lines gets one note.
std::optional<RawRecord> TextRecords::skip_text(std::uint64_t line)
{
    if (std::exchange(has_skipped_text_, true))
        return std::nullopt;
    return io::LineNote{line, "skipped text that is not a game or a position"};
}

} // namespace zugwarp::formats
