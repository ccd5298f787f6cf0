find_package(OpenCL REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_library(zugwarp_opencl STATIC ${sources})
target_link_libraries(zugwarp_opencl PUBLIC zugwarp_common PRIVATE OpenCL::OpenCL)
