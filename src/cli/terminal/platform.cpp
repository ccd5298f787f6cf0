#include "cli/terminal/platform.hpp"

#ifdef _WIN32
#include <fcntl.h>
#include <io.h>
#include <windows.h>

#include <cstdio>
#include <cstdlib>
#include <initializer_list>
#else
#include <sys/utsname.h>

#include <csignal>
#endif

namespace zugwarp::cli {

void adapt_to_platform()
{
#ifdef _WIN32
    // In text mode, input would end at a byte 26, and output would not be the same as a file's. A person who types
    // still needs Ctrl-Z.
    for (std::FILE* stream : {stdin, stdout})
        if (_isatty(_fileno(stream)) == 0)
            _setmode(_fileno(stream), _O_BINARY);

    // The console outlives the program.
    static const UINT code_page = GetConsoleOutputCP();
    SetConsoleOutputCP(CP_UTF8);
    std::atexit([] { SetConsoleOutputCP(code_page); });

    // A sleep would otherwise last up to 16 ms, in which the device runs out of slices and a clock runs down.
    timeBeginPeriod(1);
#else
    // A limit on the size of files then fails a write, as a full disk does, and the file is left whole.
    std::signal(SIGXFSZ, SIG_IGN);
#endif
}

std::filesystem::path own_program()
{
#ifdef _WIN32
    std::wstring path(UNICODE_STRING_MAX_CHARS, L'\0');
    path.resize(GetModuleFileNameW(nullptr, path.data(), path.size()));
    return path;
#else
    std::error_code ignored;
    return std::filesystem::read_symlink("/proc/self/exe", ignored);
#endif
}

std::string system_name()
{
#ifdef _WIN32
    return "Windows";
#else
    utsname system{};
    uname(&system);
    return std::string(system.sysname) + ' ' + system.release + ' ' + system.machine;
#endif
}

} // namespace zugwarp::cli
