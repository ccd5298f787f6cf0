file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_library(zugwarp_games STATIC ${sources})
target_link_libraries(zugwarp_games PUBLIC zugwarp_common zugwarp_device zugwarp_formats)
