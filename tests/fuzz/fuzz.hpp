// What a fuzzer is made of. To add one, write NAME_fuzzer.cpp and put some good inputs in seeds/NAME/.
#pragma once

#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <string_view>

/// Heads the function that gets each input, as `std::string_view input`. An exception that leaves it is a failure.
#define FUZZ(input)                                                                                                    \
    static void fuzz(std::string_view);                                                                                \
    extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size)                                  \
    {                                                                                                                  \
        fuzz({reinterpret_cast<const char*>(data), size});                                                             \
        return 0;                                                                                                      \
    }                                                                                                                  \
    static void fuzz(std::string_view input) // NOLINT(bugprone-macro-parentheses)

/// States a property. If it does not hold, libFuzzer saves the input.
#define EXPECT(...) ((__VA_ARGS__) ? void() : zugwarp::fuzzing::fail(__FILE__, __LINE__, #__VA_ARGS__))

namespace zugwarp::fuzzing {

[[noreturn]] inline void fail(const char* file, int line, const char* property)
{
    std::fprintf(stderr, "%s:%d: expected %s\n", file, line, property);
    std::abort();
}

} // namespace zugwarp::fuzzing
