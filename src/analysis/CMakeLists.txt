# The report's page, with its style, pieces and script, is compiled into the program.
foreach(part IN ITEMS css svg js)
    file(READ output/report/page.${part} page_${part})
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS output/report/page.${part})
endforeach()
configure_file(output/report/page.hpp.in report_page.hpp @ONLY)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_library(zugwarp_analysis STATIC ${sources})
target_include_directories(zugwarp_analysis PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
target_link_libraries(zugwarp_analysis PUBLIC zugwarp_device zugwarp_formats)
