#include "device/kernels.hpp"

#include "device/embedded.hpp"
#include "device/packed_network.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>

namespace zugwarp::device {
namespace {

constexpr std::size_t word_bytes = 16;

constexpr auto host_layout()
{
    using namespace shared;
    return std::to_array<std::uint32_t>({ZUGWARP_RECORD_LAYOUT});
}

std::string defines_for(std::span<const Network> networks, const Flavour& flavour)
{
    const PackedShape shape(networks);
    return fmt::format("-DNETWORK_WIDTH={} -DNETWORK_ZONES={}{}{}{}", shape.width, shape.zones,
                       flavour.is_tuned ? " -DTUNING" : "", flavour.method == Method::best_first ? " -DBEST_FIRST" : "",
                       flavour.is_profiled ? " -DPROFILE" : "");
}

} // namespace

opencl::Program build_program(const opencl::Queue& queue, LaneBuild lanes, std::string_view entry,
                              std::string_view defines)
{
    const auto& device = queue.device();
    const auto builds = lane_builds(device);
    if (std::ranges::find(builds, lanes) == builds.end())
        throw opencl::Error(fmt::format("{} cannot run the lane build \"{}\"", device.name, to_string(lanes)));

    // Some drivers print warnings on standard error, which GUIs take for trouble.
    std::string options = fmt::format("-cl-std=CL1.2 -w {}", defines);
    if (lanes == LaneBuild::portable)
        options += " -DBUILD_PORTABLE";
    if (lanes == LaneBuild::nvidia)
        options += " -DBUILD_NVIDIA";
    // With more registers, 16 workers would not fit a multiprocessor.
    if (device.nvidia_architecture != 0)
        options += fmt::format(" -cl-nv-maxrregcount=128 -DNVIDIA_ARCHITECTURE={}", device.nvidia_architecture);
    if (device.platform == "Oclgrind")
        options += " -DSIMULATED";
    return queue.build(opencl::join_sources(embedded_files(), entry), options);
}

Kernels::Kernels(const opencl::DeviceInfo& device, LaneBuild lanes, std::span<const Network> networks,
                 const Flavour& flavour)
    : queue_(device), lanes_(lanes), method_(flavour.method),
      program_(build_program(queue_, lanes, flavour.entry, defines_for(networks, flavour))), clear_(kernel("clear"))
{
    read_description();
    geometry_ = allocate(sizes_.geometry);
    launch(kernel("prepare"), 64 * 64 / lane_count(lanes), geometry_);
    const auto packed = pack_networks(networks);
    networks_ = queue_.allocate(packed.size());
    queue_.write(networks_, packed);
}

void Kernels::read_description()
{
    const auto sizes = allocate(sizeof(shared::Sizes));
    const auto layout = allocate(sizeof(host_layout()));
    launch(kernel("describe"), 1, sizes, layout);
    sizes_ = queue_.read_record<shared::Sizes>(sizes);
    if (queue_.read_record<decltype(host_layout())>(layout) != host_layout())
        throw opencl::Error("the device's compiler lays out records differently from the host's");
}

opencl::Buffer Kernels::allocate(std::size_t bytes) const
{
    auto buffer = queue_.allocate((bytes + word_bytes - 1) / word_bytes * word_bytes);
    clear(buffer);
    queue_.finish();
    return buffer;
}

void Kernels::clear(const opencl::Buffer& buffer) const
{
    // In pieces, so that no launch is long even on slow memory.
    constexpr std::uint64_t piece_words = (256 << 20) / word_bytes;
    constexpr std::uint64_t group_words = 4096;
    const std::uint64_t words = buffer.size() / word_bytes;
    for (std::uint64_t first = 0; first < words; first += piece_words) {
        const std::uint64_t count = std::min(piece_words, words - first);
        launch(clear_, (count + group_words - 1) / group_words, buffer, first, count);
    }
}

} // namespace zugwarp::device
