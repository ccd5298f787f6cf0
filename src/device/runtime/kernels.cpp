#include "device/runtime/kernels.hpp"

#include "device/runtime/checkout.hpp"
#include "device/runtime/embedded.hpp"
#include "nnue/packed_network.hpp"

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

std::string defines_for(const BuildOptions& build)
{
    return fmt::format("{}{}{}{}{}", build.is_tuned ? " -DTUNING" : "", build.is_sharing ? " -DSHARING" : "",
                       build.method == Method::best_first ? " -DBEST_FIRST" : "", build.is_profiled ? " -DPROFILE" : "",
                       build.sampling != 0 ? fmt::format(" -DSAMPLING={}", build.sampling) : "");
}

} // namespace

std::string compiler_options(const opencl::DeviceInfo& device, LaneBuild lanes, bool is_eager)
{
    const bool needs_version_3 = lanes == LaneBuild::subgroup && device.subgroups != opencl::Subgroups::amd;
    // Some drivers print warnings on standard error, which GUIs take for trouble.
    std::string options = fmt::format("-cl-std=CL{} -w", needs_version_3 ? "3.0" : "1.2");
    if (lanes == LaneBuild::portable)
        options += " -DBUILD_PORTABLE";
    if (lanes == LaneBuild::subgroup)
        options += " -DBUILD_SUBGROUP";
    // 32 lanes do not fit the usual 128 registers of Intel's GPUs, nor 256 if what depends on the lane alone is kept.
    if (lanes == LaneBuild::subgroup && device.intel_width != 0)
        options += " -cl-intel-256-GRF-per-thread -igc_opts 'allowLICM=0'";
    if (lanes == LaneBuild::nvidia)
        options += " -DBUILD_NVIDIA";
    if (is_eager)
        options += " -DEAGER";
    // With more than 128 registers, 16 workers do not fit a multiprocessor.
    if (device.nvidia_architecture != 0)
        options += fmt::format(" -cl-nv-maxrregcount={} -DNVIDIA_ARCHITECTURE={}", is_eager ? 255 : 128,
                               device.nvidia_architecture);
    if (device.platform == "Oclgrind")
        options += " -DSIMULATED";
    return options;
}

std::string program_source(std::string_view entry)
{
    return opencl::join_sources(embedded_files(), entry);
}

opencl::Program build_program(const opencl::Queue& queue, LaneBuild lanes, std::string_view entry,
                              std::string_view defines, const std::filesystem::path& checkout, bool is_eager)
{
    const auto& device = queue.device();
    const auto builds = possible_lane_builds(device);
    if (std::ranges::find(builds, lanes) == builds.end())
        throw opencl::Error(fmt::format("{} cannot run the lane build \"{}\"", device.name, to_string(lanes)));
    return queue.build(checkout.empty() ? program_source(entry) : checkout_source(checkout, entry),
                       fmt::format("{} {}", compiler_options(device, lanes, is_eager), defines));
}

Kernels::Kernels(const opencl::DeviceInfo& device, LaneBuild lanes, std::span<const nnue::Network> networks,
                 const BuildOptions& build, const syzygy::Use& tablebases)
    : queue_(device), lanes_(lanes), method_(build.method), is_sharing_(build.is_sharing), is_eager_(build.is_eager),
      places_(networks.size())
{
    for (std::size_t i = 0; i < networks.size(); ++i)
        if (!places_[i])
            add_program(networks, i, build);
    clear_ = kernel("clear");
    geometry_ = allocate(sizes().geometry);
    launch(kernel("prepare"), 64 * 64 / lane_count(lanes), geometry_);
    load_tablebases(tablebases);
}

void Kernels::load_tablebases(const syzygy::Use& use)
{
    tablebases_ = {}; // Both may not fit.
    tablebases_ = {queue_, use};
}

void Kernels::choose_network(shared::Searchers& searchers, std::size_t index) const
{
    const Place place = places_.at(index).value();
    searchers.shape = place.shape;
    searchers.network = place.network;
}

void Kernels::add_program(std::span<const nnue::Network> networks, std::size_t first, const BuildOptions& build)
{
    const std::string shape = nnue::network_defines(networks[first]);
    std::vector<std::size_t> alike;
    for (std::size_t i = first; i < networks.size(); ++i)
        if (nnue::network_defines(networks[i]) == shape && build.checkout(i) == build.checkout(first))
            alike.push_back(i);
    Place place{static_cast<unsigned>(programs_.size()), 0};
    ShapedProgram& added = programs_.emplace_back();
    added.program = build_program(queue_, lanes_, build.entry,
                                  fmt::format("{} -DNETWORK_SHAPE={}{}", shape, place.shape, defines_for(build)),
                                  build.checkout(first), build.is_eager);
    added.sizes = read_description(added.program);
    const auto common = [](const shared::Sizes& each) { return std::array{each.geometry, each.worker, each.history}; };
    if (common(added.sizes) != common(sizes()))
        throw std::invalid_argument("the checkout's kernels differ in the workers' records, histories or geometry");
    const std::size_t bytes = added.sizes.network;
    added.networks = queue_.allocate(bytes * alike.size());
    for (const std::size_t i : alike) {
        const auto packed = nnue::pack_network(networks[i], lane_count(lanes_));
        if (std::span(packed).size_bytes() != bytes)
            throw opencl::BadBuild("the device's compiler lays out the network differently from the host");
        queue_.write(added.networks, std::as_bytes(std::span(packed)), place.network * bytes);
        places_[i] = place;
        ++place.network;
    }
}

shared::Sizes Kernels::read_description(const opencl::Program& program) const
{
    const auto sizes = queue_.allocate(sizeof(shared::Sizes));
    const auto layout = queue_.allocate(sizeof(host_layout()));
    launch(program.kernel("describe"), 1, sizes, layout);
    if (queue_.read_record<decltype(host_layout())>(layout) != host_layout())
        throw opencl::BadBuild("the device's compiler lays out records differently from the host's");
    const auto found = queue_.read_record<shared::Sizes>(sizes);
    if (found.lanes != lane_count(lanes_))
        throw opencl::BadBuild(fmt::format("only {} of a worker's lanes can exchange values", found.lanes));
    return found;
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
