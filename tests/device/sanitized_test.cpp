// The one-lane build without a driver: compiled by Clang so that undefined behaviour traps, and called directly.
// These tests are hidden: .ci/drivers runs them under Valgrind, which adds undefined values and stray addresses.
#include "device/runtime/records.hpp"
#include "device/runtime/workspace.hpp"
#include "device/searching.hpp"
#include "nnue/packed_network.hpp"
#include "support/catch.hpp"

#include <fmt/core.h>

#include <dlfcn.h>

#include <cstring>

using namespace zugwarp;
using namespace zugwarp::testing;

namespace {

/// Zeroed, as the host's buffers are.
class PlainBuffer {
public:
    explicit PlainBuffer(std::size_t bytes) : blocks_((bytes + sizeof(Block) - 1) / sizeof(Block)) {}

    void* data() { return blocks_.data(); }

private:
    struct alignas(128) Block {
        std::array<std::byte, 128> bytes;
    };
    std::vector<Block> blocks_;
};

class PlainProgram {
public:
    explicit PlainProgram(const nnue::Network& network)
    {
        const ScratchFile source;
        source.write(device::program_source(device::BuildOptions().entry));
        const std::string command = fmt::format(
            "clang-19 -x cl -cl-std=CL2.0 -cl-no-stdinc -include '{}' -O0 -gdwarf-4 -Werror -Wno-psabi -fPIC -shared "
            "-fsanitize=undefined -fsanitize-trap=undefined -DSIMULATED -DBEST_FIRST -DNETWORK_SHAPE=0 {} '{}' -o '{}'",
            data_file("../support/plain_opencl.cl").string(), nnue::network_defines(network), source.path.string(),
            library_file_.path.string());
        REQUIRE(std::system(command.c_str()) == 0);
        library_ = dlopen(library_file_.path.c_str(), RTLD_NOW);
        REQUIRE(library_ != nullptr);
    }

    template <typename... Arguments>
    void launch(const char* name, std::size_t groups, Arguments... arguments) const
    {
        const auto kernel = reinterpret_cast<void (*)(Arguments...)>(dlsym(library_, name));
        auto* const group = static_cast<std::size_t*>(dlsym(library_, "work_group"));
        *static_cast<std::size_t*>(dlsym(library_, "work_groups")) = groups;
        for (*group = 0; *group < groups; ++*group)
            kernel(arguments...);
    }

private:
    ScratchFile library_file_;
    void* library_ = nullptr;
};

/// Eight workers, so that there are helpers and a sub-team. They can stand for later ones of a large team.
device::Snapshot search_plainly(const PlainProgram& program, const nnue::Network& network, const chess::Game& game,
                                const device::SearchLimits& limits, device::Method method)
{
    constexpr unsigned team = 8;
    constexpr unsigned buckets = 512;
    constexpr unsigned slice_nodes = 61;
    shared::Sizes sizes{};
    program.launch("describe", 1, &sizes, PlainBuffer(1024).data());
    PlainBuffer geometry(sizes.geometry);
    program.launch("prepare", 64 * 64, geometry.data());
    PlainBuffer weights(sizes.network);
    std::memcpy(weights.data(), nnue::pack_network(network, 1).data(), sizes.network);
    PlainBuffer workers(team * sizes.worker);
    PlainBuffer stacks(team * sizes.stack);
    PlainBuffer table(2 * buckets * shared::BUCKET_BYTES);
    PlainBuffer history(sizes.history);
    const device::TablebaseImage image(syzygy::Tablebases::built_in()->choose(4, 0));
    PlainBuffer tablebases(image.size);
    for (const auto& [offset, bytes] : image.pieces)
        std::memcpy(static_cast<std::byte*>(tablebases.data()) + offset, bytes.data(), bytes.size());

    shared::Root root = device::root_of(game, limits, team);
    root.serial = root.age = 1;
    root.first_worker = limits.first_worker;
    root.memory = {0, buckets, 0, 1, buckets, {}};
    root.searchers.probing.men = 4;
    root.searchers.is_best_first = method == device::Method::best_first;
    const auto report = std::make_unique<shared::Report>();
    while (report->finished == 0) {
        program.launch("search", team, &root, team, slice_nodes, ~0U, 0U, workers.data(), stacks.data(), table.data(),
                       history.data(), geometry.data(), weights.data(), tablebases.data());
        program.launch("report", 1, &root, 0U, workers.data(), stacks.data(), table.data(), report.get());
    }
    return device::to_snapshot(*report, nnue::Outcomes(game.position()));
}

} // namespace

TEST_CASE("Both searches do nothing undefined", "[.sanitized]")
{
    const nnue::Network& network = nnue::default_network();
    const PlainProgram program(network);
    const char* const scale = std::getenv("ZUGWARP_SANITIZED_NODES");
    device::SearchLimits limits = to_nodes(scale != nullptr ? std::stoul(scale) : 2000);

    for (const auto method : {device::Method::alpha_beta, device::Method::best_first}) {
        const auto search = [&](const chess::Game& game, unsigned lines) {
            limits.lines = lines;
            return search_plainly(program, network, game, limits, method);
        };
        CAPTURE(to_string(method));
        CHECK(search(game_of("7k/R7/6K1/8/8/8/8/8 b - - 0 1"), 1).mate_plies == -2);
        for (const chess::Game& game : {game_of("r3k2r/1P3ppp/2n1b3/q1pP4/1b2N1B1/2Q2N2/p4PPP/R3K2R w KQkq c6 0 1"),
                                        game_of("8/5pk1/1P4p1/8/1r6/8/R5K1/8 w - - 88 90", "a2a1 b4b3 a1a2 b3b4"),
                                        game_of("1r6/P1k5/8/8/3N4/8/4K3/8 w - - 0 1")}) {
            const device::Snapshot snapshot = search(game, 2);
            CHECK(game.position().is_legal(snapshot.pv.at(0)));
            CHECK(snapshot.alternatives.size() == 1);
        }
    }
    limits.lines = 1;
    limits.first_worker = 16;
    CHECK(search_plainly(program, network, chess::Game(), limits, device::Method::alpha_beta).depth > 1);
}
