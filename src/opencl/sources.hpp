// Joins kernel source files into the single text that every driver can build.
#pragma once

#include <span>
#include <string>
#include <string_view>

namespace zugwarp::opencl {

struct SourceFile {
    std::string_view path;
    std::string_view text;
};

/// The file `main` with each `#include "path"` replaced, the first time, by that file. `#line` marks keep the
/// compiler's messages true. Conditions are not evaluated, so a file included under `#if` must include nothing new.
std::string join_sources(std::span<const SourceFile> files, std::string_view main);

} // namespace zugwarp::opencl
