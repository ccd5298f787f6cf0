# The package's compiled parts. With links to its Python files they make <build>/python/zugwarp, which can be imported.
find_package(Python 3.11 COMPONENTS Interpreter Development.Module)
if(Python_FOUND)
    execute_process(COMMAND ${Python_EXECUTABLE} -m nanobind --cmake_dir OUTPUT_VARIABLE nanobind_ROOT
                    OUTPUT_STRIP_TRAILING_WHITESPACE ERROR_QUIET)
    find_package(nanobind CONFIG)
endif()
if(NOT nanobind_FOUND AND SKBUILD)
    message(FATAL_ERROR "The package needs nanobind, and Python's headers: on Debian, python3-dev")
elseif(NOT nanobind_FOUND)
    message(WARNING "Python's headers or nanobind were not found, so the package will not be built")
    return()
endif()

set(package ${PROJECT_BINARY_DIR}/python/zugwarp)
set(CMAKE_LIBRARY_OUTPUT_DIRECTORY ${package})
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${package})
set(CMAKE_INSTALL_RPATH $ORIGIN)
set(CMAKE_BUILD_WITH_INSTALL_RPATH ON)
add_link_options(LINKER:--exclude-libs,ALL)

# The network is most of the package, so the program and the module share one copy. Each links this library first, and
# then has no use for the same object in zugwarp_nnue.
add_library(zugwarp_network SHARED "$<FILTER:$<TARGET_OBJECTS:zugwarp_nnue>,INCLUDE,/default_network[^/]*$>")
target_link_libraries(zugwarp_network PRIVATE zugwarp_nnue)
set_target_properties(zugwarp_network PROPERTIES LINKER_LANGUAGE CXX)

add_executable(zugwarp_packaged "$<FILTER:$<TARGET_OBJECTS:zugwarp>,EXCLUDE,/cmake_pch[^/]*$>")
get_target_property(layers zugwarp LINK_LIBRARIES)
list(FILTER layers INCLUDE REGEX "^zugwarp_")
target_link_libraries(zugwarp_packaged PRIVATE zugwarp_network ${layers})
set_target_properties(zugwarp_packaged PROPERTIES OUTPUT_NAME zugwarp LINKER_LANGUAGE CXX)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
nanobind_add_module(zugwarp_module NOMINSIZE NB_SUPPRESS_WARNINGS ${sources})
target_include_directories(zugwarp_module PRIVATE .)
target_compile_definitions(zugwarp_module PRIVATE ZUGWARP_VERSION="${PROJECT_VERSION}")
target_link_libraries(zugwarp_module PRIVATE zugwarp_network zugwarp_device)
set_target_properties(zugwarp_module PROPERTIES OUTPUT_NAME _native)

add_custom_target(zugwarp_python)
add_dependencies(zugwarp_python zugwarp_module zugwarp_packaged)

file(GLOB python_files CONFIGURE_DEPENDS ../zugwarp/*.py ../zugwarp/*.pyi ../zugwarp/py.typed)
file(MAKE_DIRECTORY ${package})
foreach(file IN LISTS python_files ITEMS ${PROJECT_SOURCE_DIR}/src/trainer)
    cmake_path(GET file FILENAME name)
    file(CREATE_LINK ${file} ${package}/${name} SYMBOLIC)
endforeach()

# Only a wheel asks for this component, and it takes ../zugwarp by itself.
install(TARGETS zugwarp_module zugwarp_network zugwarp_packaged DESTINATION zugwarp COMPONENT python EXCLUDE_FROM_ALL)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/src/trainer DESTINATION zugwarp COMPONENT python EXCLUDE_FROM_ALL
        PATTERN __pycache__ EXCLUDE PATTERN __main__.py EXCLUDE)
