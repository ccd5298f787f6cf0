#include "hardware.hpp"

#include "device/preflight/preflight.hpp"
#include "nnue/default_network.hpp"

#include <utility>

namespace zugwarp::python {

std::vector<opencl::DeviceInfo> Hardware::devices() const
{
    const std::vector<opencl::DeviceInfo> all = opencl::find_devices();
    std::vector<opencl::DeviceInfo> chosen;
    for (const std::size_t index : opencl::choose_devices(all, device))
        chosen.push_back(all[index]);
    return chosen;
}

std::vector<std::string> Hardware::take_remarks()
{
    std::ranges::move(tablebases->take_complaints(), std::back_inserter(remarks));
    return std::exchange(remarks, {});
}

device::LaneBuild Hardware::choose_lanes(const opencl::DeviceInfo& info, const std::stop_token& stop)
{
    if (forced)
        return *forced;
    const device::Preflight preflight(program);
    const auto take_note = [this](const std::string& remark) { remarks.push_back(remark); };
    for (const device::LaneBuild lanes : device::lane_builds(info))
        if (preflight.clears({info, lanes}, take_note, stop) && !stop.stop_requested())
            return lanes;
    std::string message = "no lane build works on " + info.name;
    for (const std::string& remark : remarks)
        message += '\n' + remark;
    throw opencl::Error(message);
}

nnue::Network read_network(const std::string& file)
{
    try {
        return nnue::chosen_network(file);
    } catch (const std::runtime_error& error) {
        throw std::invalid_argument(error.what());
    }
}

} // namespace zugwarp::python
