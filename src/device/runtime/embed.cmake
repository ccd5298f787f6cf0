# Writes OUTPUT, a C++ file that defines embedded_files() from FILES, named by their paths below kernels/ or include/.
set(arrays "")
set(entries "")
set(index 0)
foreach(file IN LISTS FILES)
    file(RELATIVE_PATH path ${ROOT} ${file})
    string(REGEX REPLACE "^(kernels|include)/" "" path ${path})
    file(READ ${file} hex HEX)
    string(REGEX REPLACE "(..)" "\\\\x\\1" escaped "${hex}")
    string(APPEND arrays "const char file${index}[] = \"${escaped}\";\n")
    string(APPEND entries "    {\"${path}\", {file${index}, sizeof file${index} - 1}},\n")
    math(EXPR index "${index} + 1")
endforeach()

file(WRITE ${OUTPUT} "#include \"device/runtime/embedded.hpp\"
namespace {
${arrays}
const zugwarp::opencl::SourceFile files[] = {
${entries}};
}
std::span<const zugwarp::opencl::SourceFile> zugwarp::device::embedded_files() { return files; }
")
