// A temporary file or folder for one test.
#pragma once

#include <filesystem>
#include <fstream>
#include <random>
#include <sstream>
#include <string>

namespace zugwarp::testing {

inline std::string read_file(const std::filesystem::path& path)
{
    std::ostringstream bytes;
    bytes << std::ifstream(path, std::ios::binary).rdbuf();
    return bytes.str();
}

/// A file in tests/data.
inline std::filesystem::path data_file(const std::string& name)
{
    return std::filesystem::path(__FILE__).parent_path().parent_path() / "data" / name;
}

struct ScratchFile {
    ScratchFile() = default;
    ScratchFile(const ScratchFile&) = delete;
    ScratchFile& operator=(const ScratchFile&) = delete;

    ~ScratchFile()
    {
        std::error_code ignored;
        std::filesystem::remove_all(path, ignored);
    }

    void write(const std::string& bytes) const { std::ofstream(path, std::ios::binary) << bytes; }
    [[nodiscard]] std::string read() const { return read_file(path); }

    std::filesystem::path path =
        std::filesystem::temp_directory_path() / ("zugwarp-test-" + std::to_string(std::random_device{}()));
};

} // namespace zugwarp::testing
