set(ZUGWARP_NETWORK "" CACHE FILEPATH "A network to build in, in place of kernels/nnue/default.znn")
set(network ${PROJECT_SOURCE_DIR}/kernels/nnue/default.znn)
if(ZUGWARP_NETWORK)
    set(network ${ZUGWARP_NETWORK})
endif()
set_source_files_properties(default_network.cpp TARGET_DIRECTORY zugwarp_nnue
                            PROPERTIES COMPILE_DEFINITIONS "NETWORK_FILE=\"${network}\"" OBJECT_DEPENDS ${network})
