# The kernels, and the headers that they share with the host, are compiled into the program.
file(GLOB_RECURSE kernel_files CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/kernels/*.cl
     ${PROJECT_SOURCE_DIR}/include/zugwarp/shared/*.h)
add_custom_command(
    OUTPUT embedded.cpp
    COMMAND ${CMAKE_COMMAND} -D ROOT=${PROJECT_SOURCE_DIR} "-DFILES=${kernel_files}" -D OUTPUT=embedded.cpp
            -P ${CMAKE_CURRENT_SOURCE_DIR}/runtime/embed.cmake
    DEPENDS ${kernel_files} runtime/embed.cmake
    VERBATIM)
add_custom_target(zugwarp_kernels DEPENDS embedded.cpp)
add_dependencies(zugwarp_device zugwarp_kernels)
target_sources(zugwarp_device PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/embedded.cpp)
