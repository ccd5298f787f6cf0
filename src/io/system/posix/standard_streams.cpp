#include "io/system/standard_streams.hpp"

namespace zugwarp::io {

std::filesystem::path standard_input_path()
{
    return "/dev/stdin";
}

std::filesystem::path standard_output_path()
{
    return "/dev/stdout";
}

} // namespace zugwarp::io
