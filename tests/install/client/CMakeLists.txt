# A project outside Zugwarp's own, which uses the installed library.
cmake_minimum_required(VERSION 3.25)
project(best_move LANGUAGES CXX)

find_package(zugwarp 0.1 REQUIRED)
add_executable(best_move best_move.cpp)
target_link_libraries(best_move PRIVATE zugwarp::zugwarp)
