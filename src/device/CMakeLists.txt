# The kernels, the headers that they share with the host, and the default network are compiled into the program.
file(GLOB_RECURSE kernel_files CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/kernels/*.cl
     ${PROJECT_SOURCE_DIR}/include/zugwarp/shared/*.h)
add_custom_command(
    OUTPUT embedded.cpp
    COMMAND ${CMAKE_COMMAND} -D ROOT=${PROJECT_SOURCE_DIR} "-DFILES=${kernel_files}" -D OUTPUT=embedded.cpp
            -P ${CMAKE_CURRENT_SOURCE_DIR}/embed.cmake
    DEPENDS ${kernel_files} embed.cmake
    VERBATIM)

set(ZUGWARP_NETWORK "" CACHE FILEPATH "A network to build in, in place of kernels/nnue/default.znn")
set(network ${PROJECT_SOURCE_DIR}/kernels/nnue/default.znn)
if(ZUGWARP_NETWORK)
    set(network ${ZUGWARP_NETWORK})
endif()
set_source_files_properties(default_network.cpp PROPERTIES COMPILE_DEFINITIONS "NETWORK_FILE=\"${network}\""
                                                           OBJECT_DEPENDS ${network})

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_library(zugwarp_device STATIC ${sources} ${CMAKE_CURRENT_BINARY_DIR}/embedded.cpp)
target_link_libraries(zugwarp_device PUBLIC zugwarp_chess zugwarp_io zugwarp_opencl)
