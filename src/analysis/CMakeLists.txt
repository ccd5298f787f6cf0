# The report's page, with its style, pieces and script, is compiled into the program.
foreach(file IN ITEMS page.css page.svg common.js board.js game.js games.js season.js puzzles.js positions.js page.js)
    file(READ output/report/${file} text)
    cmake_path(GET file EXTENSION kind)
    string(APPEND page${kind} "${text}")
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS output/report/${file})
endforeach()
configure_file(output/report/page.hpp.in report_page.hpp @ONLY)
target_include_directories(zugwarp_analysis PRIVATE ${CMAKE_CURRENT_BINARY_DIR})

find_package(nlohmann_json REQUIRED)
target_link_libraries(zugwarp_analysis PRIVATE nlohmann_json::nlohmann_json)
