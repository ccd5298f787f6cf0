// Text files as people save them, line by line, in UTF-8.
#pragma once

#include "io/stream.hpp"
#include "io/system/encoding.hpp"

#include <optional>
#include <vector>

namespace zugwarp::io {

/// Something to tell the author of a file.
struct LineNote {
    std::uint64_t line = 0;
    std::string text;
};

/// Takes any line ending. Byte-order marks, NULs and colour codes are dropped, and other control characters become
/// spaces. Every member may throw a `ReadError`.
class LineReader {
public:
    static constexpr std::size_t longest_line = 1 << 20; ///< In bytes.

    /// `encoding` is for a file that does not begin as Unicode does. If it is empty, a line is UTF-8 if it can be, and
    /// the encoding of the other lines is guessed. `bytes` must outlive the reader.
    explicit LineReader(Stream& bytes, std::string encoding = {});
    LineReader(const LineReader&) = delete;
    LineReader& operator=(const LineReader&) = delete;

    /// Goes to the next line, if there is one. It waits for no more than that, except to guess an encoding.
    bool advance();

    /// Makes the next `advance` stay on this line.
    void hold() { is_held_ = true; }

    [[nodiscard]] std::string_view text() const { return text_; }
    [[nodiscard]] std::string_view text_with_tabs() const { return with_tabs_.empty() ? text_ : with_tabs_; }
    [[nodiscard]] std::uint64_t number() const { return number_; }

    /// The line is longer than `longest_line`, and `text` has only its start.
    [[nodiscard]] bool is_cut() const { return is_cut_; }

    /// Up to so many bytes of the lines to come, in which only ASCII can be relied on.
    [[nodiscard]] std::string_view look_ahead(std::size_t bytes) { return source_->peek(bytes).substr(0, bytes); }

    /// What there is to say of the encoding since the last call.
    std::vector<LineNote> take_remarks() { return std::exchange(remarks_, {}); }

private:
    std::optional<std::string_view> find_line();
    void decode(std::string_view line);
    void guess();

    Stream* source_;
    std::optional<Stream> decoded_; ///< The source, if the whole file has one known encoding.
    Decoder utf8_{"UTF-8"};
    std::optional<Decoder> other_;
    std::string encoding_; ///< Of `other_`.
    std::vector<LineNote> remarks_;
    bool has_stray_bytes_ = false;
    bool has_remarked_on_them_ = false;

    std::string text_;
    std::string with_tabs_; ///< Empty if the line has none.
    std::uint64_t number_ = 0;
    bool follows_carriage_return_ = false;
    bool is_cut_ = false;
    bool is_held_ = false;
};

/// What to say of a line that `is_cut`.
std::string overlong_line_message();

/// False if a file that starts so is plainly not text.
bool is_text(std::string_view start);

} // namespace zugwarp::io
