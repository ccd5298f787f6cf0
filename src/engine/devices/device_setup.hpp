// The steps from a request to a searcher that is ready. None waits for ever on a driver.
#pragma once

#include "engine/devices/device_request.hpp"
#include "engine/devices/device_thread.hpp"
#include "engine/notifier.hpp"

namespace zugwarp::engine {

std::vector<opencl::DeviceInfo> find_devices();

/// A choice for each device. One that names no more than one stays as it is, and any error shows when it is opened.
std::vector<std::string> separate(const std::string& choice);

std::unique_ptr<DeviceThread> build_and_check(const opencl::DeviceInfo& device, device::LaneBuild lanes,
                                              const DeviceRequest& request, bool is_sharing);

/// Whether a `resize` is enough for the request's workers. Else they get another program.
bool is_built_for(const device::Searcher& searcher, const DeviceRequest& request);

void resize(DeviceThread& thread, const DeviceRequest& request);

/// Tells the user where a searcher's sizes are not those that were asked for, or are unwise.
class SizeRemarks {
public:
    explicit SizeRemarks(Notifier& notifier) : notifier_(notifier) {}

    void remark_on(const device::Searcher& searcher, const device::Resources& asked);

private:
    Notifier& notifier_;
    bool has_remarked_on_small_hash_ = false;
};

} // namespace zugwarp::engine
