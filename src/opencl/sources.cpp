#include "opencl/sources.hpp"

#include "opencl/discovery.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>

namespace zugwarp::opencl {
namespace {

void append_file(std::span<const SourceFile> files, std::string_view path, std::set<std::string_view>& seen,
                 std::string& joined)
{
    constexpr std::string_view directive = "#include \"";
    if (!seen.insert(path).second)
        return;
    const auto file = std::ranges::find(files, path, &SourceFile::path);
    if (file == files.end())
        throw Error(fmt::format("the kernel source {} is missing", path));

    joined += fmt::format("#line 1 \"{}\"\n", path);
    std::string_view rest = file->text;
    for (int number = 1; !rest.empty(); ++number) {
        const std::string_view line = rest.substr(0, rest.find('\n'));
        rest.remove_prefix(std::min(line.size() + 1, rest.size()));
        if (line.starts_with(directive)) {
            append_file(files, line.substr(directive.size(), line.rfind('"') - directive.size()), seen, joined);
            joined += fmt::format("#line {} \"{}\"\n", number + 1, path);
        } else {
            joined += line.starts_with("#pragma once") ? "" : line;
            joined += '\n';
        }
    }
}

} // namespace

std::string join_sources(std::span<const SourceFile> files, std::string_view main)
{
    std::set<std::string_view> seen;
    std::string joined;
    append_file(files, main, seen, joined);
    return joined;
}

} // namespace zugwarp::opencl
