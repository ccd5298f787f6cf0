# What find_package(zugwarp) reads. It gives the target zugwarp::zugwarp.
include(CMakeFindDependencyMacro)
find_dependency(fmt)
find_dependency(OpenCL)
find_dependency(Threads)
find_dependency(ZLIB)
include(${CMAKE_CURRENT_LIST_DIR}/zugwarp-targets.cmake)
