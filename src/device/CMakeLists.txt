# The kernels, the headers that they share with the host, and the default network are compiled into the program.
file(GLOB_RECURSE kernel_files CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/kernels/*.cl ${PROJECT_SOURCE_DIR}/kernels/*.znn
     ${PROJECT_SOURCE_DIR}/include/zugwarp/shared/*.h)
set(ZUGWARP_NETWORK "" CACHE FILEPATH "A network to build in, in place of kernels/nnue/default.znn")
add_custom_command(
    OUTPUT embedded.cpp
    COMMAND ${CMAKE_COMMAND} -D ROOT=${PROJECT_SOURCE_DIR} "-DFILES=${kernel_files}" -D OUTPUT=embedded.cpp
            -D NETWORK=${ZUGWARP_NETWORK} -P ${CMAKE_CURRENT_SOURCE_DIR}/embed.cmake
    DEPENDS ${kernel_files} ${ZUGWARP_NETWORK} embed.cmake
    VERBATIM)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_library(zugwarp_device STATIC ${sources} ${CMAKE_CURRENT_BINARY_DIR}/embedded.cpp)
target_link_libraries(zugwarp_device PUBLIC zugwarp_chess zugwarp_io zugwarp_opencl)
