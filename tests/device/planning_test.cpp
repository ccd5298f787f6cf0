#include "device/runtime/pacer.hpp"
#include "device/runtime/workspace.hpp"
#include "nnue/default_network.hpp"
#include "support/catch.hpp"

using namespace std::chrono_literals;
using namespace zugwarp;
using namespace zugwarp::device;
using opencl::DeviceKind;

namespace {

constexpr std::uint64_t mib = 1 << 20;
constexpr shared::Sizes sizes{
    .geometry = 1024, .worker = 1024, .stack = mib, .history = 1024, .network = mib, .lanes = 32};

/// As with most drivers, a buffer may take a quarter of the memory.
opencl::DeviceInfo made_up(DeviceKind kind, unsigned compute_units, std::uint64_t memory_mib, unsigned nvidia = 0)
{
    opencl::DeviceInfo device;
    device.kind = kind;
    device.compute_units = compute_units;
    device.largest_group = 256;
    device.memory_bytes = memory_mib * mib;
    device.largest_buffer_bytes = device.memory_bytes / 4;
    device.nvidia_architecture = nvidia;
    return device;
}

std::uint64_t table_mib(const opencl::DeviceInfo& device, std::uint64_t wanted_mib)
{
    return std::uint64_t{plan_layout(device, sizes, {.hash_mib = wanted_mib}).buckets} * shared::BUCKET_BYTES / mib;
}

/// A worker's stack and the network have 1 MiB each.
std::uint64_t total_mib(const Layout& layout)
{
    return layout.workers + 1 + std::uint64_t{layout.buckets} * shared::BUCKET_BYTES / mib;
}

} // namespace

TEST_CASE("A device gets the lane builds that it can run, fastest first", "[planning]")
{
    using enum LaneBuild;
    CHECK(lane_builds(made_up(DeviceKind::discrete_gpu, 132, 8192, 90)) == std::vector{nvidia, portable});
    CHECK(lane_builds(made_up(DeviceKind::discrete_gpu, 8, 2048, 35)) == std::vector{portable});
    CHECK(lane_builds(made_up(DeviceKind::cpu, 8, 8192)) == std::vector{one});
    auto mesa = made_up(DeviceKind::cpu, 8, 8192);
    mesa.platform = "rusticl";
    CHECK(lane_builds(mesa) == std::vector{portable});

    auto integrated = made_up(DeviceKind::integrated_gpu, 24, 8192);
    CHECK(lane_builds(integrated) == std::vector{portable});
    integrated.largest_group = 16;
    CHECK(lane_builds(integrated) == std::vector{one});
    CHECK(possible_lane_builds(integrated) == std::vector{one});
}

TEST_CASE("A build of many lanes can be forced on a CPU, and a GPU with sub-groups tries that build first",
          "[planning]")
{
    using enum LaneBuild;
    auto device = made_up(DeviceKind::cpu, 8, 8192);
    CHECK(possible_lane_builds(device) == std::vector{one, portable});
    device.subgroups = opencl::Subgroups::intel;
    CHECK(possible_lane_builds(device) == std::vector{one, portable, subgroup});
    device.kind = DeviceKind::discrete_gpu;
    CHECK(possible_lane_builds(device) == std::vector{subgroup, portable});
    CHECK(lane_builds(device) == std::vector{subgroup, portable});
    device.intel_width = 8;
    CHECK(lane_builds(device) == std::vector{portable});
    CHECK(possible_lane_builds(device) == std::vector{portable, subgroup});
}

TEST_CASE("Threads set the size of a team on a CPU, up to its cores, and not on a GPU", "[planning]")
{
    const auto cpu = made_up(DeviceKind::cpu, 8, 8192);
    CHECK(plan_layout(cpu, sizes, {}).workers == 1);
    CHECK(plan_layout(cpu, sizes, {.threads = 3}).workers == 3);
    CHECK(plan_layout(cpu, sizes, {.threads = GENERATE(0U, 64U)}).workers == 8);
    CHECK(plan_layout(cpu, sizes, {.workers = 20, .threads = 3}).workers == 20);
    CHECK(plan_layout(made_up(DeviceKind::discrete_gpu, 132, 80'000, 90), sizes, {.threads = 3}).workers == 132 * 16);
}

TEST_CASE("A table has the size asked for, or is cut to what the device and its index can hold", "[planning]")
{
    const auto small = made_up(DeviceKind::discrete_gpu, 8, 2048);
    CHECK(table_mib(small, 1) == 1);
    CHECK(table_mib(small, 100) == 100);
    CHECK(table_mib(small, 513) == 512);
    CHECK(table_mib(small, std::uint64_t{1} << 44) == 512);
    CHECK(table_mib(made_up(DeviceKind::discrete_gpu, 8, 1 << 20), 1 << 20) == 32 * 1024);
}

TEST_CASE("A layout fits the device, however small that is and however many workers are asked for", "[planning]")
{
    const auto kind = GENERATE(DeviceKind::discrete_gpu, DeviceKind::integrated_gpu, DeviceKind::cpu);
    const auto device = made_up(kind, 40, GENERATE(4U, 128U, 3000U, 140'000U));
    const Layout layout = plan_layout(device, sizes, {.workers = GENERATE(0U, 1'000'000U)});
    CHECK(layout.workers >= 1);
    CHECK(layout.workers <= device::max_workers);
    CHECK(layout.histories >= 1);
    CHECK(layout.buckets >= 1);
    CHECK(std::uint64_t{layout.workers} * sizes.stack <= device.largest_buffer_bytes);
    CHECK(std::uint64_t{layout.buckets} * shared::BUCKET_BYTES <= device.largest_buffer_bytes);
}

TEST_CASE("The workers, the table and the network together keep within the memory that is allowed", "[planning]")
{
    const std::uint64_t allowed = GENERATE(16U, 68U, 1000U, 8000U);
    const std::uint64_t hash_mib = GENERATE(0U, 4U, 100'000U);
    const Layout layout = plan_layout(made_up(DeviceKind::discrete_gpu, 132, 80'000, 90), sizes,
                                      {.hash_mib = hash_mib, .memory_mib = allowed});
    CHECK(total_mib(layout) <= allowed);
    if (hash_mib != 4)
        CHECK(total_mib(layout) >= allowed - 8);
    if (allowed == 8000)
        CHECK(layout.workers == 132 * 16);
}

TEST_CASE("A limit on the computer's memory holds where a device uses it, and leaves a card its workers", "[planning]")
{
    const Resources from_xboard{.threads = 0, .hash_mib = 68, .host_memory_mib = 68};
    const Layout on_card = plan_layout(made_up(DeviceKind::discrete_gpu, 132, 80'000, 90), sizes, from_xboard);
    CHECK(on_card.workers == 132 * 16);
    CHECK(on_card.buckets == 68 * device::mib / shared::BUCKET_BYTES);

    const auto sharer = made_up(GENERATE(DeviceKind::integrated_gpu, DeviceKind::cpu), 96, 16'000);
    CHECK(plan_layout(sharer, sizes, from_xboard) == plan_layout(sharer, sizes, {.threads = 0, .memory_mib = 68}));
    CHECK(total_mib(plan_layout(sharer, sizes, from_xboard)) <= 68);
    CHECK(allowed_mib(sharer, {.memory_mib = 30, .host_memory_mib = 68}) == 30);
    CHECK(allowed_mib(sharer, {.memory_mib = 90, .host_memory_mib = 68}) == 68);
}

TEST_CASE("The defaults leave most of a 4 GiB card, and nearly all of a laptop's memory, to others", "[planning]")
{
    CHECK(total_mib(plan_layout(made_up(DeviceKind::discrete_gpu, 20, 4096, 86), sizes, {})) < 1024);
    auto laptop = made_up(DeviceKind::integrated_gpu, 96, 6400);
    laptop.intel_width = 8;
    CHECK(total_mib(plan_layout(laptop, sizes, {})) < 512);
}

TEST_CASE("Only a small team on NVIDIA's lanes, with a network of the shipped shape, gets the eager build",
          "[planning]")
{
    const auto card = made_up(DeviceKind::discrete_gpu, 132, 80'000, 90);
    const nnue::Network& shipped = nnue::default_network();
    CHECK(suits_eager_build(card, LaneBuild::nvidia, shipped, 1));
    CHECK(suits_eager_build(card, LaneBuild::nvidia, shipped, 528));
    CHECK(!suits_eager_build(card, LaneBuild::nvidia, shipped, 529));
    CHECK(!suits_eager_build(card, LaneBuild::nvidia, shipped, 0));
    CHECK(!suits_eager_build(card, LaneBuild::portable, shipped, 1));
    CHECK(!suits_eager_build(made_up(DeviceKind::discrete_gpu, 40, 8000, 75), LaneBuild::nvidia, shipped, 1));
    nnue::Network other;
    other.shape = shipped.shape;
    other.shape.width /= 2;
    CHECK(!suits_eager_build(card, LaneBuild::nvidia, other, 1));
    other.shape = shipped.shape;
    other.shape.hidden = 0;
    CHECK(!suits_eager_build(card, LaneBuild::nvidia, other, 1));
}

TEST_CASE("Workers take as many turns as it needs to run them all", "[planning]")
{
    const auto card = made_up(DeviceKind::discrete_gpu, 10, 4096, 86);
    CHECK(turns_for(card, 1) == 1);
    CHECK(turns_for(card, 160) == 1);
    CHECK(turns_for(card, 161) == 2);
    CHECK(turns_for(card, 16'000) == 100);
}

TEST_CASE("A pacer finds a fast device's speed by doubling, and believes a slow launch at once", "[planning]")
{
    Pacer pacer;
    for (int launch = 0; launch < 10; ++launch) {
        const unsigned steps = pacer.steps_for(1s);
        pacer.observe(steps, steps * 1us);
        CHECK(pacer.steps_for(1s) <= 2 * steps + 1);
    }
    CHECK(pacer.steps_for(4ms) == Catch::Approx(4000).margin(1));
    pacer.doubt();
    CHECK(pacer.steps_for(4ms) == Catch::Approx(2000).margin(1));
    pacer.observe(2000, 2s);
    CHECK(pacer.steps_for(1s) == 1000);
}

TEST_CASE("A pacer always grants a step, and is not carried away by a launch that took no time", "[planning]")
{
    Pacer pacer;
    pacer.observe(1, 1h);
    CHECK(pacer.steps_for(0s) == 1);
    pacer.observe(1'000'000, 0s);
    CHECK(pacer.steps_for(1s) < 10'000);
}
