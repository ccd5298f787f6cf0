#include "io/system/file.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <system_error>

namespace zugwarp::io {
namespace {

auto checked(const auto& call)
{
    for (;;) {
        if (const auto result = call(); result >= 0)
            return result;
        if (errno != EINTR)
            throw std::system_error(errno, std::generic_category());
    }
}

struct stat status_of(int descriptor)
{
    struct stat status {};
    checked([&] { return fstat(descriptor, &status); });
    return status;
}

} // namespace

const bool File::moves_while_open = true;

File::File(const std::filesystem::path& path, Access access)
{
    const int flags = access == Access::read ? O_RDONLY : O_WRONLY | O_CREAT | (access == Access::create ? O_EXCL : 0);
    descriptor_ = checked([&] { return open(path.c_str(), flags | O_CLOEXEC | O_NOCTTY, 0666); });
}

File::~File()
{
    if (descriptor_ >= 0)
        close(descriptor_);
}

File File::standard_input()
{
    File file;
    file.descriptor_ = checked([] { return dup(STDIN_FILENO); });
    return file;
}

std::size_t File::read(std::span<char> buffer) const
{
    return checked([&] { return ::read(descriptor_, buffer.data(), buffer.size()); });
}

void File::write(std::string_view bytes) const
{
    while (!bytes.empty())
        bytes.remove_prefix(checked([&] { return ::write(descriptor_, bytes.data(), bytes.size()); }));
}

// Some network file systems have no locks, which is no reason not to work there.
bool File::try_lock() const
{
    return flock(descriptor_, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK;
}

bool File::is_regular() const
{
    return S_ISREG(status_of(descriptor_).st_mode);
}

bool File::is_at(const std::filesystem::path& path) const
{
    const struct stat mine = status_of(descriptor_);
    struct stat named {};
    return stat(path.c_str(), &named) == 0 && named.st_dev == mine.st_dev && named.st_ino == mine.st_ino;
}

std::uint64_t File::size() const
{
    return status_of(descriptor_).st_size;
}

void File::seek(std::uint64_t offset) const
{
    checked([&] { return lseek(descriptor_, static_cast<off_t>(offset), SEEK_SET); });
}

void File::resize(std::uint64_t size) const
{
    checked([&] { return ftruncate(descriptor_, static_cast<off_t>(size)); });
}

std::shared_ptr<const std::uint8_t> File::map() const
{
    const std::size_t length = size();
    void* const start = mmap(nullptr, length, PROT_READ, MAP_SHARED, descriptor_, 0);
    if (start == MAP_FAILED)
        throw std::system_error(errno, std::generic_category());
    return {static_cast<const std::uint8_t*>(start), [=](const void*) { munmap(start, length); }};
}

void File::sync() const
{
    checked([&] { return fsync(descriptor_) == 0 || errno == EINVAL ? 0 : -1; });
}

bool File::imitate(const File& other) const
{
    const struct stat model = status_of(other.descriptor_);
    const bool has_owner = fchown(descriptor_, model.st_uid, model.st_gid) == 0;
    const bool has_mode = fchmod(descriptor_, model.st_mode & (has_owner ? 0777 : 0700)) == 0;
    return has_owner && has_mode && model.st_nlink == 1;
}

} // namespace zugwarp::io
