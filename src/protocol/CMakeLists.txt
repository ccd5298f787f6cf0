file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_library(zugwarp_protocol STATIC ${sources})
target_link_libraries(zugwarp_protocol PUBLIC zugwarp_common PRIVATE zugwarp_chess zugwarp_engine)
target_compile_definitions(zugwarp_protocol PRIVATE ZUGWARP_VERSION="${PROJECT_VERSION}")
