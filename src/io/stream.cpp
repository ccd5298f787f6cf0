#include "io/stream.hpp"

#include <memory>
#include <system_error>

namespace zugwarp::io {
namespace {

auto reading(const auto& call)
{
    try {
        return call();
    } catch (const std::system_error& error) {
        throw ReadError(error.code().message());
    }
}

Stream stream_of(File opened)
{
    return Stream([file = std::make_shared<File>(std::move(opened))](std::string& text) {
        char block[Stream::block_size];
        const std::size_t count = reading([&] { return file->read(block); });
        text.append(block, count);
        return count > 0;
    });
}

} // namespace

Stream Stream::of_file(const std::filesystem::path& path)
{
    expect_file(path);
    return stream_of(reading([&] { return File(path, File::Access::read); }));
}

Stream Stream::of_standard_input()
{
    return stream_of(reading(File::standard_input));
}

Stream Stream::of_text(std::string text)
{
    Stream stream([](std::string&) { return false; });
    stream.buffer_ = std::move(text);
    return stream;
}

std::string_view Stream::peek(std::size_t bytes)
{
    while (buffer_.size() - start_ < bytes && !is_over_) {
        if (start_ >= buffer_.size() / 2)
            buffer_.erase(0, std::exchange(start_, 0));
        is_over_ = !source_(buffer_);
    }
    return std::string_view(buffer_).substr(start_);
}

void expect_file(const std::filesystem::path& path)
{
    std::error_code error;
    if (std::filesystem::is_directory(path, error))
        throw ReadError("it is a folder");
    if (error)
        throw ReadError(error.message());
}

} // namespace zugwarp::io
