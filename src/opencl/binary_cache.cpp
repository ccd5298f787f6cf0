#include "opencl/binary_cache.hpp"

#include "io/crc32.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cstdlib>
#include <fstream>
#include <random>

namespace zugwarp::opencl {
namespace {

namespace fs = std::filesystem;

std::string digest(const auto& bytes)
{
    return fmt::format("{:08x}-{}", io::crc32(std::as_bytes(std::span(bytes))), bytes.size());
}

fs::path from_environment(const char* name)
{
    const char* value = std::getenv(name);
    return value != nullptr ? value : "";
}

} // namespace

BinaryCache BinaryCache::of_user(std::string_view inner)
{
    for (const char* name : {"XDG_CACHE_HOME", "LOCALAPPDATA"})
        if (const auto folder = from_environment(name); !folder.empty())
            return BinaryCache(folder / "zugwarp" / inner);
    const auto home = from_environment("HOME");
    return BinaryCache(home.empty() ? home : home / ".cache" / "zugwarp" / inner);
}

fs::path BinaryCache::path_of(std::string_view key) const
{
    return folder_ / (digest(key) + ".bin");
}

// A file is the binary's digest on one line, then the binary.
std::optional<Binary> BinaryCache::load(std::string_view key) const
{
    std::error_code error;
    const auto size = fs::file_size(path_of(key), error);
    std::ifstream file(path_of(key), std::ios::binary);
    std::string expected;
    if (folder_.empty() || error || !std::getline(file, expected) || size <= expected.size())
        return std::nullopt;
    Binary binary(size - expected.size() - 1);
    file.read(reinterpret_cast<char*>(binary.data()), static_cast<std::streamsize>(binary.size()));
    return file && digest(binary) == expected ? std::optional(std::move(binary)) : std::nullopt;
}

void BinaryCache::store(std::string_view key, const Binary& binary) const
{
    if (folder_.empty() || binary.empty())
        return;
    std::error_code error;
    fs::create_directories(folder_, error);
    const auto draft = fs::path(path_of(key)).concat(fmt::format(".{:08x}", std::random_device()()));
    std::ofstream file(draft, std::ios::binary);
    file << digest(binary) << '\n';
    file.write(reinterpret_cast<const char*>(binary.data()), static_cast<std::streamsize>(binary.size()));
    file.close();
    if (file)
        fs::rename(draft, path_of(key), error);
    fs::remove(draft, error);
    remove_oldest();
}

void BinaryCache::remove_oldest() const
{
    std::error_code error;
    std::vector<std::pair<fs::file_time_type, fs::path>> files;
    for (fs::directory_iterator entry(folder_, error), end; entry != end; entry.increment(error))
        if (entry->path().extension() == ".bin")
            files.emplace_back(entry->last_write_time(error), entry->path());
    std::ranges::sort(files, std::greater());
    for (std::size_t index = files_kept; index < files.size(); ++index)
        fs::remove(files[index].second, error);
}

} // namespace zugwarp::opencl
