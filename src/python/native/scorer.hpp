// Static scores in bulk: every core parses FENs, and every worker of the device evaluates them.
#pragma once

#include "device/runtime/kernels.hpp"
#include "nnue/outcomes.hpp"

namespace zugwarp::python {

class Scorer {
public:
    Scorer(const opencl::DeviceInfo& device, device::LaneBuild lanes, const nnue::Network& network);

    /// The most positions for one call of `score`, which then takes some milliseconds.
    [[nodiscard]] std::size_t capacity() const { return setups_.size(); }

    /// Centipawns for `side`, or else for the side to move. Throws a `BadPosition`, counting from `first_index`.
    std::vector<std::int32_t> score(std::span<const std::string> fens, std::uint64_t first_index,
                                    std::optional<chess::Colour> side);

    /// False once the device has failed.
    [[nodiscard]] bool is_idle() const { return is_idle_; }

private:
    device::Kernels kernels_;
    opencl::Program program_;
    opencl::Kernel kernel_;
    unsigned workers_ = 1;
    opencl::Buffer accumulators_;
    opencl::Buffer input_;
    opencl::Buffer output_;
    std::vector<shared::Setup> setups_;
    std::vector<std::optional<nnue::Outcomes>> outcomes_;
    bool is_idle_ = true;
};

} // namespace zugwarp::python
