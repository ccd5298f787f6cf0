#include "device/default_network.hpp"

#include "device/embedded.hpp"

#include <algorithm>

namespace zugwarp::device {

const Network& default_network()
{
    static const Network network = parse_network(std::as_bytes(
        std::span(std::ranges::find(embedded_files(), "nnue/default.znn", &opencl::SourceFile::path)->text)));
    return network;
}

} // namespace zugwarp::device
