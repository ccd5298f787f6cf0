#include "engine/jobs.hpp"

#include "chess/notation.hpp"
#include "device/search/table_file.hpp"

#include <fmt/core.h>

namespace zugwarp::engine {
namespace {

using namespace std::chrono_literals;

/// How often a job that waits for the device looks for a reason to give up.
constexpr auto patience_step = 4ms;

/// Returns false if the job is stopped, or `is_too_late`, before the keeper is done.
bool wait_for_keeper(const Job& job, const std::function<bool()>& is_too_late)
{
    while (!job.keeper.work().wait_until_idle(patience_step))
        if (job.control->is_stopped() || is_too_late())
            return false;
    return true;
}

/// Waits as long as it takes, or until the job is stopped.
bool has_device(const Job& job)
{
    return wait_for_device(job, [] { return false; }) && !job.keeper.devices().empty();
}

std::optional<PerftResult> count_leaves(const Job& job, unsigned depth)
{
    if (!job.game) {
        job.notifier.error("there is no position to count from");
        return std::nullopt;
    }
    const chess::Position& position = job.game->position();
    std::optional<std::vector<device::MoveCount>> counts;
    if (has_device(job))
        use_device(job,
                   [&](DeviceThread& device) { counts = device.perft(position, depth, job.control->stop_token()); });
    if (!counts) {
        job.notifier.remark(job.control->is_stopped() ? "perft was stopped" : "perft needs a working device");
        return std::nullopt;
    }

    PerftResult result;
    for (const auto& [move, leaves] : *counts) {
        result.branches.push_back({chess::to_uci(move, position, job.settings.chess960), leaves});
        result.leaves += leaves;
    }
    return result;
}

/// `transfer` returns how many entries were `done`.
void transfer_table(const Job& job, std::string_view done, const std::function<std::uint64_t(DeviceThread&)>& transfer)
{
    if (!has_device(job)) {
        job.notifier.error(fmt::format("the table is not {}: there is no working device", done));
        return;
    }
    use_device(job, [&](DeviceThread& device) {
        try {
            job.notifier.remark(fmt::format("{} {} entries: {}", done, transfer(device), job.settings.hash_file));
        } catch (const device::TableFileError& error) {
            job.notifier.error(fmt::format("the table is not {}: {}", done, error.what()));
        }
    });
}

} // namespace

bool wait_for_device(const Job& job, const std::function<bool()>& is_too_late)
{
    if (!wait_for_keeper(job, is_too_late))
        return false;
    if (job.keeper.devices().empty() && job.keeper.has_seen_failure())
        job.keeper.look_again();
    return wait_for_keeper(job, is_too_late);
}

void use_device(const Job& job, const std::function<void(DeviceThread&)>& work)
{
    DeviceThread& device = *job.keeper.devices().front().thread;
    try {
        work(device);
        job.keeper.settle();
    } catch (const std::exception& failure) {
        job.keeper.recover_from(failure.what(), device);
    }
}

void run_perft(const Job& job, unsigned depth)
{
    const std::optional<PerftResult> result = count_leaves(job, depth);
    job.control->stop();
    if (result)
        job.notifier.send(*result);
}

void run_evaluation(const Job& job)
{
    if (!job.game)
        job.notifier.error("there is no position to evaluate");
    else if (!has_device(job))
        job.notifier.remark("an evaluation needs a working device");
    else
        use_device(job,
                   [&](DeviceThread& device) { job.notifier.send(Evaluation{device.evaluate(job.game->position())}); });
}

void run_table_save(const Job& job)
{
    transfer_table(job, "saved", [&](DeviceThread& device) {
        return device::save_table(job.settings.hash_file, [&, part = std::size_t{0}]() mutable {
            return part < device.searcher().table_parts() ? std::optional(device.export_entries(part++)) : std::nullopt;
        });
    });
}

void run_table_load(const Job& job)
{
    const auto load_into_each = [&](DeviceThread& /*first*/) {
        return device::load_table(job.settings.hash_file, [&](std::span<const shared::TableEntry> part) {
            for (const ReadyDevice& device : job.keeper.devices())
                device.thread->adjust([entries = std::vector(part.begin(), part.end())](device::Searcher& searcher) {
                    searcher.import_entries(entries);
                });
        });
    };
    transfer_table(job, "loaded", load_into_each);
}

} // namespace zugwarp::engine
