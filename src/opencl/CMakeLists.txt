find_package(OpenCL REQUIRED)
target_link_libraries(zugwarp_opencl PRIVATE OpenCL::OpenCL)
