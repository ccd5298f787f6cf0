#include "engine/devices/device_request.hpp"

#include "io/crc32.hpp"
#include "nnue/default_network.hpp"
#include "nnue/packed_network.hpp"

namespace zugwarp::engine {
namespace {

bool concerns_peers(std::string_view name)
{
    return name == "Workers" || name == "Threads" || name == "Hash" || name == "Device Memory" ||
           name == "Host Memory" || name == "EvalFile" || name.starts_with("Syzygy");
}

} // namespace

DeviceRequest device_request(const Settings& settings, bool has_peers)
{
    DeviceRequest request{
        settings.device,
        {settings.workers, settings.threads, settings.hash_mib, settings.memory_mib, settings.host_memory_mib},
        settings.network.content,
        settings.method,
        tablebase_use(settings),
        has_peers && settings.method == device::Method::alpha_beta};
    for (const Option& option : describe_options(settings))
        if (has_peers && concerns_peers(option.name))
            request.options.push_back({option.name, option.value});
    return request;
}

const nnue::Network& network_of(const DeviceRequest& request)
{
    return request.network ? *request.network : nnue::default_network();
}

std::uint32_t network_checksum(const DeviceRequest& request)
{
    const auto packed = nnue::pack_network(network_of(request), 1);
    return io::crc32(std::as_bytes(std::span(packed)));
}

} // namespace zugwarp::engine
