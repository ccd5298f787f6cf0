// Keeps built programs on disk. Trouble with the disk is never an error: the program is built again.
#pragma once

#include <filesystem>
#include <optional>
#include <string_view>
#include <vector>

namespace zugwarp::opencl {

using Binary = std::vector<unsigned char>;

class BinaryCache {
public:
    /// An empty path caches nothing.
    explicit BinaryCache(std::filesystem::path folder) : folder_(std::move(folder)) {}

    /// The folder `zugwarp` under `XDG_CACHE_HOME`, `LOCALAPPDATA` or `HOME/.cache`, or one inside it.
    static BinaryCache of_user(std::string_view inner = {});

    /// `key` is all that the binary depends on. A damaged file counts as none.
    [[nodiscard]] std::optional<Binary> load(std::string_view key) const;

    /// Safe against other processes: a file appears whole or not at all. Only the newest few are kept.
    void store(std::string_view key, const Binary& binary) const;

    static constexpr std::size_t files_kept = 32;

private:
    [[nodiscard]] std::filesystem::path path_of(std::string_view key) const;
    void remove_oldest() const;

    std::filesystem::path folder_;
};

} // namespace zugwarp::opencl
