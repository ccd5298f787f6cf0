# A toolchain file that builds zugwarp.exe on Linux, with no need of a DLL beside it. See docs/install.md.
set(CMAKE_SYSTEM_NAME Windows)
set(CMAKE_SYSTEM_PROCESSOR x86_64)
find_program(CMAKE_CXX_COMPILER NAMES x86_64-w64-mingw32-g++-posix x86_64-w64-mingw32-g++ REQUIRED)
set(CMAKE_RC_COMPILER x86_64-w64-mingw32-windres)
set(CMAKE_EXE_LINKER_FLAGS_INIT -static)
set(ZLIB_ROOT /usr/x86_64-w64-mingw32)
set(ZLIB_USE_STATIC_LIBS ON)
set(CMAKE_PROJECT_zugwarp_INCLUDE ${CMAKE_CURRENT_LIST_DIR}/mingw-w64-packages.cmake)
