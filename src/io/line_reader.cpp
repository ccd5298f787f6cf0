#include "io/line_reader.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace zugwarp::io {
namespace {

using namespace std::string_view_literals;

/// The form of Unicode that a file's first four bytes show, by a byte-order mark or by the zeros of wide letters.
/// uchardet sees only the mark. ICU sees both, but is worse at code pages: docs/architecture.md has the figures.
std::string unicode_form(std::string_view start)
{
    constexpr std::pair<std::string_view, const char*> signatures[] = {
        {"\xff\xfe\0\0"sv, "UTF-32LE"}, {"\0\0\xfe\xff"sv, "UTF-32BE"}, {"\xff\xfe", "UTF-16LE"},
        {"\xfe\xff", "UTF-16BE"},       {"x\0\0\0"sv, "UTF-32LE"},      {"\0\0\0x"sv, "UTF-32BE"},
        {"x\0x\0"sv, "UTF-16LE"},       {"\0x\0x"sv, "UTF-16BE"}};
    const auto fits = [](char wanted, char byte) { return wanted == 'x' ? byte != '\0' : byte == wanted; };
    for (const auto& [signature, form] : signatures)
        if (std::ranges::equal(signature, start.substr(0, signature.size()), fits))
            return form;
    return {};
}

constexpr std::string_view byte_order_mark = "\ufeff";

bool is_line_end(char byte)
{
    return byte == '\n' || byte == '\r';
}

bool is_plain(std::string_view text)
{
    return std::ranges::all_of(text, [](char byte) { return byte >= ' ' && byte < '\x7f'; });
}

/// Where the numbers of a terminal's colour code end.
std::size_t colour_end(std::string_view text)
{
    return std::min(text.find_first_not_of("0123456789;", 2), text.size());
}

/// Takes UTF-8, and leaves its tabs.
std::string without_controls(std::string_view text)
{
    std::string kept;
    for (std::size_t size = 1; !text.empty(); text.remove_prefix(std::exchange(size, 1))) {
        const auto byte = static_cast<unsigned char>(text.front());
        const bool is_separator = text.starts_with("\u2028") || text.starts_with("\u2029");
        const bool is_high_control = byte == 0xc2 && static_cast<unsigned char>(text[1]) < 0xa0;
        if (text.starts_with(byte_order_mark)) {
            size = byte_order_mark.size();
        } else if (text.starts_with("\x1b[") && text.substr(colour_end(text)).starts_with('m')) {
            size = colour_end(text) + 1;
        } else if (is_separator || is_high_control) {
            size = is_separator ? 3 : 2;
            kept += ' ';
        } else if (byte != 0) {
            kept += (byte < ' ' && byte != '\t') || byte == 0x7f ? ' ' : text.front();
        }
    }
    return kept;
}

} // namespace

LineReader::LineReader(Stream& bytes, std::string encoding) : source_(&bytes), encoding_(std::move(encoding))
{
    const std::string_view start = bytes.peek(4);
    if (std::string form = unicode_form(start); !form.empty()) {
        encoding_ = std::move(form);
    } else if (start.starts_with(byte_order_mark)) {
        encoding_.clear();
        bytes.skip(byte_order_mark.size());
    }
    if (encoding_.empty())
        return;
    other_.emplace(encoding_);
    source_ = &decoded_.emplace([this, &bytes, left = std::size_t{0}](std::string& text) mutable {
        std::string_view rest = bytes.peek(left + 1);
        const std::size_t size = rest.size();
        const bool is_end = size == left;
        has_stray_bytes_ |= !other_->decode(rest, is_end, text);
        left = rest.size();
        bytes.skip(size - left);
        return !is_end;
    });
}

bool LineReader::advance()
{
    if (std::exchange(is_held_, false))
        return true;
    // The rest of an overlong line is passed over only now, so that its refusal did not have to wait.
    while (is_cut_)
        find_line();
    text_.clear();
    with_tabs_.clear();
    const std::optional<std::string_view> line = find_line();
    if (!line)
        return false;
    ++number_;
    if (is_plain(*line))
        text_ = *line;
    else
        decode(*line);
    return true;
}

/// Takes the next line's bytes off the source. They last until that is looked at again.
std::optional<std::string_view> LineReader::find_line()
{
    if (std::exchange(follows_carriage_return_, false) && source_->peek().starts_with('\n'))
        source_->skip(1);
    std::string_view bytes;
    std::size_t length = 0;
    for (std::size_t seen = 0; length == seen && length <= longest_line; seen = bytes.size()) {
        bytes = source_->peek(seen + 1).substr(0, longest_line + 1);
        if (bytes.size() == seen)
            break;
        length = std::ranges::find_if(bytes.substr(seen), is_line_end) - bytes.begin();
    }
    is_cut_ = length > longest_line;
    follows_carriage_return_ = length < bytes.size() && bytes[length] == '\r';
    source_->skip(std::min(length + 1, bytes.size()));
    return bytes.empty() ? std::nullopt : std::optional(bytes.substr(0, length));
}

void LineReader::decode(std::string_view line)
{
    // uchardet takes UTF-8 with few accents for a code page, so it is asked only about lines that iconv refuses.
    std::string text;
    if (std::string_view rest = line; !utf8_.decode(rest, true, text) && !decoded_ && !is_cut_) {
        text_ = line;
        if (!other_)
            guess();
        text.clear();
        rest = text_;
        has_stray_bytes_ |= !other_->decode(rest, true, text);
    }
    if (has_stray_bytes_ && text.find("\ufffd") != std::string::npos && !std::exchange(has_remarked_on_them_, true))
        remarks_.push_back(
            {number_, fmt::format("some bytes are not {}: name the encoding with --encoding", encoding_)});
    text_ = without_controls(text);
    if (text_.find('\t') != std::string::npos)
        with_tabs_ = text_;
    std::ranges::replace(text_, '\t', ' ');
}

/// Goes by the line in `text_`, and by those like it that come soon.
void LineReader::guess()
{
    constexpr std::size_t reach = 8 << 20;
    constexpr std::size_t enough = 1 << 18;

    std::string sample = text_ + '\n';
    for (std::string_view ahead = look_ahead(reach); !ahead.empty() && sample.size() < enough;) {
        const std::string_view line(ahead.begin(), std::ranges::find_if(ahead, is_line_end));
        ahead.remove_prefix(std::min(line.size() + 1, ahead.size()));
        std::string unwanted;
        if (std::string_view rest = line; !is_plain(line) && !utf8_.decode(rest, true, unwanted))
            sample.append(line) += '\n';
    }
    encoding_ = guess_encoding(sample);
    other_.emplace(encoding_);
    if (encoding_ != "UTF-8")
        remarks_.push_back({number_, fmt::format("the text is not UTF-8, and is read as {}; if its letters come out "
                                                 "wrong, name the encoding with --encoding",
                                                 encoding_)});
}

std::string overlong_line_message()
{
    return fmt::format("the line is longer than {} MiB", LineReader::longest_line >> 20);
}

// A tenth of random bytes are such controls. Text has at most a stray one, or NULs where a crash left a hole.
bool is_text(std::string_view start)
{
    start = start.substr(0, 512);
    const auto controls = std::ranges::count_if(start, [](char byte) { return byte > 0 && byte < '\t'; }) +
                          std::ranges::count_if(start, [](char byte) { return byte > '\r' && byte < '\x1a'; });
    return !unicode_form(start).empty() ||
           (!start.starts_with("\0\0\0\0"sv) && !start.starts_with("ZUGW") && controls < 8);
}

} // namespace zugwarp::io
