file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_library(zugwarp_formats STATIC ${sources})
target_link_libraries(zugwarp_formats PUBLIC zugwarp_chess zugwarp_input)
