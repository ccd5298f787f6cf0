#include "device/perft/perft.hpp"

#include "device/runtime/pacer.hpp"
#include "device/runtime/records.hpp"

#include <fmt/core.h>

namespace zugwarp::device {

std::optional<std::vector<MoveCount>> run_perft(const Kernels& kernels, const Workspace& workspace,
                                                const chess::Position& position, unsigned depth,
                                                const std::stop_token& stop)
{
    constexpr Seconds slice{0.004};
    if (depth < 1 || depth > max_perft_depth)
        throw std::invalid_argument(fmt::format("a perft's depth must be from 1 to {}", max_perft_depth));

    const auto& queue = kernels.queue();
    const auto kernel = kernels.kernel("perft");
    const auto buffer = queue.allocate(sizeof(shared::Perft));
    shared::Perft perft{};
    perft.setup = encode(position);
    perft.depth = depth;
    queue.write_record(buffer, perft);

    const unsigned turns = turns_for(kernels.device(), workspace.layout.workers);
    Pacer pacer;
    for (unsigned begins = 1; perft.finished_workers < workspace.layout.workers; begins = 0) {
        if (stop.stop_requested())
            return std::nullopt;
        const unsigned steps = pacer.steps_for(slice / turns);
        const auto launch = kernels.launch(kernel, workspace.layout.workers, buffer, begins, steps, workspace.workers,
                                           workspace.stacks.front(), kernels.geometry());
        perft = queue.read_record<shared::Perft>(buffer);
        // Walking the top of the tree is much quicker than counting, so the pace is capped at that of counting.
        pacer.observe_busy(steps, Seconds(launch.duration()) / turns);
    }

    std::vector<MoveCount> counts;
    for (unsigned i = 0; i < std::min<unsigned>(perft.move_count, shared::MAX_MOVES); ++i)
        counts.push_back(
            {decode_move(perft.moves[i]), std::uint64_t{perft.leaves_high[i]} << 32 | perft.leaves_low[i]});
    return counts;
}

} // namespace zugwarp::device
