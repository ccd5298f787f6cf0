#include "device/checks/inspect.hpp"

#include "device/runtime/records.hpp"

namespace zugwarp::device {

std::vector<shared::PositionInfo> inspect(const Kernels& kernels, const chess::Position& start,
                                          std::span<const chess::Move> moves)
{
    if (moves.size() >= shared::MAX_PLY)
        throw std::invalid_argument("the line is too long to inspect");
    auto root = root_of(chess::Game(start));
    root.searchers.probing = kernels.tablebases().probing({}, shared::SLOTS);
    for (const auto move : moves)
        root.moves[root.move_count++] = encode(move);

    std::vector<shared::PositionInfo> infos(moves.size() + 1);
    const auto& queue = kernels.queue();
    const auto input = queue.allocate(sizeof root);
    const auto stack = kernels.allocate(kernels.sizes().stack);
    const auto output = queue.allocate(std::span(infos).size_bytes());
    queue.write_record(input, root);
    kernels.launch(kernels.kernel("inspect"), 1, input, stack, kernels.geometry(), kernels.networks(),
                   kernels.tablebases().buffer(), output);
    queue.read(output, std::as_writable_bytes(std::span(infos)));
    return infos;
}

} // namespace zugwarp::device
