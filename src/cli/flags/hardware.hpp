// Choosing and describing devices and lane builds, the same way in every subcommand.
#pragma once

#include "cli/flags/flags.hpp"
#include "cli/terminal/output.hpp"
#include "device/runtime/lanes.hpp"
#include "device/runtime/method.hpp"
#include "device/shard.hpp"

#include <optional>

namespace zugwarp::cli {

/// A device with its place in the ranking, which `--device` accepts as its index.
struct ListedDevice {
    std::size_t index = 0;
    opencl::DeviceInfo info;
};

/// The chosen device; an empty choice is the default one.
ListedDevice one_device(const std::string& choice);

/// The chosen devices; an empty choice, like "all", is all of them, the default one first.
std::vector<ListedDevice> each_device(const std::string& choice);

/// The chosen devices; an empty choice is the default one.
std::vector<ListedDevice> chosen_devices(const std::string& choice);

/// `--shard K/N`, where K counts from 1.
void add_shard_flag(Flags& flags, std::optional<device::Shard>& shard, const std::string& help);

void add_lanes_flag(Flags& flags, std::optional<device::LaneBuild>& lanes, const std::string& help);

bool can_run(const opencl::DeviceInfo& device, device::LaneBuild lanes);

/// The forced build, or else the fastest that passes its preflight, with a remark on each that does not.
/// Throws `std::invalid_argument` if the device cannot run the forced one, and `opencl::Error` if none passes.
device::LaneBuild choose_lanes(const opencl::DeviceInfo& device, std::optional<device::LaneBuild> forced,
                               device::Method method = device::Method::alpha_beta);

/// Index, name, platform and driver.
std::string heading(const ListedDevice& device);
Json identity(const ListedDevice& device);

} // namespace zugwarp::cli
