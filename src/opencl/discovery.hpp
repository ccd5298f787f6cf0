// Finds the OpenCL devices of this computer and ranks them.
#pragma once

#include <cstdint>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace zugwarp::opencl {

/// A missing or failing driver or device. The message is fit to show to a user.
class Error : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

class OutOfMemory : public Error {
public:
    using Error::Error;
};

/// Kernels that the driver's compiler rejects, or gets wrong.
class BadBuild : public Error {
public:
    using Error::Error;
};

/// In order of preference.
enum class DeviceKind { discrete_gpu, integrated_gpu, accelerator, cpu };

/// Whose functions exchange values between the work-items of a sub-group.
enum class Subgroups { none, khronos, intel, amd };

struct DeviceInfo {
    std::string name;
    std::string platform;
    std::string driver;
    std::string uuid; ///< Empty where the driver gives none.
    DeviceKind kind = DeviceKind::cpu;
    unsigned compute_units = 0;
    unsigned clock_mhz = 0;
    std::size_t largest_group = 0;
    std::uint64_t memory_bytes = 0;
    std::uint64_t largest_buffer_bytes = 0;
    unsigned nvidia_architecture = 0; ///< 90 for compute capability 9.0; 0 on any other driver.
    Subgroups subgroups = Subgroups::none;
    unsigned intel_width = 0; ///< The work-items that fill a register of an Intel GPU: 8, or 16 since Xe2. Else 0.
    void* handle = nullptr;   ///< The driver's `cl_device_id`.
};

std::string_view to_string(DeviceKind kind);

/// Best first, and each GPU once even if two platforms offer it.
std::vector<DeviceInfo> rank_devices(std::vector<DeviceInfo> devices);

/// Every usable device, ranked. Throws an `Error` that says what to install if there is none.
std::vector<DeviceInfo> find_devices();

/// Picks by "auto" or "" (the first), an index, "gpu", "cpu", or part of a device's or platform's name in any case.
/// Throws an `Error` that lists the devices if none fits.
///
/// The indices for "all", for one choice, or for a list of them with commas. In a list an index may come twice, and a
/// word takes the first device that it fits and that is still free.
std::vector<std::size_t> choose_devices(const std::vector<DeviceInfo>& devices, std::string_view choice);

} // namespace zugwarp::opencl
