# The report's page, with its style, pieces and script, is compiled into the program.
foreach(part IN ITEMS css svg js)
    file(READ output/report/page.${part} page_${part})
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS output/report/page.${part})
endforeach()
configure_file(output/report/page.hpp.in report_page.hpp @ONLY)
target_include_directories(zugwarp_analysis PRIVATE ${CMAKE_CURRENT_BINARY_DIR})

find_package(nlohmann_json REQUIRED)
target_link_libraries(zugwarp_analysis PRIVATE nlohmann_json::nlohmann_json)
