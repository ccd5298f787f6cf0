# What pip builds. The package's targets belong to the main project, and are in native/CMakeLists.txt.
cmake_minimum_required(VERSION 3.25)
project(zugwarp_wheel LANGUAGES NONE)

set(ZUGWARP_BUILT "" CACHE PATH "A build folder that has the package already, so that nothing is compiled")

if(ZUGWARP_BUILT)
    if(NOT EXISTS ${ZUGWARP_BUILT}/python/zugwarp/_native.${SKBUILD_SOABI}.so)
        message(FATAL_ERROR "${ZUGWARP_BUILT} has no package for this Python (${SKBUILD_SOABI}). Give the full path of "
                            "a folder that was built with -D ZUGWARP_PYTHON=ON -D Python_EXECUTABLE=${Python_EXECUTABLE}")
    endif()
    add_custom_target(zugwarp_python)
    install(SCRIPT ${ZUGWARP_BUILT}/src/python/native/cmake_install.cmake COMPONENT python)
else()
    set(ZUGWARP_PYTHON ON)
    set(ZUGWARP_TESTS OFF)
    add_subdirectory(../.. zugwarp)
endif()

install(FILES ../../LICENSE DESTINATION ${SKBUILD_METADATA_DIR}/licenses COMPONENT python)
