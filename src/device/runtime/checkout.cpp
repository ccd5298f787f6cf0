#include "device/runtime/checkout.hpp"

#include "io/stream.hpp"
#include "opencl/sources.hpp"

#include <fmt/core.h>

#include <map>
#include <vector>

namespace zugwarp::device {

std::string checkout_source(const std::filesystem::path& checkout, std::string_view entry)
{
    constexpr std::size_t largest_source = 1 << 20;
    std::map<std::string, std::string> texts;
    for (const auto& folder : {checkout / "kernels", checkout / "include"}) {
        if (!std::filesystem::is_directory(folder))
            throw std::invalid_argument(fmt::format("the checkout has no folder {}", folder.string()));
        for (const std::filesystem::path& path : std::filesystem::recursive_directory_iterator(folder))
            if (path.extension() == ".cl" || path.extension() == ".h")
                texts.emplace(path.lexically_relative(folder).generic_string(),
                              io::Stream::of_file(path).peek(largest_source));
    }
    std::vector<opencl::SourceFile> files;
    files.reserve(texts.size());
    for (const auto& [path, text] : texts)
        files.push_back({path, text});
    return opencl::join_sources(files, entry);
}

} // namespace zugwarp::device
