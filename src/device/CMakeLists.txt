# The kernels, the headers that they share with the host, and the default network are compiled into the program.
file(GLOB_RECURSE kernel_files CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/kernels/*.cl
     ${PROJECT_SOURCE_DIR}/include/zugwarp/shared/*.h)
add_custom_command(
    OUTPUT embedded.cpp
    COMMAND ${CMAKE_COMMAND} -D ROOT=${PROJECT_SOURCE_DIR} "-DFILES=${kernel_files}" -D OUTPUT=embedded.cpp
            -P ${CMAKE_CURRENT_SOURCE_DIR}/runtime/embed.cmake
    DEPENDS ${kernel_files} runtime/embed.cmake
    VERBATIM)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_library(zugwarp_device STATIC ${sources} ${CMAKE_CURRENT_BINARY_DIR}/embedded.cpp)
target_link_libraries(zugwarp_device PUBLIC zugwarp_chess zugwarp_io zugwarp_nnue zugwarp_opencl)
