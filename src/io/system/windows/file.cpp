#ifdef _WIN32

#include "io/system/file.hpp"

#include <fcntl.h>
#include <io.h>
#include <sys/stat.h>
#include <windows.h>

#include <algorithm>
#include <cerrno>
#include <system_error>

namespace zugwarp::io {
namespace {

constexpr std::size_t largest_transfer = 1 << 30;

auto checked(auto result)
{
    if (result < 0)
        throw std::system_error(errno, std::generic_category());
    return result;
}

HANDLE handle_of(int descriptor)
{
    return reinterpret_cast<HANDLE>(_get_osfhandle(descriptor));
}

} // namespace

const bool File::moves_while_open = false;

File::File(const std::filesystem::path& path, Access access)
{
    const int flags =
        access == Access::read ? _O_RDONLY : _O_WRONLY | _O_CREAT | (access == Access::create ? _O_EXCL : 0);
    descriptor_ = checked(_wopen(path.c_str(), flags | _O_BINARY | _O_NOINHERIT, _S_IREAD | _S_IWRITE));
}

File::~File()
{
    if (descriptor_ >= 0)
        _close(descriptor_);
}

File File::standard_input()
{
    File file;
    file.descriptor_ = checked(_dup(0));
    return file;
}

std::size_t File::read(std::span<char> buffer) const
{
    return checked(_read(descriptor_, buffer.data(), std::min(buffer.size(), largest_transfer)));
}

void File::write(std::string_view bytes) const
{
    while (!bytes.empty())
        bytes.remove_prefix(checked(_write(descriptor_, bytes.data(), std::min(bytes.size(), largest_transfer))));
}

// A lock would keep readers out too, so it is on a byte far beyond any content.
bool File::try_lock() const
{
    return LockFile(handle_of(descriptor_), 0, 1 << 30, 1, 0) != 0 || GetLastError() != ERROR_LOCK_VIOLATION;
}

bool File::is_regular() const
{
    return GetFileType(handle_of(descriptor_)) == FILE_TYPE_DISK;
}

bool File::is_at(const std::filesystem::path& /*path*/) const
{
    return true;
}

std::uint64_t File::size() const
{
    return checked(_filelengthi64(descriptor_));
}

void File::seek(std::uint64_t offset) const
{
    checked(_lseeki64(descriptor_, static_cast<std::int64_t>(offset), SEEK_SET));
}

void File::resize(std::uint64_t size) const
{
    seek(size);
    if (SetEndOfFile(handle_of(descriptor_)) == 0)
        throw std::system_error(static_cast<int>(GetLastError()), std::system_category());
}

std::shared_ptr<const std::uint8_t> File::map() const
{
    const std::shared_ptr<void> mapping(
        CreateFileMappingW(handle_of(descriptor_), nullptr, PAGE_READONLY, 0, 0, nullptr), CloseHandle);
    const void* const start = mapping ? MapViewOfFile(mapping.get(), FILE_MAP_READ, 0, 0, 0) : nullptr;
    if (start == nullptr)
        throw std::system_error(static_cast<int>(GetLastError()), std::system_category());
    return {static_cast<const std::uint8_t*>(start), UnmapViewOfFile};
}

void File::sync() const
{
    checked(_commit(descriptor_));
}

bool File::imitate(const File& other) const
{
    BY_HANDLE_FILE_INFORMATION model{};
    return GetFileInformationByHandle(handle_of(other.descriptor_), &model) != 0 && model.nNumberOfLinks == 1;
}

} // namespace zugwarp::io

#endif
