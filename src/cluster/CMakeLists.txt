# mpi/ is no part of the layer. It is a module, which the program loads only when a launcher has started several ranks.
set_source_files_properties(mpi/module.cpp TARGET_DIRECTORY zugwarp_cluster PROPERTIES HEADER_FILE_ONLY ON)

include(GNUInstallDirs)
set(module_dir ${CMAKE_INSTALL_LIBDIR}/zugwarp)
file(RELATIVE_PATH from_program ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_LIBDIR}/zugwarp)
target_compile_definitions(zugwarp_cluster PRIVATE ZUGWARP_MODULE_DIR="${from_program}")
target_link_libraries(zugwarp_cluster PRIVATE ${CMAKE_DL_LIBS})

if(ZUGWARP_MPI AND NOT WIN32)
    set(MPI_CXX_SKIP_MPICXX ON)
    find_package(MPI 3 QUIET COMPONENTS CXX)
endif()
if(NOT MPI_CXX_FOUND)
    message(STATUS "Building without MPI, so ranks cannot share a job")
    return()
endif()

add_library(zugwarp_mpi MODULE mpi/module.cpp)
target_include_directories(zugwarp_mpi PRIVATE ${PROJECT_BINARY_DIR}/layers/cluster)
target_link_libraries(zugwarp_mpi PRIVATE MPI::MPI_CXX)
target_compile_options(zugwarp_mpi PRIVATE -Wall -Wextra -Wshadow)
# A cluster keeps its MPI outside the system's folders.
set_target_properties(zugwarp_mpi PROPERTIES LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR} INSTALL_RPATH_USE_LINK_PATH ON)
install(TARGETS zugwarp_mpi DESTINATION ${module_dir} COMPONENT program)
