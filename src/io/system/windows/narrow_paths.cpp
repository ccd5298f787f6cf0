// GCC 12.2's `std::filesystem::path` widens a name byte by byte, so it finds no file whose name goes beyond ASCII.
// The linker puts this in place of that conversion: see src/io/CMakeLists.txt.
#ifdef _WIN32

#include <windows.h>

#include <locale>

std::codecvt_base::result widen(const void* facet, std::mbstate_t& state, const char* from, const char* from_end,
                                const char*& from_next, wchar_t* to, wchar_t* to_end,
                                wchar_t*& to_next) asm("__wrap_" ZUGWARP_WIDENING_SYMBOL);

// The process's code page is that of its arguments and variables, which the manifest makes UTF-8.
std::codecvt_base::result widen(const void* /*facet*/, std::mbstate_t& /*state*/, const char* from,
                                const char* from_end, const char*& from_next, wchar_t* to, wchar_t* to_end,
                                wchar_t*& to_next)
{
    const int length =
        MultiByteToWideChar(CP_ACP, 0, from, static_cast<int>(from_end - from), to, static_cast<int>(to_end - to));
    from_next = from_end;
    to_next = to + length;
    return length > 0 || from == from_end ? std::codecvt_base::ok : std::codecvt_base::error;
}

#endif
