target_compile_definitions(zugwarp_protocol PRIVATE ZUGWARP_VERSION="${PROJECT_VERSION}")
