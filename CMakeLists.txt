cmake_minimum_required(VERSION 3.25)
project(zugwarp VERSION 0.1.0 DESCRIPTION "A chess engine whose whole search runs on the GPU" LANGUAGES CXX)

option(ZUGWARP_TESTS "Build the tests (needs Catch2)" ON)

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

find_package(fmt REQUIRED)
find_package(Threads REQUIRED)

# What every layer shares.
add_library(zugwarp_common INTERFACE)
target_include_directories(zugwarp_common INTERFACE include src)
target_link_libraries(zugwarp_common INTERFACE Threads::Threads)
if(NOT MSVC)
    target_compile_options(zugwarp_common INTERFACE -Wall -Wextra -Wshadow)
endif()

# fmt is built in, so that the program needs few libraries. Header-only it doubles the time to build.
if(fmt_VERSION VERSION_GREATER_EQUAL 9.1 AND fmt_VERSION VERSION_LESS 10)
    add_library(zugwarp_fmt STATIC src/fmt.cpp)
    target_include_directories(zugwarp_fmt SYSTEM PUBLIC
                               $<TARGET_PROPERTY:fmt::fmt-header-only,INTERFACE_INCLUDE_DIRECTORIES>)
    target_link_libraries(zugwarp_common INTERFACE zugwarp_fmt)
else()
    target_link_libraries(zugwarp_common INTERFACE fmt::fmt-header-only)
endif()

add_subdirectory(src/io)
add_subdirectory(src/chess)
add_subdirectory(src/formats)
add_subdirectory(src/opencl)
add_subdirectory(src/nnue)
add_subdirectory(src/device)
add_subdirectory(src/games)
add_subdirectory(src/analysis)
add_subdirectory(src/engine)
add_subdirectory(src/protocol)
add_subdirectory(src/cli)
add_subdirectory(src/packaging)

if(ZUGWARP_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
