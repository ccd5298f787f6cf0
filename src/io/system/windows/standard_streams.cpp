#ifdef _WIN32

#include "io/system/standard_streams.hpp"

#include <windows.h>

namespace zugwarp::io {
namespace {

std::filesystem::path path_behind(DWORD stream)
{
    constexpr DWORD longest_path = 1 << 15;
    const HANDLE handle = GetStdHandle(stream);
    std::wstring path(longest_path, 0);
    const bool is_file = GetFileType(handle) == FILE_TYPE_DISK;
    path.resize(is_file ? GetFinalPathNameByHandleW(handle, path.data(), longest_path, 0) : 0);
    // libstdc++ cannot parse the prefix of a long path.
    if (path.starts_with(LR"(\\?\UNC\)"))
        return L'\\' + path.substr(7);
    return path.starts_with(LR"(\\?\)") ? path.substr(4) : L"NUL";
}

} // namespace

std::filesystem::path standard_input_path()
{
    return path_behind(STD_INPUT_HANDLE);
}

std::filesystem::path standard_output_path()
{
    return path_behind(STD_OUTPUT_HANDLE);
}

} // namespace zugwarp::io

#endif
