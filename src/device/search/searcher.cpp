#include "device/search/searcher.hpp"

#include "device/perft/perft.hpp"
#include "device/runtime/records.hpp"
#include "syzygy/material.hpp"

namespace zugwarp::device {
namespace {

unsigned team_size(unsigned workers, const SearchLimits& limits)
{
    return limits.nodes
               ? static_cast<unsigned>(std::clamp<std::uint64_t>(*limits.nodes / least_worker_nodes, 1, workers))
               : workers;
}

std::size_t workers_for_entries(std::size_t count)
{
    return (count + shared::ENTRIES_PER_WORKER - 1) / shared::ENTRIES_PER_WORKER;
}

} // namespace

Searcher::Searcher(const opencl::DeviceInfo& device, LaneBuild lanes, const Resources& resources,
                   const nnue::Network& network, const BuildOptions& build)
    : kernels_(device, lanes, {&network, 1}, build)
{
    resize(resources);
}

void Searcher::resize(const Resources& resources)
{
    const auto layout = plan_layout(device(), kernels_.sizes(), resources, kernels_.tablebases().buffer().size());
    if (layout == planned_)
        return;
    release_workspace();
    workspace_ = Workspace::shrunk_to_fit(kernels_, layout);
    planned_ = layout;
    age_ = 0;
}

void Searcher::resize(const Resources& resources, const syzygy::Use& tablebases)
{
    const syzygy::Use wanted = tables_within(tablebases, allowed_mib(device(), resources));
    if (wanted != tablebases_) {
        release_workspace();
        kernels_.load_tablebases(tablebases_ = wanted);
    }
    resize(resources);
}

/// The old memory goes before the new is taken, since both may not fit.
void Searcher::release_workspace()
{
    kernels_.queue().finish();
    planned_.reset();
    workspace_ = {};
}

void Searcher::clear()
{
    const auto& workspace = usable_workspace();
    kernels_.clear(workspace.table);
    kernels_.clear(workspace.histories);
    kernels_.queue().finish();
    age_ = 0;
}

Snapshot Searcher::search(const chess::Game& game, const SearchLimits& limits, const std::stop_token& stop,
                          const Monitor& monitor)
{
    const auto& workspace = usable_workspace();
    const unsigned workers = limits.is_plain ? 1 : team_size(workspace.layout.workers, limits);
    auto root = root_of(game, limits, workers);
    root.serial = ++serial_;
    root.age = ++age_;
    root.memory = memory(workers);
    root.searchers.probing = kernels_.tablebases().probing(limits.tablebases, syzygy::count_men(game.position()));
    root.searchers.is_best_first =
        kernels_.method() == Method::best_first && !limits.is_plain && limits.mate_plies == 0;
    root.first_worker = root.searchers.is_best_first ? 0 : limits.first_worker;

    kernels_.queue().write_record(workspace.roots, root);
    auto snapshot = slices_.run(workspace, root.searchers, nnue::Outcomes(game.position()), limits, stop, monitor);
    age_ += slices_.extra_age();
    return snapshot;
}

std::optional<std::vector<MoveCount>> Searcher::perft(const chess::Position& position, unsigned depth,
                                                      const std::stop_token& stop)
{
    return run_perft(kernels_, usable_workspace(), position, depth, stop);
}

shared::Profile Searcher::take_profile()
{
    const auto total = kernels_.allocate(sizeof(shared::Profile));
    kernels_.launch(kernels_.kernel("take_profile"), 1, usable_workspace().workers, workers(), total);
    return kernels_.queue().read_record<shared::Profile>(total);
}

std::vector<shared::TableEntry> Searcher::export_entries(std::size_t part) const
{
    const auto& workspace = usable_workspace();
    const auto first = static_cast<unsigned>(part * entries_per_part);
    const unsigned count = std::min(entries_per_part, memory().buckets * shared::BUCKET_ENTRIES - first);
    std::vector<shared::TableEntry> entries(count);
    const auto buffer = kernels_.queue().allocate(std::span(entries).size_bytes());
    kernels_.launch(kernels_.kernel("export_entries"), workers_for_entries(count), workspace.table, first, count,
                    buffer);
    kernels_.queue().read(buffer, std::as_writable_bytes(std::span(entries)));
    std::erase_if(entries, [](const shared::TableEntry& entry) { return entry.bound == shared::BOUND_NONE; });
    return entries;
}

std::size_t Searcher::table_parts() const
{
    return (std::size_t{memory().buckets} * shared::BUCKET_ENTRIES - 1) / entries_per_part + 1;
}

void Searcher::import_entries(std::span<const shared::TableEntry> entries)
{
    if (entries.empty())
        return;
    const auto& workspace = usable_workspace();
    const auto buffer = kernels_.queue().allocate(entries.size_bytes());
    kernels_.queue().write(buffer, std::as_bytes(entries));
    // They get the next search's age, so that it keeps them as its own.
    kernels_.launch(kernels_.kernel("import_entries"), workers_for_entries(entries.size()), workspace.table,
                    memory().buckets, age_ + 1, static_cast<unsigned>(entries.size()), buffer);
    kernels_.queue().finish();
}

std::uint64_t Searcher::memory_mib() const
{
    const std::uint64_t bytes = kernels_.networks().size() + kernels_.geometry().size() +
                                kernels_.tablebases().buffer().size() + workspace_.bytes();
    return (bytes + mib - 1) / mib;
}

const Workspace& Searcher::usable_workspace() const
{
    if (!planned_)
        throw opencl::Error("the device has no memory to search in, since the last allocation failed");
    return workspace_;
}

shared::Memory Searcher::memory(unsigned workers) const
{
    const shared::Sharing sharing{kernels_.is_sharing() ? usual_outbox : 0, least_shared_depth, 1, 0, 0};
    return usable_workspace().memory(kernels_, 0, 1, workers, UINT64_MAX, sharing);
}

} // namespace zugwarp::device
