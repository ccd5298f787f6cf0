#ifdef _WIN32

#include "io/system/archive.hpp"

#include <algorithm>

namespace zugwarp::io {

struct Archive::State {};

bool Archive::is_in(Stream& stream)
{
    constexpr std::string_view signatures[] = {"\x1f\x8b", "PK\x03\x04", "\x28\xb5\x2f\xfd", "BZh", "\xfd\x37zX"};
    return std::ranges::any_of(signatures, [&](std::string_view start) { return stream.peek(4).starts_with(start); });
}

Archive::Archive(Stream& /*stream*/, const std::filesystem::path& /*file*/)
{
    throw ReadError("it is compressed: unpack it first, or into a pipe");
}

Archive::~Archive() = default;

std::optional<std::string> Archive::next()
{
    return std::nullopt;
}

bool Archive::read(std::string& /*text*/)
{
    return false;
}

std::uint64_t Archive::bytes_read() const
{
    return 0;
}

} // namespace zugwarp::io

#endif
