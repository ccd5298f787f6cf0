file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_library(zugwarp_chess STATIC ${sources})
target_link_libraries(zugwarp_chess PUBLIC zugwarp_common)
