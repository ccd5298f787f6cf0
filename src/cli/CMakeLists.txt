find_package(CLI11 REQUIRED)
find_package(nlohmann_json REQUIRED)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_executable(zugwarp ${sources})
target_compile_definitions(zugwarp PRIVATE ZUGWARP_VERSION="${PROJECT_VERSION}")
target_link_libraries(zugwarp PRIVATE zugwarp_protocol zugwarp_engine zugwarp_analysis zugwarp_games zugwarp_device)
target_link_libraries(zugwarp PRIVATE CLI11::CLI11 nlohmann_json::nlohmann_json)
target_precompile_headers(zugwarp PRIVATE <chrono> <fmt/format.h> <nlohmann/json.hpp>)

if(WIN32)
    target_link_libraries(zugwarp PRIVATE winmm)
    target_sources(zugwarp PRIVATE windows.rc)
endif()
