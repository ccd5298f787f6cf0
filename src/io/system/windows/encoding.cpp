#ifdef _WIN32

#include "io/system/encoding.hpp"

#include "io/text.hpp"

#include <windows.h>

#include <algorithm>
#include <stdexcept>

namespace zugwarp::io {
namespace {

/// Windows knows a code page by its number alone. 0 if the name has none.
UINT code_page_named(const std::string& name)
{
    const std::size_t start = name.find_last_not_of("0123456789") + 1;
    const UINT number = start < name.size() && name.size() - start <= 5 ? std::stoi(name.substr(start)) : 0;
    if (name == "utf-8" || name == "utf8")
        return CP_UTF8;
    if (name == "koi8-r")
        return 20866;
    return name.starts_with("iso-8859-") || name == "latin1" || name == "latin2" ? 28590 + number : number;
}

} // namespace

struct Decoder::State {
    UINT code_page = 0;
    std::size_t unit_bytes = 1;
    bool is_big_endian = false;

    /// Takes whole lines, since a character of some code pages may be cut in two without any sign.
    std::wstring widen_code_page(std::string_view& bytes, bool is_end, bool& is_sound) const
    {
        constexpr std::size_t longest_wait = 1 << 20;
        const bool takes_all = is_end || bytes.size() > longest_wait;
        const auto size = static_cast<int>(takes_all ? bytes.size() : bytes.find_last_of("\r\n") + 1);
        is_sound =
            size == 0 || MultiByteToWideChar(code_page, MB_ERR_INVALID_CHARS, bytes.data(), size, nullptr, 0) > 0;
        std::wstring wide(size, 0);
        wide.resize(MultiByteToWideChar(code_page, 0, bytes.data(), size, wide.data(), size));
        bytes.remove_prefix(size);
        return wide;
    }

    /// Windows converts neither UTF-32 nor the other order of bytes.
    std::wstring widen_units(std::string_view& bytes, bool is_end) const
    {
        std::wstring wide;
        for (; bytes.size() >= unit_bytes; bytes.remove_prefix(unit_bytes)) {
            char32_t unit = 0;
            for (std::size_t at = 0; at < unit_bytes; ++at)
                unit = unit << 8 | static_cast<unsigned char>(bytes[is_big_endian ? at : unit_bytes - 1 - at]);
            if (IS_HIGH_SURROGATE(unit) && bytes.size() < 2 * unit_bytes && !is_end)
                break;
            if (unit > 0xffff && unit <= 0x10ffff)
                wide += {static_cast<wchar_t>(0xd7c0 + (unit >> 10)), static_cast<wchar_t>(0xdc00 + (unit & 0x3ff))};
            else
                wide += static_cast<wchar_t>(unit > 0xffff ? 0xfffd : unit);
        }
        if (is_end)
            bytes = {};
        return wide;
    }
};

Decoder::Decoder(const std::string& encoding) : state_(std::make_unique<State>())
{
    const std::string name = lower_case(encoding);
    *state_ = {code_page_named(name),
               name.starts_with("utf-16")   ? 2U
               : name.starts_with("utf-32") ? 4U
                                            : 1U,
               name.ends_with("be")};
    if (state_->unit_bytes == 1 && (state_->code_page == 0 || IsValidCodePage(state_->code_page) == 0))
        throw std::invalid_argument("'" + encoding + "' is not an encoding; name a code page as in windows-1251");
}

Decoder::~Decoder() = default;

bool Decoder::decode(std::string_view& bytes, bool is_end, std::string& text)
{
    bool is_sound = true;
    const std::wstring wide =
        state_->unit_bytes == 1 ? state_->widen_code_page(bytes, is_end, is_sound) : state_->widen_units(bytes, is_end);
    const std::size_t start = text.size();
    const auto size = static_cast<int>(wide.size());
    text.resize(start + 3 * wide.size());
    text.resize(start + WideCharToMultiByte(CP_UTF8, 0, wide.data(), size, &text[start], 3 * size, nullptr, nullptr));
    return is_sound;
}

std::string guess_encoding(std::string_view /*bytes*/)
{
    return "WINDOWS-1252";
}

} // namespace zugwarp::io

#endif
