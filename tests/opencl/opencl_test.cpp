#include "opencl/binary_cache.hpp"
#include "opencl/queue.hpp"
#include "opencl/sources.hpp"
#include "support/catch.hpp"
#include "support/scratch_file.hpp"

#include <array>

using namespace zugwarp::opencl;
using Catch::Matchers::ContainsSubstring;
using zugwarp::testing::ScratchFile;
namespace fs = std::filesystem;

namespace {

using Names = std::vector<std::string>;

DeviceInfo made_up(const char* name, DeviceKind kind, unsigned compute_units, const char* platform = "Acme")
{
    DeviceInfo device;
    device.name = name;
    device.platform = platform;
    device.kind = kind;
    device.compute_units = compute_units;
    device.clock_mhz = 1000;
    return device;
}

Names ranked_names(const std::vector<DeviceInfo>& devices)
{
    Names names;
    for (const DeviceInfo& device : rank_devices(devices))
        names.push_back(device.name);
    return names;
}

std::vector<fs::path> files_in(const fs::path& folder)
{
    return {fs::directory_iterator(folder), fs::directory_iterator()};
}

const Binary binary{0x7F, '\n', 0, '\r', '\n', 0xFF};

} // namespace

TEST_CASE("A discrete GPU ranks before an integrated one and a CPU, whatever their sizes", "[opencl]")
{
    CHECK(ranked_names({made_up("cpu", DeviceKind::cpu, 256), made_up("integrated", DeviceKind::integrated_gpu, 96),
                        made_up("small", DeviceKind::discrete_gpu, 8), made_up("big", DeviceKind::discrete_gpu, 64)}) ==
          Names{"big", "small", "integrated", "cpu"});
}

TEST_CASE("A GPU that two platforms offer is listed once, under its maker's driver", "[opencl]")
{
    DeviceInfo generic = made_up("generic", DeviceKind::discrete_gpu, 64);
    DeviceInfo native = made_up("native", DeviceKind::discrete_gpu, 64, "NVIDIA CUDA");
    native.nvidia_architecture = 86;
    generic.uuid = native.uuid = "01";
    DeviceInfo twin = native;
    twin.uuid = "02";
    CHECK(ranked_names({generic, native}) == Names{"native"});
    CHECK(ranked_names({native, generic, twin}) == Names{"native", "native"});
}

TEST_CASE("A device is chosen by its index, its kind, or part of a name", "[opencl]")
{
    const std::vector devices{made_up("GeForce RTX 4090", DeviceKind::discrete_gpu, 128),
                              made_up("Iris Xe", DeviceKind::integrated_gpu, 96),
                              made_up("Core i7", DeviceKind::cpu, 8, "Portable Computing Language")};
    const auto [choice, index] = GENERATE(table<const char*, unsigned>(
        {{"", 0}, {"Auto", 0}, {"gpu", 0}, {"4090", 0}, {"1", 1}, {"IRIS", 1}, {"cpu", 2}, {"portable", 2}}));
    CAPTURE(choice);
    CHECK(choose_devices(devices, choice) == std::vector<std::size_t>(1, index));
}

TEST_CASE("Several devices are chosen by a list, in which a word takes one that is still free", "[opencl]")
{
    const std::vector devices{
        made_up("RTX 4090", DeviceKind::discrete_gpu, 128), made_up("RTX 4090", DeviceKind::discrete_gpu, 128),
        made_up("Radeon (navi21, LLVM 15)", DeviceKind::discrete_gpu, 60), made_up("Core i7", DeviceKind::cpu, 8)};
    using Indices = std::vector<std::size_t>;
    const auto [choice, indices] = GENERATE(table<const char*, Indices>({{"ALL", {0, 1, 2, 3}},
                                                                         {"", {0}},
                                                                         {"gpu", {0}},
                                                                         {"2, 0", {2, 0}},
                                                                         {"1,1,", {1, 1}},
                                                                         {"4090,4090", {0, 1}},
                                                                         {"1,gpu,gpu,cpu", {1, 0, 2, 3}},
                                                                         {"navi21, LLVM", {2}}}));
    CAPTURE(choice);
    CHECK(choose_devices(devices, choice) == indices);
    CHECK_THROWS_WITH(choose_devices(devices, "cpu,cpu"), ContainsSubstring("no other device matches"));
}

TEST_CASE("A choice that fits no device is answered with the list", "[opencl]")
{
    const std::vector devices{made_up("Core i7", DeviceKind::cpu, 8)};
    CHECK_THROWS_WITH(choose_devices(devices, GENERATE("gpu", "1", "7", "Radeon")), ContainsSubstring("0 is Core i7"));
}

TEST_CASE("Joined sources hold each file once, under its own line numbers", "[opencl]")
{
    constexpr std::array files{SourceFile{"main.cl", "#include \"a.cl\"\n#include \"b.cl\"\nmain"},
                               SourceFile{"a.cl", "#pragma once\n#include \"b.cl\"\na\n"}, SourceFile{"b.cl", "b\n"},
                               SourceFile{"unused.cl", "unused\n"}};
    CHECK(join_sources(files, "main.cl") == R"(#line 1 "main.cl"
#line 1 "a.cl"

#line 1 "b.cl"
b
#line 3 "a.cl"
a
#line 2 "main.cl"
#line 3 "main.cl"
main
)");
    CHECK_THROWS_WITH(join_sources(std::span(files).first(2), "main.cl"), ContainsSubstring("b.cl is missing"));
}

TEST_CASE("A cached binary comes back under its own key alone", "[opencl]")
{
    const ScratchFile folder;
    BinaryCache(folder.path / "new").store("key", binary);
    const BinaryCache cache(folder.path / "new");
    CHECK(cache.load("key") == binary);
    CHECK_FALSE(cache.load("other key"));
    cache.store("key", {1, 2});
    CHECK(cache.load("key") == Binary{1, 2});
}

TEST_CASE("A cached binary that is cut short or changed in any byte counts as none", "[opencl]")
{
    const ScratchFile folder;
    const BinaryCache cache(folder.path);
    cache.store("key", binary);
    const fs::path path = files_in(folder.path).at(0);
    const std::string whole = zugwarp::testing::read_file(path);
    const auto loads = [&](const std::string& bytes) {
        std::ofstream(path, std::ios::binary) << bytes;
        return cache.load("key").has_value();
    };
    for (std::size_t index = 0; index < whole.size(); ++index) {
        std::string changed = whole;
        changed[index] ^= 1;
        CHECK_FALSE(loads(changed));
        CHECK_FALSE(loads(whole.substr(0, index)));
    }
    CHECK(loads(whole));
}

TEST_CASE("A cache whose folder cannot be made holds nothing, and is no error", "[opencl]")
{
    const ScratchFile file;
    file.write("in the way");
    const BinaryCache cache(GENERATE(false, true) ? file.path / "cache" : fs::path());
    cache.store("key", binary);
    CHECK_FALSE(cache.load("key"));
    CHECK(file.read() == "in the way");
}

TEST_CASE("A full cache loses its oldest binary", "[opencl]")
{
    const ScratchFile folder;
    const BinaryCache cache(folder.path);
    for (std::size_t key = 0; key <= BinaryCache::files_kept; ++key) {
        cache.store(std::to_string(key), binary);
        for (const fs::path& path : files_in(folder.path))
            fs::last_write_time(path, fs::last_write_time(path) - std::chrono::hours(1));
    }
    CHECK(files_in(folder.path).size() == BinaryCache::files_kept);
    CHECK_FALSE(cache.load("0"));
    CHECK(cache.load("1") == binary);
}

TEST_CASE("A program that does not build gives the compiler's message, with the file and line", "[opencl]")
{
    constexpr std::array files{SourceFile{"main.cl", "#include \"broken.cl\"\n"},
                               SourceFile{"broken.cl", "\nkernel void run(global int* out) { *out = misspelt; }\n"}};
    const std::vector<DeviceInfo> devices = find_devices();
    const Queue queue(devices.at(choose_devices(devices, "cpu").front()));
    CHECK_THROWS_WITH(queue.build(join_sources(files, "main.cl"), ""),
                      ContainsSubstring("broken.cl:2") && ContainsSubstring("misspelt"));
}
