file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_library(zugwarp_chess STATIC ${sources})
target_link_libraries(zugwarp_chess PUBLIC zugwarp_common)

# Only Fathom's header is needed here; the library is loaded at run time.
option(ZUGWARP_SYZYGY "Probe Syzygy tablebases (needs Fathom)" ON)
find_path(FATHOM_INCLUDE_DIR tbprobe.h)
if(ZUGWARP_SYZYGY AND FATHOM_INCLUDE_DIR AND UNIX)
    set_source_files_properties(syzygy.cpp PROPERTIES COMPILE_DEFINITIONS ZUGWARP_FATHOM)
    target_include_directories(zugwarp_chess SYSTEM PRIVATE ${FATHOM_INCLUDE_DIR})
    target_link_libraries(zugwarp_chess PRIVATE ${CMAKE_DL_LIBS})
else()
    message(STATUS "Building without Fathom, so SyzygyPath will do nothing")
endif()
