file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_library(zugwarp_training STATIC ${sources})
target_link_libraries(zugwarp_training PUBLIC zugwarp_common zugwarp_device zugwarp_formats)
