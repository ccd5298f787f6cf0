#include "chess/line_reader.hpp"

#include "chess/types.hpp"

#include <algorithm>
#include <array>
#include <streambuf>
#include <utility>

namespace zugwarp::chess {
namespace {

using namespace std::string_view_literals;

constexpr char32_t byte_order_mark = 0xfeff;
constexpr char32_t replacement = 0xfffd;
constexpr std::string_view no_break_space = "\u00a0";

/// The smallest character that needs 1, 2, 3 and 4 bytes of UTF-8.
constexpr std::array<char32_t, 4> utf8_thresholds{0, 0x80, 0x800, 0x10000};

bool is_character(char32_t code)
{
    return code < 0xd800 || (code >= 0xe000 && code <= 0x10ffff);
}

void append(std::string& text, char32_t code)
{
    if (code == 0 || code == byte_order_mark)
        return;
    if (code < ' ' || (code >= 0x7f && code < 0xa0) || code == 0x2028 || code == 0x2029)
        code = ' ';
    if (code < 0x80) {
        text += static_cast<char>(code);
        return;
    }
    if (!is_character(code))
        code = replacement;
    int followers = code < utf8_thresholds[2] ? 1 : code < utf8_thresholds[3] ? 2 : 3;
    text += static_cast<char>((0xff80 >> followers) | (code >> (6 * followers)));
    while (followers-- > 0)
        text += static_cast<char>(0x80 | ((code >> (6 * followers)) & 0x3f));
}

bool append_utf8(std::string& text, std::u32string_view bytes)
{
    for (std::size_t at = 0; at < bytes.size();) {
        char32_t code = bytes[at++];
        if (code >= 0x80) {
            const unsigned followers = code >= 0xf0 ? 3 : code >= 0xe0 ? 2 : 1;
            if (code < 0xc0 || code >= 0xf8 || at + followers > bytes.size())
                return false;
            code &= 0x3fU >> followers;
            for (const std::size_t end = at + followers; at < end; ++at) {
                if ((bytes[at] & 0xc0) != 0x80)
                    return false;
                code = code << 6 | (bytes[at] & 0x3f);
            }
            if (code < utf8_thresholds[followers] || !is_character(code))
                return false;
        }
        append(text, code);
    }
    return true;
}

void append_windows_1252(std::string& text, std::u32string_view bytes)
{
    constexpr std::u32string_view from_0x80 = U"€ ‚ƒ„…†‡ˆ‰Š‹Œ Ž  ‘’“”•–—˜™š›œ žŸ";
    static_assert(from_0x80.size() == 0x20);

    if (bytes.starts_with(U"\xef\xbb\xbf"))
        bytes.remove_prefix(3);
    for (const char32_t byte : bytes)
        append(text, byte >= 0x80 && byte < 0xa0 ? from_0x80[byte - 0x80] : byte);
}

void append_wide(std::string& text, std::u32string_view units)
{
    for (std::size_t at = 0; at < units.size(); ++at) {
        char32_t code = units[at];
        if (code >> 10 == 0xd800 >> 10 && at + 1 < units.size() && units[at + 1] >> 10 == 0xdc00 >> 10)
            code = 0x10000 + ((code & 0x3ff) << 10 | (units[++at] & 0x3ff));
        append(text, code);
    }
}

void refuse_binary(std::string_view first_bytes)
{
    for (const std::string_view magic : {"\x1f\x8b"sv, "PK\x03\x04"sv, "\x28\xb5\x2f\xfd"sv, "BZh"sv, "\xfd\x37zX"sv})
        if (first_bytes.starts_with(magic))
            throw InputError("it is compressed: unpack it first, or into a pipe");
    if (first_bytes == "\0\0\0\0"sv)
        throw InputError("it is not text");
}

std::size_t leading_space(std::string_view text)
{
    return text.starts_with(' ') ? 1 : text.starts_with(no_break_space) ? no_break_space.size() : 0;
}

std::string_view without_leading_spaces(std::string_view text)
{
    while (const std::size_t space = leading_space(text))
        text.remove_prefix(space);
    return text;
}

} // namespace

LineReader::LineReader(std::streambuf& bytes) : bytes_(bytes), first_bytes_(4, '\0')
{
    first_bytes_.resize(static_cast<std::size_t>(bytes_.sgetn(first_bytes_.data(), std::ssize(first_bytes_))));
    refuse_binary(first_bytes_);

    // Without a byte-order mark, wide text shows by the zeros in its first letters.
    std::string zeros;
    for (const char byte : first_bytes_)
        zeros += byte == '\0' ? '0' : 'x';
    is_big_endian_ = zeros.starts_with('0') || first_bytes_.starts_with("\xfe\xff");
    if (first_bytes_ == "\xff\xfe\0\0"sv || first_bytes_ == "\0\0\xfe\xff"sv || zeros == "x000" || zeros == "000x")
        unit_bytes_ = 4;
    else if (first_bytes_.starts_with("\xff\xfe") || first_bytes_.starts_with("\xfe\xff") || zeros == "x0x0" ||
             zeros == "0x0x")
        unit_bytes_ = 2;
}

bool LineReader::advance()
{
    if (std::exchange(is_held_, false))
        return true;
    // The rest of an overlong line is passed over only now, so that its refusal did not have to wait.
    while (is_cut_)
        read_units();
    text_.clear();
    if (!read_units())
        return false;
    ++number_;
    if (unit_bytes_ > 1) {
        append_wide(text_, units_);
    } else if (!append_utf8(text_, units_)) {
        text_.clear();
        append_windows_1252(text_, units_);
    }
    return true;
}

bool LineReader::read_byte(char32_t& byte)
{
    const int next =
        bytes_read_ < first_bytes_.size() ? static_cast<unsigned char>(first_bytes_[bytes_read_]) : bytes_.sbumpc();
    if (next == std::streambuf::traits_type::eof())
        return false;
    ++bytes_read_;
    byte = static_cast<char32_t>(next);
    return true;
}

bool LineReader::read_unit(char32_t& unit)
{
    unit = 0;
    for (unsigned index = 0; index < unit_bytes_; ++index) {
        char32_t byte = 0;
        if (!read_byte(byte))
            return false;
        unit = is_big_endian_ ? unit << 8 | byte : unit | byte << (8 * index);
    }
    return true;
}

bool LineReader::read_units()
{
    units_.clear();
    is_cut_ = false;
    for (char32_t unit = 0; read_unit(unit);) {
        if (std::exchange(follows_carriage_return_, unit == '\r') && unit == '\n')
            continue;
        is_cut_ = units_.size() == longest_line && unit != '\r' && unit != '\n';
        if (is_cut_ || unit == '\r' || unit == '\n')
            return true;
        units_ += unit;
    }
    return !units_.empty();
}

std::string overlong_line_message()
{
    return "the line is longer than " + std::to_string(LineReader::longest_line >> 20) + " MiB";
}

std::string_view trimmed(std::string_view text)
{
    text = without_leading_spaces(text);
    while (text.ends_with(' ') || text.ends_with(no_break_space))
        text.remove_suffix(text.ends_with(' ') ? 1 : no_break_space.size());
    return text;
}

std::string_view take_word(std::string_view& text, std::string_view delimiters)
{
    text = without_leading_spaces(text);
    std::size_t length = 0;
    while (length < text.size() && leading_space(text.substr(length)) == 0 &&
           std::ranges::find(delimiters, text[length]) == delimiters.end())
        ++length;
    const std::string_view word = text.substr(0, length);
    text.remove_prefix(length);
    return word;
}

std::string shortened(std::string_view text, std::size_t bytes)
{
    if (text.size() <= bytes)
        return std::string(text);
    while (bytes > 0 && (text[bytes] & 0xc0) == 0x80)
        --bytes;
    return std::string(text.substr(0, bytes)) + "...";
}

std::string unescaped(std::string_view text)
{
    std::string plain;
    for (std::size_t at = 0; at < text.size(); ++at) {
        if (text.substr(at, 2) == "\\\"" || text.substr(at, 2) == "\\\\")
            ++at;
        plain += text[at];
    }
    return plain;
}

std::string lower_case(std::string_view text)
{
    std::string lower(text);
    for (char& letter : lower)
        if (letter >= 'A' && letter <= 'Z')
            letter = static_cast<char>(letter - 'A' + 'a');
    return lower;
}

bool is_number(std::string_view text)
{
    return !text.empty() && std::ranges::all_of(text, [](char letter) { return letter >= '0' && letter <= '9'; });
}

} // namespace zugwarp::chess
