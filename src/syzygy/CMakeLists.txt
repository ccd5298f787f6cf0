set(pack ${PROJECT_SOURCE_DIR}/kernels/endings/four_men.bin)
set_source_files_properties(built_in.cpp TARGET_DIRECTORY zugwarp_syzygy
                            PROPERTIES COMPILE_DEFINITIONS "PACK_FILE=\"${pack}\"" OBJECT_DEPENDS ${pack})
