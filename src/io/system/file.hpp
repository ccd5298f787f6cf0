// An open file, with what standard C++ cannot do to one. Each system has its own file.cpp.
#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <span>
#include <string_view>
#include <utility>

namespace zugwarp::io {

/// Every member throws `std::system_error` on failure.
class File {
public:
    enum class Access {
        read,
        write,  ///< Makes the file if there is none, and changes nothing in it.
        create, ///< Fails if the name is taken, even by a link.
    };

    File() = default;
    File(const std::filesystem::path& path, Access access);
    File(File&& other) noexcept : descriptor_(std::exchange(other.descriptor_, -1)) {}
    File& operator=(File other) noexcept
    {
        std::swap(descriptor_, other.descriptor_);
        return *this;
    }
    ~File();

    static File standard_input();

    /// As much as is there at once; 0 at the end.
    [[nodiscard]] std::size_t read(std::span<char> buffer) const;
    void write(std::string_view bytes) const;

    /// False if another holder has it. The lock ends with this object, or with the process.
    [[nodiscard]] bool try_lock() const;

    /// Not a pipe or a device. The members below are for such a file only.
    [[nodiscard]] bool is_regular() const;

    /// False if the path has been removed, or leads to another file by now.
    [[nodiscard]] bool is_at(const std::filesystem::path& path) const;

    [[nodiscard]] std::uint64_t size() const;
    void seek(std::uint64_t offset) const;
    void resize(std::uint64_t size) const;

    /// The content, read as it is touched. It outlives this object. The file must not be empty.
    [[nodiscard]] std::shared_ptr<const std::uint8_t> map() const;

    /// Waits until the content would outlast a loss of power.
    void sync() const;

    /// Takes the other's mode and owner. Returns whether it can now stand in for it: not if that has a second name.
    [[nodiscard]] bool imitate(const File& other) const;

    /// Whether a file that is open can be renamed or removed.
    static const bool moves_while_open;

private:
    int descriptor_ = -1;
};

} // namespace zugwarp::io
