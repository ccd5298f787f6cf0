cmake_minimum_required(VERSION 3.25)
project(zugwarp VERSION 0.1.0 DESCRIPTION "A chess engine whose whole search runs on the GPU" LANGUAGES CXX)

option(ZUGWARP_TESTS "Build the tests (needs Catch2)" ON)
option(ZUGWARP_MPI "Build the module for MPI (needs Open MPI or MPICH)" ON)
option(ZUGWARP_PYTHON "Build the Python package (needs nanobind)" OFF)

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
target_include_directories(zugwarp_common INTERFACE include)
target_link_libraries(zugwarp_common INTERFACE fmt::fmt Threads::Threads)
target_compile_options(zugwarp_common INTERFACE -Wall -Wextra -Wshadow)

# Makes src/NAME the library zugwarp_NAME. Its include path has a link to that folder and not `src` itself, so a source
# finds the headers of the layers that it uses, and no others.
function(add_layer name)
    cmake_parse_arguments(PARSE_ARGV 1 layer "" "" "USES;HIDES")
    set(headers ${PROJECT_BINARY_DIR}/layers/${name})
    file(MAKE_DIRECTORY ${headers})
    file(CREATE_LINK ${PROJECT_SOURCE_DIR}/src/${name} ${headers}/${name} SYMBOLIC)

    file(GLOB_RECURSE sources CONFIGURE_DEPENDS src/${name}/*.cpp)
    list(FILTER sources EXCLUDE REGEX "/system/${other_system}/[^/]*$")
    list(TRANSFORM layer_USES PREPEND zugwarp_)
    list(TRANSFORM layer_HIDES PREPEND zugwarp_)
    add_library(zugwarp_${name} STATIC ${sources})
    target_include_directories(zugwarp_${name} PUBLIC ${headers})
    target_link_libraries(zugwarp_${name} PUBLIC zugwarp_common ${layer_USES} PRIVATE ${layer_HIDES})
    # The program and the Python module share the layers' objects.
    set_target_properties(zugwarp_${name} PROPERTIES POSITION_INDEPENDENT_CODE ON)
    target_compile_options(zugwarp_${name} PRIVATE -fno-semantic-interposition)
    if(name STREQUAL io)
        target_precompile_headers(zugwarp_io PRIVATE <algorithm> <chrono> <condition_variable> <deque> <filesystem> <fstream>
                                  <functional> <future> <map> <random> <ranges> <sstream> <thread> <fmt/format.h>)
    else()
        target_precompile_headers(zugwarp_${name} REUSE_FROM zugwarp_io)
    endif()
    if(EXISTS ${PROJECT_SOURCE_DIR}/src/${name}/CMakeLists.txt)
        add_subdirectory(src/${name})
    endif()
endfunction()

if(WIN32)
    set(other_system posix)
else()
    set(other_system windows)
endif()

# A layer passes on those that it USES, and not those that it HIDES. Its own CMakeLists.txt adds outside libraries.
add_layer(io)
add_layer(chess)
add_layer(cluster USES chess io)
add_layer(formats USES chess io)
add_layer(nnue USES chess io)
add_layer(syzygy USES chess io)
add_layer(opencl USES io)
add_layer(device USES cluster nnue opencl syzygy)
add_layer(games USES cluster device formats)
add_layer(analysis USES cluster device formats)
add_layer(engine USES cluster HIDES device)
add_layer(protocol USES chess engine io)
add_subdirectory(src/cli)
add_subdirectory(src/packaging)
# These spend most of their compile time on the same templates, so their sources are compiled eight to a unit.
# The installed library's layers are not: a program takes from that archive only the objects that it needs.
set_target_properties(zugwarp zugwarp_analysis zugwarp_games PROPERTIES UNITY_BUILD ON)

if(ZUGWARP_PYTHON)
    add_subdirectory(src/python/native)
endif()

if(ZUGWARP_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
