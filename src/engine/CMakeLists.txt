file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_library(zugwarp_engine STATIC ${sources})
target_link_libraries(zugwarp_engine PUBLIC zugwarp_common PRIVATE zugwarp_chess zugwarp_device)
