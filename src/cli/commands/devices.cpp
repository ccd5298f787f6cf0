// zugwarp devices: each device, the lane build it gets, and which is the default.
#include "cli/commands/subcommand.hpp"
#include "cli/flags/hardware.hpp"
#include "device/preflight/preflight.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <array>

namespace zugwarp::cli {
namespace {

/// Spelt out here because scripts rely on these words, whatever people are shown.
std::string_view json_name(opencl::DeviceKind kind)
{
    constexpr std::array names{"discrete_gpu", "integrated_gpu", "accelerator", "cpu"};
    return names.at(static_cast<std::size_t>(kind));
}

/// As far as is known without building anything.
device::LaneBuild expected_lanes(const opencl::DeviceInfo& info)
{
    const auto builds = device::lane_builds(info);
    const device::Preflight verdicts({});
    return *std::find_if(builds.begin(), builds.end() - 1, [&](device::LaneBuild lanes) {
        return !verdicts.has_failed({info, lanes});
    });
}

Json describe(const ListedDevice& listed, const Output& output)
{
    const opencl::DeviceInfo& info = listed.info;
    const bool is_default = listed.index == 0;
    const std::uint64_t memory_mib = info.memory_bytes >> 20;
    std::vector<std::string_view> builds;
    for (const device::LaneBuild build : device::lane_builds(info))
        builds.push_back(to_string(build));
    const std::string_view lanes = to_string(expected_lanes(info));

    output.line("{}{}", heading(listed), is_default ? " [default]" : "");
    output.line("  {}, {} compute units, {} MHz, {} MiB", to_string(info.kind), info.compute_units, info.clock_mhz,
                memory_mib);
    output.line("  lane build: {} (can run: {})", lanes, fmt::join(builds, ", "));

    Json json = identity(listed);
    json["default"] = is_default;
    json["kind"] = json_name(info.kind);
    json["compute_units"] = info.compute_units;
    json["clock_mhz"] = info.clock_mhz;
    json["memory_mib"] = memory_mib;
    json["lanes"] = lanes;
    json["supported_lanes"] = builds;
    return json;
}

class Devices : public Subcommand {
public:
    void declare(Flags& /*flags*/) override {}

    [[nodiscard]] Sharing sharing() const override { return Sharing::none; }

    ExitCode run(const CommonOptions& options) override
    {
        const Output output(options.json);
        Json devices = Json::array();
        for (const ListedDevice& listed : each_device(options.device))
            devices.push_back(describe(listed, output));
        output.json({{"devices", devices}});
        return ExitCode::success;
    }
};

} // namespace

std::unique_ptr<Subcommand> make_devices()
{
    return std::make_unique<Devices>();
}

} // namespace zugwarp::cli
