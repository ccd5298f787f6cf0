# What `cmake --install` and CPack deliver. docs/install.md is the manual.
include(CMakePackageConfigHelpers)
include(GNUInstallDirs)

install(TARGETS zugwarp COMPONENT program)
install(FILES ${PROJECT_SOURCE_DIR}/LICENSE TYPE DOC RENAME copyright COMPONENT program)
install(FILES ${PROJECT_SOURCE_DIR}/kernels/nnue/self-taught.znn DESTINATION ${CMAKE_INSTALL_DATADIR}/zugwarp COMPONENT program)

if(NOT CMAKE_CROSSCOMPILING)
    add_custom_command(
        OUTPUT zugwarp.1
        COMMAND ${CMAKE_COMMAND} -D PROGRAM=$<TARGET_FILE:zugwarp> -D VERSION=${PROJECT_VERSION}
                -P ${CMAKE_CURRENT_SOURCE_DIR}/manual.cmake
        DEPENDS zugwarp manual.cmake zugwarp.1.in
        VERBATIM)
    add_custom_target(zugwarp_manual ALL DEPENDS zugwarp.1)
    install(FILES ${CMAKE_CURRENT_BINARY_DIR}/zugwarp.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1 COMPONENT program)
endif()

# The library is `Engine` and the layers below it, in one archive.
add_library(zugwarp_library STATIC)
foreach(layer IN ITEMS engine cluster device nnue syzygy opencl chess io)
    target_sources(zugwarp_library PRIVATE "$<FILTER:$<TARGET_OBJECTS:zugwarp_${layer}>,EXCLUDE,/cmake_pch[^/]*$>")
endforeach()
set_target_properties(zugwarp_library PROPERTIES OUTPUT_NAME zugwarp EXPORT_NAME zugwarp LINKER_LANGUAGE CXX)
target_compile_features(zugwarp_library INTERFACE cxx_std_20)
target_link_libraries(zugwarp_library INTERFACE "$<INSTALL_INTERFACE:fmt::fmt;OpenCL::OpenCL;Threads::Threads;ZLIB::ZLIB;${CMAKE_DL_LIBS}>")

# All that `cmake --install` needs, for src/run.
add_custom_target(zugwarp_installed)
add_dependencies(zugwarp_installed zugwarp zugwarp_library)
if(TARGET zugwarp_manual)
    add_dependencies(zugwarp_installed zugwarp_manual)
endif()

set(package_dir ${CMAKE_INSTALL_LIBDIR}/cmake/zugwarp)
write_basic_package_version_file(zugwarp-config-version.cmake COMPATIBILITY SameMinorVersion)
install(TARGETS zugwarp_library EXPORT zugwarp-targets COMPONENT library INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(DIRECTORY ${PROJECT_SOURCE_DIR}/include/zugwarp TYPE INCLUDE COMPONENT library)
install(EXPORT zugwarp-targets NAMESPACE zugwarp:: DESTINATION ${package_dir} COMPONENT library)
install(FILES zugwarp-config.cmake ${CMAKE_CURRENT_BINARY_DIR}/zugwarp-config-version.cmake
        DESTINATION ${package_dir} COMPONENT library)

if(WIN32)
    set(CPACK_GENERATOR ZIP)
elseif(EXISTS /etc/debian_version)
    set(CPACK_GENERATOR TGZ DEB)
else()
    set(CPACK_GENERATOR TGZ)
endif()
set(CPACK_PACKAGE_VENDOR "The Zugwarp authors")
set(CPACK_PACKAGE_CONTACT ${CPACK_PACKAGE_VENDOR})
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR})
set(CPACK_PACKAGE_DESCRIPTION "Move generation, a neural evaluation and a parallel search are OpenCL kernels.
It speaks UCI and xboard's protocol, and runs on the CPU through PoCL.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# A driver is no dependency, since a GPU's may come from outside the package manager.
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "pocl-opencl-icd | opencl-icd")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "xboard, openmpi-bin | mpich, libfmt-dev, ocl-icd-opencl-dev, zlib1g-dev")
set(CPACK_PROJECT_CONFIG_FILE ${CMAKE_CURRENT_SOURCE_DIR}/cpack.cmake)
include(CPack)
