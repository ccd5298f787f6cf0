// The one reader of games and positions, for every command. docs/files.md says what it takes.
#pragma once

#include "formats/games_reader.hpp"
#include "formats/record.hpp"
#include "formats/text_records.hpp"
#include "io/documents.hpp"

#include <set>

namespace zugwarp::formats {

struct Source {
    std::string name;                  ///< For messages.
    std::filesystem::path path;        ///< Opened when its turn comes...
    std::shared_ptr<io::Stream> bytes; ///< ...unless these are given.
};

class Reader {
public:
    /// `encoding` is as for an `io::LineReader`. `is_wanted` takes a record's index, from 0, and spares the work of
    /// checking those that are not.
    explicit Reader(std::vector<Source> sources, std::string encoding = {},
                    std::function<bool(std::uint64_t)> is_wanted = {});
    Reader(const Reader&) = delete;
    Reader& operator=(const Reader&) = delete;

    /// The next wanted record, good or bad, or a note. Nothing at the end. A fault costs only its own record, or at
    /// worst the rest of its source.
    std::optional<Record> next();

    /// The records met so far, wanted or not.
    [[nodiscard]] std::uint64_t records() const { return records_; }

private:
    std::optional<Record> read_source();
    std::optional<RawRecord> read_document();
    void close_document();

    std::vector<Source> sources_;
    std::string encoding_;
    std::function<bool(std::uint64_t)> is_wanted_;

    std::size_t source_ = 0;
    std::optional<io::Documents> documents_; ///< Of that source.
    io::Stream* document_ = nullptr;
    std::optional<TextRecords> text_; ///< This or the next reads the document.
    std::optional<GamesReader> games_;
    std::set<std::string> languages_; ///< The remarks on them that the document has had.

    std::uint64_t records_ = 0;
    std::uint64_t records_before_ = 0; ///< Those of earlier sources.
    std::uint64_t bytes_before_ = 0;
};

} // namespace zugwarp::formats
