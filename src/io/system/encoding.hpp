// Bytes as text: by iconv and uchardet, or on Windows by the system.
#pragma once

#include <memory>
#include <string>
#include <string_view>

namespace zugwarp::io {

/// Turns one encoding into UTF-8.
class Decoder {
public:
    /// Takes a name such as "windows-1251" or "UTF-16LE". Throws `std::invalid_argument` if there is no such encoding.
    explicit Decoder(const std::string& encoding);
    ~Decoder();

    /// Takes the bytes, but for a last character that the next ones may complete, and adds them to `text`. What is no
    /// character becomes U+FFFD, and the result is then false.
    bool decode(std::string_view& bytes, bool is_end, std::string& text);

private:
    struct State;
    std::unique_ptr<State> state_;
};

/// The likeliest encoding of text that is not UTF-8, by a name that a `Decoder` takes.
std::string guess_encoding(std::string_view bytes);

} // namespace zugwarp::io
