# Debian has neither libarchive nor iconv for mingw-w64, so each system has files of its own.
if(WIN32)
    set(system system/windows)
else()
    set(system system/posix)
endif()

add_library(zugwarp_io STATIC crc32.cpp output_file.cpp stream.cpp text.cpp ${system}/file.cpp)
target_link_libraries(zugwarp_io PUBLIC zugwarp_common)

# Apart, so that the engine's library needs none of these.
add_library(zugwarp_input STATIC documents.cpp line_reader.cpp ${system}/archive.cpp ${system}/encoding.cpp)
target_link_libraries(zugwarp_input PUBLIC zugwarp_io)
if(NOT WIN32)
    find_package(Iconv REQUIRED)
    find_package(LibArchive 3.4 REQUIRED)
    find_path(UCHARDET_INCLUDE_DIR uchardet/uchardet.h REQUIRED)
    find_library(UCHARDET_LIBRARY uchardet REQUIRED)
    target_include_directories(zugwarp_input SYSTEM PRIVATE ${UCHARDET_INCLUDE_DIR})
    target_link_libraries(zugwarp_input PRIVATE Iconv::Iconv LibArchive::LibArchive ${UCHARDET_LIBRARY})
endif()
