find_package(ZLIB REQUIRED)
target_link_libraries(zugwarp_io PUBLIC ZLIB::ZLIB)

# Debian has neither libarchive nor iconv for mingw-w64, so each system has files of its own.
if(NOT WIN32)
    find_package(Iconv REQUIRED)
    find_package(LibArchive 3.4 REQUIRED)
    find_path(UCHARDET_INCLUDE_DIR uchardet/uchardet.h REQUIRED)
    find_library(UCHARDET_LIBRARY uchardet REQUIRED)
    target_include_directories(zugwarp_io SYSTEM PRIVATE ${UCHARDET_INCLUDE_DIR})
    target_link_libraries(zugwarp_io PRIVATE Iconv::Iconv LibArchive::LibArchive ${UCHARDET_LIBRARY})
endif()

if(MINGW)
    set(widening _ZNKSt7codecvtIwciE5do_inERiPKcS3_RS3_PwS5_RS5_) # std::codecvt<wchar_t, char, mbstate_t>::do_in
    set_source_files_properties(system/windows/narrow_paths.cpp TARGET_DIRECTORY zugwarp_io
                                PROPERTIES COMPILE_DEFINITIONS ZUGWARP_WIDENING_SYMBOL="${widening}")
    target_link_options(zugwarp_io INTERFACE LINKER:--wrap=${widening})
endif()
