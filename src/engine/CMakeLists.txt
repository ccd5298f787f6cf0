file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_library(zugwarp_engine STATIC ${sources})
target_link_libraries(zugwarp_engine PUBLIC zugwarp_common PRIVATE zugwarp_chess zugwarp_device)

# Only Fathom's header is needed here; the library is loaded at run time.
option(ZUGWARP_SYZYGY "Probe Syzygy tablebases (needs Fathom)" ON)
find_path(FATHOM_INCLUDE_DIR tbprobe.h)
if(ZUGWARP_SYZYGY AND FATHOM_INCLUDE_DIR AND UNIX)
    set_source_files_properties(root/syzygy.cpp PROPERTIES COMPILE_DEFINITIONS ZUGWARP_FATHOM)
    target_include_directories(zugwarp_engine SYSTEM PRIVATE ${FATHOM_INCLUDE_DIR})
    target_link_libraries(zugwarp_engine PRIVATE ${CMAKE_DL_LIBS})
else()
    message(STATUS "Building without Fathom, so SyzygyPath will do nothing")
endif()
