#include "engine/log_file.hpp"

#include "io/stream.hpp"

#include <algorithm>

namespace zugwarp::engine {
namespace {

/// Whether the text starts as the protocols' lines do: "12:34:56.789 > ".
bool starts_as_log(std::string_view text)
{
    constexpr std::string_view pattern = "00:00:00.000 > ";
    const auto fits = [](char letter, char model) {
        return model == '0' ? letter >= '0' && letter <= '9' : letter == model || (model == '>' && letter == '<');
    };
    return std::ranges::equal(text.substr(0, pattern.size()), pattern, fits);
}

} // namespace

LogFile::LogFile(const std::filesystem::path& path) : std::ostream(nullptr), buffer_(path)
{
    const std::uint64_t size = buffer_.file.size();
    if (size > 0 && !starts_as_log(io::Stream::of_file(path).peek(io::Stream::block_size)))
        throw io::Refusal(path.string() + ": not a log that Zugwarp wrote");
    buffer_.file.append(size);
    rdbuf(&buffer_);
}

int LogFile::Buffer::sync()
{
    const std::string text = std::move(*this).str();
    file.write(text);
    return 0;
}

} // namespace zugwarp::engine
