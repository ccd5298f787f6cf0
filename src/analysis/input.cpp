#include "analysis/input.hpp"

#include "chess/fen.hpp"

#include <fmt/core.h>

namespace zugwarp::analysis {
namespace {

constexpr std::size_t longest_reason = 200;

Record skipped_text(std::uint64_t line)
{
    Record record;
    record.notes.push_back({line, "skipped text that is not a game or a position"});
    return record;
}

void refuse(Record& record, std::string_view kind, const chess::LineNote& fault)
{
    record.notes = {{fault.line, fmt::format("skipped {} {}: {}", kind, record.number,
                                             chess::shortened(fault.text, longest_reason))}};
}

} // namespace

std::size_t Record::weight() const
{
    constexpr std::size_t bytes_per_position = 512;

    std::size_t bytes = 0;
    if (const chess::PgnText* text = game()) {
        for (const chess::PgnTag& tag : text->tags)
            bytes += sizeof tag + tag.name.size() + tag.escaped_value.size();
        for (const chess::PgnToken& token : text->tokens)
            bytes += sizeof token + token.text.size();
    } else if (const chess::Epd* line = epd()) {
        for (const chess::EpdOperation& operation : line->operations)
            bytes += sizeof operation + operation.code.size() + operation.operands.size();
    }
    return std::max<std::size_t>(positions(), 1) + bytes / bytes_per_position;
}

Content content_named_by(const std::filesystem::path& path)
{
    const std::string extension = chess::lower_case(path.extension().string());
    if (extension == ".pgn")
        return Content::games;
    return extension == ".epd" || extension == ".fen" ? Content::positions : Content::unknown;
}

Input::Input(std::unique_ptr<std::istream> stream, Content content, device::Shard shard)
    : stream_(std::move(stream)), lines_(*stream_->rdbuf()), content_(content), shard_(shard)
{
}

std::optional<Record> Input::next()
{
    if (ahead_.empty())
        return read();
    Record record = std::move(ahead_.front());
    ahead_.pop_front();
    return record;
}

void Input::put_back(Record record)
{
    ahead_.push_front(std::move(record));
}

std::optional<std::size_t> Input::look_ahead(std::size_t positions)
{
    constexpr std::size_t most_weight = 1 << 15;

    std::size_t found = 0;
    for (std::size_t index = 0, weight = 0; found < positions && weight < most_weight; ++index) {
        if (index == ahead_.size()) {
            std::optional<Record> record = read();
            if (!record)
                return found;
            ahead_.push_back(std::move(*record));
        }
        found += ahead_[index].positions();
        weight += ahead_[index].weight();
    }
    return std::nullopt;
}

std::optional<Record> Input::read()
{
    std::optional<Record> record;
    if (records_ == 0 && content_ != Content::games)
        record = skip_title();
    if (!record)
        record = content_ == Content::games ? read_game() : read_position();
    if (record)
        record->bytes_read = lines_.bytes_read();
    return record;
}

/// Goes to the first record, which settles the content. Returns a note if other text came before it.
std::optional<Record> Input::skip_title()
{
    std::optional<Record> note;
    while (next_line()) {
        const bool is_game = content_ == Content::unknown && chess::looks_like_pgn(lines_.text());
        if (is_game || lines_.is_cut() || chess::looks_like_position(lines_.text())) {
            content_ = is_game ? Content::games : Content::positions;
            lines_.hold();
            break;
        }
        if (!note)
            note = skipped_text(lines_.number());
    }
    return note;
}

std::optional<Record> Input::read_game()
{
    while (std::optional<chess::PgnText> game = games_.next()) {
        if (!game->is_game)
            return skipped_text(game->line);
        if (!shard_.owns(records_++))
            continue;
        Record record;
        record.number = records_;
        record.main_line = chess::replay(*game, record.notes);
        if (game->fault)
            refuse(record, "game", *game->fault);
        else
            record.source = std::move(*game);
        return record;
    }
    return std::nullopt;
}

std::optional<Record> Input::read_position()
{
    while (next_line()) {
        if (!shard_.owns(records_++))
            continue;
        Record record;
        record.number = records_;
        try {
            if (lines_.is_cut())
                throw chess::InputError(chess::overlong_line_message());
            std::vector<std::string> remarks;
            chess::Epd epd = chess::parse_epd(lines_.text(), &remarks);
            if (!remarks.empty())
                record.notes.push_back({lines_.number(), remarks.front()});
            record.main_line = {epd.position, {}, chess::has_chess960_castling(epd.position)};
            record.source = std::move(epd);
        } catch (const chess::InputError& error) {
            refuse(record, "position", {lines_.number(), error.what()});
        }
        return record;
    }
    return std::nullopt;
}

/// Goes to a line that is not blank or a comment.
bool Input::next_line()
{
    while (lines_.advance()) {
        const std::string_view text = chess::trimmed(lines_.text());
        if (lines_.is_cut() || (!text.empty() && text.find_first_of("#;%") != 0 && !text.starts_with("//")))
            return true;
    }
    return false;
}

} // namespace zugwarp::analysis
