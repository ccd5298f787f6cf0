#include "formats/reader.hpp"

#include "chess/fen.hpp"
#include "formats/languages.hpp"
#include "io/text.hpp"

#include <fmt/core.h>

namespace zugwarp::formats {
namespace {

void refuse(Record& record, std::string_view kind, const io::LineNote& fault)
{
    constexpr std::size_t longest_reason = 240;
    record.notes = {
        {fault.line, fmt::format("skipped {} {}: {}", kind, record.number, io::shortened(fault.text, longest_reason))}};
}

void check(Record& record, PgnText game)
{
    record.line = game.line;
    record.main_line = replay(game, record.notes);
    if (game.fault)
        refuse(record, "game", *game.fault);
    else
        record.source = std::move(game);
}

void check(Record& record, PositionText position)
{
    record.line = position.line;
    try {
        if (!position.fault.empty())
            throw chess::InputError(position.fault);
        std::vector<std::string> remarks;
        Epd epd = parse_epd(position.text, &remarks, std::move(position.operations));
        if (!remarks.empty())
            record.notes.push_back({record.line, remarks.front()});
        record.main_line = {epd.position, {}, chess::has_chess960_castling(epd.position)};
        record.source = std::move(epd);
    } catch (const chess::InputError& error) {
        refuse(record, "position", {record.line, error.what()});
    }
}

Record failure(std::string message)
{
    Record record;
    record.is_failure = true;
    record.notes.push_back({0, std::move(message)});
    return record;
}

} // namespace

Reader::Reader(std::vector<Source> sources, std::string encoding, std::function<bool(std::uint64_t)> is_wanted)
    : sources_(std::move(sources)), encoding_(std::move(encoding)), is_wanted_(std::move(is_wanted))
{
}

std::optional<Record> Reader::next()
{
    while (source_ < sources_.size()) {
        const std::string& name = sources_[source_].name;
        std::optional<Record> record;
        try {
            if ((record = read_source()))
                return record;
            if (records_ == records_before_)
                record = failure(name + " has no game or position");
        } catch (const io::ReadError& error) {
            record = failure(fmt::format("cannot read {}{}: {}", records_ > records_before_ ? "the rest of " : "",
                                         documents_ ? documents_->name() : name, error.what()));
        }
        close_document();
        bytes_before_ += documents_ ? documents_->bytes_read() : 0;
        documents_.reset();
        records_before_ = records_;
        ++source_;
        if (record)
            return record;
    }
    return std::nullopt;
}

std::optional<Record> Reader::read_source()
{
    if (Source& source = sources_[source_]; !documents_) {
        std::error_code unknown;
        const bool is_ordinary = !source.bytes && std::filesystem::is_regular_file(source.path, unknown);
        documents_.emplace(source.name, source.bytes ? std::move(*source.bytes) : io::Stream::of_file(source.path),
                           is_ordinary ? source.path : "");
    }
    while (document_ != nullptr || (document_ = documents_->next()) != nullptr) {
        std::optional<RawRecord> raw = read_document();
        if (!raw)
            continue;
        const bool is_note = std::holds_alternative<io::LineNote>(*raw);
        records_ += is_note ? 0 : 1;
        if (!is_note && is_wanted_ && !is_wanted_(records_ - 1))
            continue;
        Record record;
        record.number = is_note ? 0 : records_;
        record.file = documents_->name();
        record.bytes_read = bytes_before_ + documents_->bytes_read();
        if (is_note)
            record.notes.push_back(std::get<io::LineNote>(*raw));
        else if (PgnText* game = std::get_if<PgnText>(&*raw))
            check(record, std::move(*game));
        else
            check(record, std::move(std::get<PositionText>(*raw)));
        std::erase_if(record.notes, [this](const io::LineNote& note) {
            return is_about_language(note.text) && !languages_.insert(note.text).second;
        });
        return record;
    }
    return std::nullopt;
}

/// Closes the document at its end.
std::optional<RawRecord> Reader::read_document()
{
    std::optional<RawRecord> raw;
    if (!text_ && !games_) {
        const std::string_view start = document_->peek(GamesReader::magic.size());
        if (start.starts_with(GamesReader::magic))
            games_.emplace(*document_);
        else if (io::is_text(start))
            text_.emplace(*document_, encoding_);
        else if (documents_->is_member())
            raw = io::LineNote{0, "skipped, since it is not text"};
        else
            throw io::ReadError("it is not text");
    }
    if (text_ && (raw = text_->next()))
        return raw;
    if (games_ && (raw = games_->next()))
        return raw;
    if (games_ && !document_->peek().empty())
        raw = io::LineNote{0, "its last block is cut short, and is left out"};
    close_document();
    return raw;
}

void Reader::close_document()
{
    text_.reset();
    games_.reset();
    languages_.clear();
    document_ = nullptr;
}

} // namespace zugwarp::formats
