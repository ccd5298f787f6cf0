#include "device/searcher.hpp"

#include "device/perft.hpp"
#include "device/records.hpp"
#include "device/slices.hpp"

namespace zugwarp::device {

static_assert(Searcher::max_depth == shared::MAX_DEPTH);

struct Searcher::State {
    State(const opencl::DeviceInfo& device, LaneBuild lanes, const Network& network)
        : kernels(device, lanes, {&network, 1}), slices(kernels)
    {
    }

    [[nodiscard]] const Workspace& usable_workspace() const
    {
        if (!planned)
            throw opencl::Error("the device has no memory to search in, since the last allocation failed");
        return workspace;
    }

    Kernels kernels;
    Slices slices;
    std::optional<Layout> planned;
    Workspace workspace;
    unsigned serial = 0;
    unsigned age = 0;
};

namespace {

/// A worker needs some thousands of nodes to be of use, so a small limit gets a small team.
unsigned team_size(unsigned workers, const SearchLimits& limits)
{
    constexpr std::uint64_t least_share = 4096;
    return limits.nodes ? static_cast<unsigned>(std::clamp<std::uint64_t>(*limits.nodes / least_share, 1, workers))
                        : workers;
}

} // namespace

Searcher::Searcher(const opencl::DeviceInfo& device, LaneBuild lanes, const Resources& resources,
                   const Network& network)
    : state_(std::make_unique<State>(device, lanes, network))
{
    resize(resources);
}

Searcher::~Searcher() = default;

void Searcher::resize(const Resources& resources)
{
    const auto layout = plan_layout(device(), state_->kernels.sizes(), resources);
    if (layout == state_->planned)
        return;
    // The old memory goes first, since both may not fit.
    state_->kernels.queue().finish();
    state_->planned.reset();
    state_->workspace = {};
    state_->workspace = Workspace(state_->kernels, layout, true);
    state_->planned = layout;
    state_->age = 0;
}

void Searcher::clear()
{
    const auto& workspace = state_->usable_workspace();
    state_->kernels.clear(workspace.table);
    state_->kernels.clear(workspace.histories);
    state_->kernels.queue().finish();
    state_->age = 0;
}

Snapshot Searcher::search(const chess::Game& game, const SearchLimits& limits, const std::stop_token& stop,
                          const Monitor& monitor)
{
    const auto& workspace = state_->usable_workspace();
    const unsigned workers = team_size(workspace.layout.workers, limits);
    auto root = root_of(game);
    root.serial = ++state_->serial;
    root.age = ++state_->age;
    root.memory = {0, workspace.layout.buckets, 0, histories_for(workers)};
    root.searchers.workers = workers;
    root.searchers.depth = std::clamp(limits.depth.value_or(max_depth), 1U, max_depth);
    if (limits.nodes)
        root.searchers.budget.nodes = root.searchers.budget.soft_nodes = *limits.nodes / workers;
    if (!limits.root_moves.empty())
        for (const auto move : game.position().legal_moves())
            if (std::ranges::find(limits.root_moves, move) != limits.root_moves.end())
                root.moves[root.move_count++] = encode(move);

    state_->kernels.queue().write_record(workspace.roots, root);
    auto snapshot = state_->slices.run(workspace, workers, limits, stop, monitor);
    state_->age += state_->slices.extra_age();
    return snapshot;
}

std::optional<std::vector<MoveCount>> Searcher::perft(const chess::Position& position, unsigned depth,
                                                      const std::stop_token& stop)
{
    return run_perft(state_->kernels, state_->usable_workspace(), position, depth, stop);
}

const opencl::DeviceInfo& Searcher::device() const
{
    return state_->kernels.device();
}

LaneBuild Searcher::lanes() const
{
    return state_->kernels.lanes();
}

unsigned Searcher::workers() const
{
    return state_->workspace.layout.workers;
}

std::uint64_t Searcher::hash_mib() const
{
    return state_->workspace.table.size() >> 20;
}

Kernels& Searcher::kernels()
{
    return state_->kernels;
}

} // namespace zugwarp::device
