# Tests load this into the program, in front of the driver and the disk.
if(UNIX)
    find_package(OpenCL REQUIRED)
    add_library(zugwarp_faults MODULE support/faults/disk.cpp support/faults/inject.cpp)
    target_link_libraries(zugwarp_faults PRIVATE OpenCL::OpenCL ${CMAKE_DL_LIBS})
    set_target_properties(zugwarp_faults PROPERTIES LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
endif()

find_package(Catch2 QUIET)
if(NOT Catch2_FOUND)
    message(STATUS "Catch2 was not found, so the tests will not be built")
    return()
endif()

file(GLOB test_sources CONFIGURE_DEPENDS */*.cpp)
list(FILTER test_sources EXCLUDE REGEX "/fuzz/[^/]*$")
add_executable(zugwarp_tests ${test_sources})
target_include_directories(zugwarp_tests PRIVATE .)
target_link_libraries(zugwarp_tests PRIVATE Catch2::Catch2 zugwarp_common ${CMAKE_DL_LIBS})
target_link_libraries(zugwarp_tests PRIVATE zugwarp_analysis zugwarp_games zugwarp_protocol)
target_precompile_headers(zugwarp_tests PRIVATE support/catch.hpp <filesystem> <fstream> <functional> <ranges> <thread>)
set_target_properties(zugwarp_tests PROPERTIES UNITY_BUILD ON)
set_source_files_properties(support/main.cpp PROPERTIES SKIP_PRECOMPILE_HEADERS ON SKIP_UNITY_BUILD_INCLUSION ON)
# The tests spend their time in the layers, so optimising the assertions would only slow the build.
target_compile_options(zugwarp_tests PRIVATE -O0)

add_test(NAME unit COMMAND zugwarp_tests)

find_program(OCLGRIND oclgrind)
if(OCLGRIND)
    add_test(NAME oclgrind
             COMMAND ${CMAKE_COMMAND} -D OCLGRIND=${OCLGRIND} -D TESTS=$<TARGET_FILE:zugwarp_tests>
                     -P ${CMAKE_CURRENT_SOURCE_DIR}/support/oclgrind.cmake)
else()
    message(STATUS "Oclgrind was not found, so the portable kernels will not be checked for races")
endif()
