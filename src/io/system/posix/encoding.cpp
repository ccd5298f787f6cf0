#include "io/system/encoding.hpp"

#include <iconv.h>
#include <uchardet/uchardet.h>

#include <cerrno>
#include <cstdint>
#include <stdexcept>

namespace zugwarp::io {
namespace {

using namespace std::string_view_literals;
using Converter = std::unique_ptr<std::remove_pointer_t<iconv_t>, decltype(&iconv_close)>;

/// Null if iconv lacks one of them.
Converter converter(const std::string& from, const char* to)
{
    iconv_t opened = from.empty() ? nullptr : iconv_open(to, from.c_str());
    return {reinterpret_cast<std::intptr_t>(opened) == -1 ? nullptr : opened, iconv_close};
}

/// Goes as far as it can, and returns `errno` if that is not the end. Without bytes, it gives up what it holds back.
int convert(const Converter& converter, std::string_view* bytes, std::string& result)
{
    char* next = bytes != nullptr ? const_cast<char*>(bytes->data()) : nullptr;
    std::size_t left = bytes != nullptr ? bytes->size() : 0;
    int error = 0;
    do {
        char block[4096];
        char* end = block;
        std::size_t room = sizeof block;
        error = iconv(converter.get(), &next, &left, &end, &room) == static_cast<std::size_t>(-1) ? errno : 0;
        result.append(block, end);
    } while (error == E2BIG);
    if (bytes != nullptr)
        bytes->remove_prefix(bytes->size() - left);
    return error;
}

} // namespace

/// The way is through UTF-16, since glibc would pass on UTF-8 that lies beyond Unicode.
struct Decoder::State {
    Converter widen;
    Converter narrow = converter("UTF-16LE", "UTF-8");
    std::size_t unit_bytes = 1;
};

Decoder::Decoder(const std::string& encoding) : state_(new State{converter(encoding, "UTF-16LE")})
{
    if (!state_->widen || !state_->narrow)
        throw std::invalid_argument("'" + encoding + "' is not an encoding; `iconv --list` names them");
    state_->unit_bytes = encoding.starts_with("UTF-16") ? 2 : encoding.starts_with("UTF-32") ? 4 : 1;
}

Decoder::~Decoder() = default;

bool Decoder::decode(std::string_view& bytes, bool is_end, std::string& text)
{
    std::string wide;
    bool is_sound = true;
    for (int error = 0; (error = convert(state_->widen, &bytes, wide)) != 0 && (error != EINVAL || is_end);) {
        wide += "\xfd\xff"sv;
        bytes.remove_prefix(std::min(state_->unit_bytes, bytes.size()));
        is_sound = false;
    }
    if (is_end)
        convert(state_->widen, nullptr, wide);
    std::string_view units = wide;
    convert(state_->narrow, &units, text);
    return is_sound;
}

std::string guess_encoding(std::string_view bytes)
{
    const std::unique_ptr<uchardet, decltype(&uchardet_delete)> detector(uchardet_new(), uchardet_delete);
    uchardet_handle_data(detector.get(), bytes.data(), bytes.size());
    uchardet_data_end(detector.get());
    const std::string name = uchardet_get_charset(detector.get());
    return converter(name, "UTF-16LE") ? name : "UTF-8";
}

} // namespace zugwarp::io
