// The kernels built for one device, with the tables and networks that they all need.
#pragma once

#include "device/runtime/lanes.hpp"
#include "device/runtime/method.hpp"
#include "device/runtime/tablebase_memory.hpp"
#include "nnue/network.hpp"
#include "opencl/queue.hpp"
#include "zugwarp/shared/records.h"

#include <filesystem>
#include <optional>
#include <vector>

namespace zugwarp::device {

/// What `build_program` gives the driver, besides its `defines`.
std::string compiler_options(const opencl::DeviceInfo& device, LaneBuild lanes, bool is_eager = false);
std::string program_source(std::string_view entry);

/// Builds one of the embedded programs, or a checkout's. Throws an `opencl::Error` if the queue's device cannot run the
/// lane build.
opencl::Program build_program(const opencl::Queue& queue, LaneBuild lanes, std::string_view entry,
                              std::string_view defines = {}, const std::filesystem::path& checkout = {},
                              bool is_eager = false);

/// Which program to build, and how.
struct BuildOptions {
    std::string_view entry = "entry/engine.cl";
    bool is_tuned = false;              ///< Reads the search's parameters from the root instead of compiling them in.
    Method method = Method::alpha_beta; ///< A best-first program can also run alpha-beta.
    bool is_profiled = false;           ///< Times the stages of each node, which slows the search.
    unsigned sampling = 0;              ///< As in `GamesSetup`.
    bool is_sharing = false;            ///< A team has an outbox, for teams with other tables.
    bool is_eager = false;              ///< Faster for few workers, and slower for many: see `suits_eager_build`.

    /// By network, the copy of the project's source whose kernels search with it. Empty or missing for the built-in
    /// ones.
    std::vector<std::filesystem::path> checkouts{};

    [[nodiscard]] std::filesystem::path checkout(std::size_t network) const
    {
        return network < checkouts.size() ? checkouts[network] : "";
    }
};

/// The program for one shape of network and one checkout, and all the networks that have those.
struct ShapedProgram {
    opencl::Program program;
    shared::Sizes sizes{};
    opencl::Buffer networks;
};

class Kernels {
public:
    Kernels(const opencl::DeviceInfo& device, LaneBuild lanes, std::span<const nnue::Network> networks,
            const BuildOptions& build = {}, const syzygy::Use& tablebases = {});

    [[nodiscard]] const opencl::Queue& queue() const { return queue_; }
    [[nodiscard]] const opencl::DeviceInfo& device() const { return queue_.device(); }
    [[nodiscard]] LaneBuild lanes() const { return lanes_; }
    [[nodiscard]] Method method() const { return method_; }
    [[nodiscard]] bool is_sharing() const { return is_sharing_; }
    [[nodiscard]] bool is_eager() const { return is_eager_; }
    [[nodiscard]] bool has_timer() const { return lanes_ == LaneBuild::nvidia; }

    /// Networks of different shapes each run at their own speed. The other members speak of the first program.
    [[nodiscard]] std::span<const ShapedProgram> programs() const { return programs_; }

    /// Has `searchers` use the network with this index among those given.
    void choose_network(shared::Searchers& searchers, std::size_t index) const;

    [[nodiscard]] const shared::Sizes& sizes() const { return programs_.front().sizes; }
    [[nodiscard]] const opencl::Buffer& geometry() const { return geometry_; }
    [[nodiscard]] const opencl::Buffer& networks() const { return programs_.front().networks; }

    /// No launch may be under way when they are replaced.
    [[nodiscard]] const TablebaseMemory& tablebases() const { return tablebases_; }
    void load_tablebases(const syzygy::Use& use);

    [[nodiscard]] opencl::Kernel kernel(const char* name) const { return programs_.front().program.kernel(name); }

    /// Queues a kernel with one work-group for each of `workers`.
    template <typename... Arguments>
    opencl::Event launch(const opencl::Kernel& kernel, std::size_t workers, const Arguments&... arguments) const
    {
        return queue_.launch(kernel, {workers, lane_count(lanes_)}, arguments...);
    }

    /// Zeroed, so that a lack of memory shows here and not in a search.
    [[nodiscard]] opencl::Buffer allocate(std::size_t bytes) const;

    /// Queues the zeroing of a buffer from `allocate`.
    void clear(const opencl::Buffer& buffer) const;

private:
    struct Place {
        unsigned shape;
        unsigned network;
    };

    void add_program(std::span<const nnue::Network> networks, std::size_t first, const BuildOptions& build);
    [[nodiscard]] shared::Sizes read_description(const opencl::Program& program) const;

    opencl::Queue queue_;
    LaneBuild lanes_;
    Method method_;
    bool is_sharing_;
    bool is_eager_;
    std::vector<ShapedProgram> programs_;
    std::vector<std::optional<Place>> places_;
    opencl::Kernel clear_;
    opencl::Buffer geometry_;
    TablebaseMemory tablebases_;
};

} // namespace zugwarp::device
