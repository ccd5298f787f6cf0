#include "scorer.hpp"

#include "chess/fen.hpp"
#include "device/runtime/records.hpp"
#include "device/runtime/workspace.hpp"
#include "errors.hpp"
#include "in_parallel.hpp"
#include "nnue/packed_network.hpp"

namespace zugwarp::python {
namespace {

constexpr std::size_t fens_per_thread = 2048;

} // namespace

Scorer::Scorer(const opencl::DeviceInfo& device, device::LaneBuild lanes, const nnue::Network& network)
    : kernels_(device, lanes, {&network, 1}),
      program_(device::build_program(kernels_.queue(), lanes, "entry/scores.cl", nnue::network_defines(network))),
      kernel_(program_.kernel("score_positions"))
{
    const opencl::Buffer size = kernels_.allocate(sizeof(shared::uint));
    kernels_.launch(program_.kernel("measure_accumulators"), 1, size);
    const std::uint64_t bytes = kernels_.queue().read_record<shared::uint>(size);
    workers_ = std::clamp<std::uint64_t>(device::buffer_room(device) / bytes, 1, device::resident_workers(device));
    accumulators_ = kernels_.allocate(workers_ * bytes);

    const std::size_t positions = std::clamp<std::size_t>(32 * workers_, 4096, 65536);
    setups_.resize(positions);
    outcomes_.resize(positions);
    input_ = kernels_.allocate(positions * sizeof(shared::Setup));
    output_ = kernels_.allocate(positions * sizeof(std::int32_t));
}

std::vector<std::int32_t> Scorer::score(std::span<const std::string> fens, std::uint64_t first_index,
                                        std::optional<chess::Colour> side)
{
    if (fens.empty())
        return {};
    in_parallel(fens.size(), fens_per_thread, [&](std::size_t index) {
        try {
            const chess::Position position = chess::parse_fen(fens[index]);
            setups_.at(index) = device::encode(position);
            outcomes_[index].emplace(position);
        } catch (const chess::InputError& error) {
            throw BadPosition(first_index + index, fens[index], error.what());
        }
    });

    const auto count = static_cast<unsigned>(fens.size());
    const unsigned share = (count + workers_ - 1) / workers_;
    std::vector<std::int32_t> scores(count);
    is_idle_ = false;
    kernels_.queue().write(input_, std::as_bytes(std::span(setups_).first(count)));
    kernels_.launch(kernel_, workers_, input_, count, share, accumulators_, kernels_.geometry(), kernels_.networks(),
                    output_);
    kernels_.queue().read(output_, std::as_writable_bytes(std::span(scores)));
    is_idle_ = true;

    for (unsigned index = 0; index < count; ++index) {
        const bool is_turned = side && setups_[index].side != static_cast<unsigned>(*side);
        scores[index] = (is_turned ? -1 : 1) * outcomes_[index]->to_centipawns(scores[index]);
    }
    return scores;
}

} // namespace zugwarp::python
