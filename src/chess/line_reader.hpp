// Text files as people save them, line by line, in UTF-8.
#pragma once

#include <cstdint>
#include <iosfwd>
#include <string>
#include <string_view>

namespace zugwarp::chess {

/// Reads UTF-8, UTF-16 and UTF-32, with any line ending. A line that is none of these is taken for Windows-1252, which
/// includes Latin-1. Byte-order marks and NULs are dropped, and other control characters become spaces.
class LineReader {
public:
    static constexpr std::size_t longest_line = 1 << 20; ///< In bytes; or in code units of UTF-16 and UTF-32.

    /// Throws an `InputError` if the file is compressed or is plainly not text. `bytes` must outlive the reader.
    explicit LineReader(std::streambuf& bytes);

    /// Goes to the next line, if there is one, and reads no further than its end.
    bool advance();

    /// Makes the next `advance` stay on this line.
    void hold() { is_held_ = true; }

    [[nodiscard]] std::string_view text() const { return text_; }
    [[nodiscard]] std::uint64_t number() const { return number_; }

    /// The line is longer than `longest_line`, and `text` has only its start.
    [[nodiscard]] bool is_cut() const { return is_cut_; }

    [[nodiscard]] std::uint64_t bytes_read() const { return bytes_read_; }

private:
    bool read_byte(char32_t& byte);
    bool read_unit(char32_t& unit);
    bool read_units();

    std::streambuf& bytes_;
    std::string first_bytes_; ///< Looked at to tell the encoding.
    unsigned unit_bytes_ = 1;
    bool is_big_endian_ = false;

    std::u32string units_;
    std::string text_;
    std::uint64_t number_ = 0;
    std::uint64_t bytes_read_ = 0;
    bool follows_carriage_return_ = false;
    bool is_cut_ = false;
    bool is_held_ = false;
};

/// Something to tell the author of a file.
struct LineNote {
    std::uint64_t line = 0;
    std::string text;
};

/// What to say of a line that `is_cut`.
std::string overlong_line_message();

/// Without spaces, breaking or not, at either end.
std::string_view trimmed(std::string_view text);

/// Takes the first word off `text`, with the spaces before it. A word also ends before any of `delimiters`.
std::string_view take_word(std::string_view& text, std::string_view delimiters = "");

/// At most `bytes` of the UTF-8 text, and then "..." if there was more.
std::string shortened(std::string_view text, std::size_t bytes = 40);

/// Drops the backslash before a quote or another backslash.
std::string unescaped(std::string_view text);

/// Changes A to Z only.
std::string lower_case(std::string_view text);

/// One or more digits and nothing else.
bool is_number(std::string_view text);

} // namespace zugwarp::chess
