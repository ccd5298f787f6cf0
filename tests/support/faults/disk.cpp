// Gives the files in the folder ZUGWARP_DISK room to grow by ZUGWARP_DISK_ROOM bytes. The write that needs more is done
// in part. Then the disk is full or, if ZUGWARP_DISK_KILLS is set, the process is killed.
#include <dlfcn.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <csignal>
#include <cstdlib>
#include <filesystem>
#include <string>

// NOLINTNEXTLINE(readability-inconsistent-declaration-parameter-name)
ssize_t write(int descriptor, const void* bytes, size_t size)
{
    static const auto system_write = reinterpret_cast<decltype(&write)>(dlsym(RTLD_NEXT, "write"));
    const char* const folder = std::getenv("ZUGWARP_DISK");
    std::error_code ignored;
    struct stat status {};
    if (folder == nullptr || fstat(descriptor, &status) != 0 ||
        !std::filesystem::read_symlink("/proc/self/fd/" + std::to_string(descriptor), ignored)
             .string()
             .starts_with(folder))
        return system_write(descriptor, bytes, size);

    static off_t room = std::atol(std::getenv("ZUGWARP_DISK_ROOM"));
    const off_t before_end = status.st_size - lseek(descriptor, 0, SEEK_CUR);
    const off_t allowed = std::min<off_t>(size, before_end + room);
    if (allowed > 0 || size == 0) {
        room -= std::max<off_t>(allowed - before_end, 0);
        return system_write(descriptor, bytes, allowed);
    }
    if (std::getenv("ZUGWARP_DISK_KILLS") != nullptr)
        std::raise(SIGKILL);
    errno = ENOSPC;
    return -1;
}
