# Answers find_package in a cross-build for Windows, from the headers that are installed for Linux.
set(packages ${PROJECT_BINARY_DIR}/packages)
file(MAKE_DIRECTORY ${packages}/include)

# The library's folder is linked to, since its neighbours in /usr/include would clash with mingw-w64's headers.
function(borrow package target folder header)
    find_path(${package}_HEADERS ${folder}/${header} PATHS /usr/local/include /usr/include REQUIRED)
    file(CREATE_LINK ${${package}_HEADERS}/${folder} ${packages}/include/${folder} SYMBOLIC)
    add_library(${target} INTERFACE IMPORTED)
    target_include_directories(${target} INTERFACE ${packages}/include)
    string(TOLOWER ${package} name)
    file(TOUCH ${CMAKE_FIND_PACKAGE_REDIRECTS_DIR}/${name}-config.cmake)
endfunction()

borrow(CLI11 CLI11::CLI11 CLI CLI.hpp)
borrow(fmt fmt::fmt fmt format.h)
borrow(nlohmann_json nlohmann_json::nlohmann_json nlohmann json.hpp)
borrow(OpenCL OpenCL::OpenCL CL opencl.hpp)
target_compile_definitions(fmt::fmt INTERFACE FMT_HEADER_ONLY)

# OpenCL.dll comes with a driver. It is loaded at the first call, so that the program can say that it is missing.
file(READ ${packages}/include/CL/cl.h declarations)
string(REGEX MATCHALL "\ncl[A-Za-z0-9]+" functions "${declarations}")
list(JOIN functions "" exports)
file(WRITE ${packages}/OpenCL.def "LIBRARY OpenCL.dll\nEXPORTS${exports}\n")
execute_process(COMMAND ${CMAKE_DLLTOOL} --input-def OpenCL.def --output-delaylib libOpenCL.a
                WORKING_DIRECTORY ${packages} COMMAND_ERROR_IS_FATAL ANY)
target_link_libraries(OpenCL::OpenCL INTERFACE ${packages}/libOpenCL.a)

set(ZUGWARP_TESTS OFF CACHE BOOL "Build the tests (needs Catch2)")
