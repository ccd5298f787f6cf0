// The records of a PGN, EPD or FEN file, read as they are wanted.
#pragma once

#include "analysis/record.hpp"
#include "device/shard.hpp"

#include <deque>
#include <filesystem>
#include <istream>
#include <memory>

namespace zugwarp::analysis {

enum class Content { unknown, games, positions };

/// What a file's extension, in any case, says that it holds.
Content content_named_by(const std::filesystem::path& path);

class Input {
public:
    /// Unknown content is told from the first line that looks like a game or a position. Throws a `chess::InputError`
    /// if the stream is not text.
    Input(std::unique_ptr<std::istream> stream, Content content, device::Shard shard = {});

    /// The shard's next record, good or bad, or a note on skipped text. Nothing at the end.
    std::optional<Record> next();

    /// Makes this the next record again.
    void put_back(Record record);

    /// Reads on until this many positions are waiting, memory allowing. Returns how many are, if that is all of them.
    std::optional<std::size_t> look_ahead(std::size_t positions);

    /// The records met so far, of any shard.
    [[nodiscard]] std::uint64_t records() const { return records_; }

private:
    std::optional<Record> read();
    std::optional<Record> skip_title();
    std::optional<Record> read_game();
    std::optional<Record> read_position();
    bool next_line();

    std::unique_ptr<std::istream> stream_;
    chess::LineReader lines_;
    chess::PgnReader games_{lines_};
    Content content_;
    device::Shard shard_;
    std::uint64_t records_ = 0;
    std::deque<Record> ahead_;
};

} // namespace zugwarp::analysis
