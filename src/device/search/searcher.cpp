#include "device/search/searcher.hpp"

#include "device/perft/perft.hpp"
#include "device/runtime/records.hpp"
#include "device/search/slices.hpp"

namespace zugwarp::device {

static_assert(Searcher::max_depth == shared::MAX_DEPTH && Searcher::max_lines == shared::MAX_LINES);

struct Searcher::State {
    State(const opencl::DeviceInfo& device, LaneBuild lanes, const nnue::Network& network, const BuildOptions& build)
        : kernels(device, lanes, {&network, 1}, build), slices(kernels)
    {
    }

    [[nodiscard]] const Workspace& usable_workspace() const
    {
        if (!planned)
            throw opencl::Error("the device has no memory to search in, since the last allocation failed");
        return workspace;
    }

    [[nodiscard]] shared::Memory memory(unsigned workers = 1) const
    {
        return usable_workspace().memory(kernels, 0, 1, workers);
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

std::size_t workers_for_entries(std::size_t count)
{
    return (count + shared::ENTRIES_PER_WORKER - 1) / shared::ENTRIES_PER_WORKER;
}

} // namespace

Searcher::Searcher(const opencl::DeviceInfo& device, LaneBuild lanes, const Resources& resources,
                   const nnue::Network& network, Method method)
    : Searcher(device, lanes, resources, network, BuildOptions{.method = method})
{
}

Searcher::Searcher(const opencl::DeviceInfo& device, LaneBuild lanes, const Resources& resources,
                   const nnue::Network& network, const BuildOptions& build)
    : state_(std::make_unique<State>(device, lanes, network, build))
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
    const unsigned workers = limits.is_plain ? 1 : team_size(workspace.layout.workers, limits);
    auto root = root_of(game, limits, workers);
    root.serial = ++state_->serial;
    root.age = ++state_->age;
    root.memory = state_->memory(workers);
    root.searchers.is_best_first = state_->kernels.method() == Method::best_first && !limits.is_plain;

    state_->kernels.queue().write_record(workspace.roots, root);
    auto snapshot =
        state_->slices.run(workspace, root.searchers, nnue::Outcomes(game.position()), limits, stop, monitor);
    state_->age += state_->slices.extra_age();
    return snapshot;
}

std::optional<std::vector<MoveCount>> Searcher::perft(const chess::Position& position, unsigned depth,
                                                      const std::stop_token& stop)
{
    return run_perft(state_->kernels, state_->usable_workspace(), position, depth, stop);
}

shared::Profile Searcher::take_profile()
{
    const Kernels& kernels = state_->kernels;
    const auto total = kernels.allocate(sizeof(shared::Profile));
    kernels.launch(kernels.kernel("take_profile"), 1, state_->usable_workspace().workers, workers(), total);
    return kernels.queue().read_record<shared::Profile>(total);
}

std::vector<shared::TableEntry> Searcher::export_entries(std::size_t part) const
{
    const Kernels& kernels = state_->kernels;
    const auto& workspace = state_->usable_workspace();
    const auto first = static_cast<unsigned>(part * entries_per_part);
    const unsigned count = std::min(entries_per_part, state_->memory().buckets * shared::BUCKET_ENTRIES - first);
    std::vector<shared::TableEntry> entries(count);
    const auto buffer = kernels.queue().allocate(std::span(entries).size_bytes());
    kernels.launch(kernels.kernel("export_entries"), workers_for_entries(count), workspace.table, first, count, buffer);
    kernels.queue().read(buffer, std::as_writable_bytes(std::span(entries)));
    std::erase_if(entries, [](const shared::TableEntry& entry) { return entry.bound == shared::BOUND_NONE; });
    return entries;
}

std::size_t Searcher::table_parts() const
{
    return (std::size_t{state_->memory().buckets} * shared::BUCKET_ENTRIES - 1) / entries_per_part + 1;
}

void Searcher::import_entries(std::span<const shared::TableEntry> entries)
{
    if (entries.empty())
        return;
    const Kernels& kernels = state_->kernels;
    const auto& workspace = state_->usable_workspace();
    const auto buffer = kernels.queue().allocate(entries.size_bytes());
    kernels.queue().write(buffer, std::as_bytes(entries));
    // They get the next search's age, so that it keeps them as its own.
    kernels.launch(kernels.kernel("import_entries"), workers_for_entries(entries.size()), workspace.table,
                   state_->memory().buckets, state_->age + 1, static_cast<unsigned>(entries.size()), buffer);
    kernels.queue().finish();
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
