#include "opencl/discovery.hpp"

#include "io/text.hpp"
#include "opencl/api.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <numeric>
#include <optional>
#include <span>
#include <tuple>

namespace zugwarp::opencl {
namespace {

using io::lower_case;

// Extension queries, which not every version of the headers names.
constexpr cl_device_info device_uuid = 0x106A;
constexpr cl_device_info intel_subgroup_sizes = 0x4108;
constexpr cl_device_info nvidia_major = 0x4000;
constexpr cl_device_info nvidia_minor = 0x4001;

/// Zero if the driver does not know the query.
template <typename Value>
Value query(const cl::Device& device, cl_device_info name)
{
    Value value{};
    return clGetDeviceInfo(device(), name, sizeof value, &value, nullptr) == CL_SUCCESS ? value : Value{};
}

std::string trimmed(const std::string& text)
{
    constexpr std::string_view padding(" \0", 2);
    const auto first = text.find_first_not_of(padding);
    return first == std::string::npos ? "" : text.substr(first, text.find_last_not_of(padding) + 1 - first);
}

DeviceKind kind_of(const cl::Device& device)
{
    const auto type = query<cl_device_type>(device, CL_DEVICE_TYPE);
    if ((type & CL_DEVICE_TYPE_GPU) != 0)
        return query<cl_bool>(device, CL_DEVICE_HOST_UNIFIED_MEMORY) == CL_TRUE ? DeviceKind::integrated_gpu
                                                                                : DeviceKind::discrete_gpu;
    return (type & CL_DEVICE_TYPE_CPU) != 0 ? DeviceKind::cpu : DeviceKind::accelerator;
}

DeviceInfo describe(const cl::Platform& platform, const cl::Device& device)
{
    DeviceInfo info;
    info.name = trimmed(device.getInfo<CL_DEVICE_NAME>());
    info.platform = trimmed(platform.getInfo<CL_PLATFORM_NAME>());
    info.driver = trimmed(device.getInfo<CL_DRIVER_VERSION>());
    info.kind = kind_of(device);
    info.compute_units = query<cl_uint>(device, CL_DEVICE_MAX_COMPUTE_UNITS);
    info.clock_mhz = query<cl_uint>(device, CL_DEVICE_MAX_CLOCK_FREQUENCY);
    info.largest_group = query<std::size_t>(device, CL_DEVICE_MAX_WORK_GROUP_SIZE);
    info.memory_bytes = query<cl_ulong>(device, CL_DEVICE_GLOBAL_MEM_SIZE);
    info.largest_buffer_bytes = query<cl_ulong>(device, CL_DEVICE_MAX_MEM_ALLOC_SIZE);
    info.handle = device();

    const std::string extensions = device.getInfo<CL_DEVICE_EXTENSIONS>();
    const auto has = [&](std::string_view extension) { return extensions.find(extension) != std::string::npos; };
    if (has("cl_intel_subgroups") && has("cl_intel_required_subgroup_size"))
        info.subgroups = Subgroups::intel;
    else if (has("cl_amd_device_attribute_query") && info.kind != DeviceKind::cpu)
        info.subgroups = Subgroups::amd;
    else if (has("cl_khr_subgroup_shuffle"))
        info.subgroups = Subgroups::khronos;
    // Other makers' drivers have Intel's extensions too.
    if (info.subgroups == Subgroups::intel && info.kind != DeviceKind::cpu && info.platform.starts_with("Intel"))
        info.intel_width = query<std::array<std::size_t, 8>>(device, intel_subgroup_sizes).front() >= 16 ? 16 : 8;
    if (has("cl_khr_device_uuid") && info.kind != DeviceKind::cpu) {
        const auto uuid = query<std::array<cl_ulong, 2>>(device, device_uuid);
        if (uuid[0] != 0 || uuid[1] != 0)
            info.uuid = fmt::format("{:016x}{:016x}", uuid[0], uuid[1]);
    }
    if (has("cl_nv_device_attribute_query") && info.platform.starts_with("NVIDIA"))
        info.nvidia_architecture = 10 * query<cl_uint>(device, nvidia_major) + query<cl_uint>(device, nvidia_minor);
    return info;
}

bool is_usable(const cl::Device& device)
{
    return query<cl_bool>(device, CL_DEVICE_AVAILABLE) == CL_TRUE &&
           query<cl_bool>(device, CL_DEVICE_COMPILER_AVAILABLE) == CL_TRUE &&
           query<cl_bool>(device, CL_DEVICE_ENDIAN_LITTLE) == CL_TRUE;
}

/// A longer number is part of a name, such as 4090.
bool is_index(std::string_view choice)
{
    return choice.size() <= 2 && io::is_number(choice);
}

bool matches(const DeviceInfo& device, std::size_t index, const std::string& choice)
{
    if (choice.empty() || choice == "auto")
        return true;
    if (is_index(choice))
        return std::stoul(choice) == index;
    if (choice == "gpu")
        return device.kind == DeviceKind::discrete_gpu || device.kind == DeviceKind::integrated_gpu;
    if (choice == "cpu")
        return device.kind == DeviceKind::cpu;
    return lower_case(device.name).find(choice) != std::string::npos ||
           lower_case(device.platform).find(choice) != std::string::npos;
}

std::optional<std::size_t> first_match(const std::vector<DeviceInfo>& devices, std::string_view choice,
                                       std::span<const std::size_t> taken = {})
{
    for (std::size_t index = 0; index < devices.size(); ++index)
        if (matches(devices[index], index, lower_case(choice)) &&
            (is_index(choice) || std::ranges::count(taken, index) == 0))
            return index;
    return std::nullopt;
}

std::size_t needed_match(const std::vector<DeviceInfo>& devices, std::string_view choice,
                         std::span<const std::size_t> taken = {})
{
    if (const std::optional<std::size_t> index = first_match(devices, choice, taken))
        return *index;
    std::string listing;
    for (std::size_t index = 0; index < devices.size(); ++index)
        listing += fmt::format("{}{} is {}", index == 0 ? "" : ", ", index, devices[index].name);
    throw Error(
        fmt::format("no {}device matches \"{}\": {}", first_match(devices, choice) ? "other " : "", choice, listing));
}

} // namespace

std::string_view to_string(DeviceKind kind)
{
    constexpr std::array names{"discrete GPU", "integrated GPU", "accelerator", "CPU"};
    return names.at(static_cast<std::size_t>(kind));
}

std::vector<DeviceInfo> rank_devices(std::vector<DeviceInfo> devices)
{
    std::ranges::stable_sort(devices, {}, [](const DeviceInfo& device) {
        const auto power = static_cast<std::int64_t>(device.compute_units) * device.clock_mhz;
        return std::tuple(device.kind, device.nvidia_architecture == 0, -power);
    });
    std::vector<DeviceInfo> ranked;
    for (auto& device : devices)
        if (device.uuid.empty() || std::ranges::find(ranked, device.uuid, &DeviceInfo::uuid) == ranked.end())
            ranked.push_back(std::move(device));
    return ranked;
}

std::vector<DeviceInfo> find_devices()
{
    // Having no platform, or a platform without a device, comes as an error code, and leaves the list empty.
    std::vector<cl::Platform> platforms;
    if (has_loader())
        cl::Platform::get(&platforms);
    std::vector<DeviceInfo> found;
    for (const auto& platform : platforms) {
        std::vector<cl::Device> devices;
        platform.getDevices(CL_DEVICE_TYPE_ALL, &devices);
        for (const auto& device : devices)
            if (is_usable(device))
                found.push_back(describe(platform, device));
    }
    if (found.empty())
        throw Error(fmt::format("there is no OpenCL {}: install your GPU's OpenCL driver, or PoCL (pocl-opencl-icd) to "
                                "run on the CPU",
                                platforms.empty() ? "driver" : "device"));
    return rank_devices(std::move(found));
}

std::vector<std::size_t> choose_devices(const std::vector<DeviceInfo>& devices, std::string_view choice)
{
    std::vector<std::size_t> chosen;
    if (io::equal_in_any_case(choice, "all")) {
        chosen.resize(devices.size());
        std::iota(chosen.begin(), chosen.end(), 0);
        return chosen;
    }
    // Some devices have commas in their names.
    for (std::string_view rest = first_match(devices, choice) ? "" : choice; !rest.empty();) {
        const std::string_view part = rest.substr(0, rest.find(','));
        rest.remove_prefix(std::min(part.size() + 1, rest.size()));
        if (!io::is_blank(part))
            chosen.push_back(needed_match(devices, io::trimmed(part), chosen));
    }
    return chosen.empty() ? std::vector{needed_match(devices, choice)} : chosen;
}

} // namespace zugwarp::opencl
