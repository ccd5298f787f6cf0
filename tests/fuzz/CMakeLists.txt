# A project of its own, since libFuzzer needs Clang. Each NAME_fuzzer.cpp here becomes a program; `run` runs them.
cmake_minimum_required(VERSION 3.25)
project(zugwarp_fuzzers LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_EXTENSIONS OFF)
find_package(fmt REQUIRED)

cmake_path(SET root NORMALIZE ${PROJECT_SOURCE_DIR}/../..)
include_directories(${root}/include ${root}/src ${root}/tests)
add_compile_definitions(_GLIBCXX_ASSERTIONS ZUGWARP_VERSION="0" ZUGWARP_MODULE_DIR=".")
set(sanitizers -fsanitize=fuzzer,address,undefined,float-cast-overflow)
add_compile_options(${sanitizers} -fno-sanitize-recover=all -gline-tables-only)
add_link_options(${sanitizers})

# The code that reads text, with a stand-in for the engine.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${root}/src/io/*.cpp ${root}/src/chess/*.cpp ${root}/src/formats/*.cpp
     ${root}/src/analysis/*.cpp ${root}/src/protocol/*.cpp)
list(FILTER sources EXCLUDE REGEX "/(windows/.*|ranks/.*|output_file|result_file|pipeline|report_format|window)\\.cpp$")
add_library(parsers STATIC ${sources} ${root}/src/device/search/variation.cpp ${root}/src/engine/task_queue.cpp
            ${root}/src/nnue/outcomes.cpp ${root}/src/cluster/ranks.cpp ${root}/src/cluster/system/posix/system.cpp
            stand_in_engine.cpp)
target_link_libraries(parsers PUBLIC fmt::fmt archive uchardet z)
target_precompile_headers(parsers PRIVATE <algorithm> <chrono> <functional> <mutex> <sstream> <vector> <fmt/format.h>)

# The rules take nearly all of the time, and tracing them would lead the fuzzer to new positions instead of new text.
set_source_files_properties(${root}/src/chess/position.cpp PROPERTIES
    COMPILE_OPTIONS "-O1;-fno-sanitize=fuzzer,fuzzer-no-link" SKIP_PRECOMPILE_HEADERS ON)

file(GLOB fuzzers CONFIGURE_DEPENDS *_fuzzer.cpp)
foreach(source IN LISTS fuzzers)
    cmake_path(GET source STEM name)
    add_executable(${name} ${source})
    target_link_libraries(${name} PRIVATE parsers)
    target_precompile_headers(${name} REUSE_FROM parsers)
endforeach()
