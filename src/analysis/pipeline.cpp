#include "analysis/pipeline.hpp"

#include "device/runtime/workspace.hpp"

#include <future>
#include <thread>

namespace zugwarp::analysis {
namespace {

using namespace std::chrono_literals;

constexpr std::size_t least_window = 4096;
constexpr std::size_t window_per_team = 64;
constexpr std::size_t positions_per_thread = 256; // Fewer are written sooner than a thread is started.

void read_all(Input& input, Window& window)
{
    while (std::optional<Record> record = input.next())
        if (!window.push(std::move(*record)))
            return;
    window.end_input();
}

void feed(DeviceBatch& device_batch, Window& window)
{
    device::Batch& batch = *device_batch.batch;
    while (!window.is_closed()) {
        const std::vector<Chunk> chunks = window.deal(batch.room(), batch.pending() == 0);
        if (chunks.empty() && batch.pending() == 0)
            return;
        std::vector<device::Answer> without_moves;
        for (const Chunk& chunk : chunks)
            chunk.record->visit_positions(chunk.first_ply, chunk.end_ply,
                                          [&](std::size_t ply, const chess::Game& game) {
                                              if (game.position().has_legal_move())
                                                  batch.add(chunk.base_id + ply, game);
                                              else
                                                  without_moves.push_back({chunk.base_id + ply, {}, 0});
                                          });
        window.accept(std::move(without_moves));
        std::vector<device::Answer> answers = batch.collect();
        device_batch.positions += answers.size();
        window.accept(std::move(answers));
    }
}

/// The threads that work on a window, which is closed when they are no longer wanted or one of them fails.
class Threads {
public:
    Threads(const std::shared_ptr<Window>& window, const std::shared_ptr<Input>& input, std::span<DeviceBatch> batches)
        : window_(window)
    {
        const auto guarded = [window](auto work) {
            return [window, work] {
                try {
                    work(*window);
                } catch (...) {
                    window->close(std::current_exception());
                }
            };
        };
        std::packaged_task<void()> reading(guarded([input](Window& shared) { read_all(*input, shared); }));
        read_ = reading.get_future();
        reader_ = std::jthread(std::move(reading));
        for (DeviceBatch& device_batch : batches)
            feeders_.emplace_back(guarded([&device_batch](Window& shared) { feed(device_batch, shared); }));
    }
    Threads(const Threads&) = delete;
    Threads& operator=(const Threads&) = delete;

    ~Threads()
    {
        window_->close();
        // Nothing portable interrupts a read from a silent pipe.
        if (read_.wait_for(200ms) != std::future_status::ready)
            reader_.detach();
    }

private:
    std::shared_ptr<Window> window_;
    std::future<void> read_;
    std::jthread reader_;
    std::vector<std::jthread> feeders_;
};

struct Page {
    std::vector<std::string> texts; ///< By sink.
    std::vector<Mark> marks;        ///< By job.
};

Page compose(std::span<const Job> jobs, std::span<const Sink> sinks)
{
    Page page{std::vector<std::string>(sinks.size()), {}};
    for (const Job& job : jobs) {
        page.marks.emplace_back();
        if (job.record.positions() == 0)
            continue;
        const Review reviewed = review(job.record, job.answers);
        page.marks.back() = reviewed.mark;
        for (std::size_t index = 0; index < sinks.size(); ++index)
            if (job.record.number > sinks[index].last_kept)
                sinks[index].format->write(page.texts[index], reviewed);
    }
    return page;
}

/// Even runs of the jobs, as many as are worth a thread each.
std::vector<std::span<const Job>> share_out(std::span<const Job> jobs)
{
    std::size_t positions = 0;
    for (const Job& job : jobs)
        positions += job.answers.size();
    const std::size_t threads =
        std::clamp<std::size_t>(positions / positions_per_thread, 1, std::max(std::thread::hardware_concurrency(), 1U));
    const std::size_t length = (jobs.size() + threads - 1) / threads;
    std::vector<std::span<const Job>> runs;
    for (; !jobs.empty(); jobs = jobs.subspan(runs.back().size()))
        runs.push_back(jobs.first(std::min(length, jobs.size())));
    return runs;
}

void deliver(Sink& sink, std::string& text)
{
    if (text.empty())
        return;
    if (!std::exchange(sink.has_records, true))
        sink.format->make_first(text);
    sink.write(text);
}

void write(std::span<const Job> jobs, std::span<Sink> sinks, const NoteTaker& take_note, Totals& totals)
{
    const std::vector<std::span<const Job>> runs = share_out(jobs);
    std::vector<std::future<Page>> pages;
    pages.reserve(runs.size());
    for (const std::span<const Job> run : runs)
        pages.push_back(std::async(pages.empty() ? std::launch::deferred : std::launch::async, compose, run, sinks));
    for (std::size_t index = 0; index < runs.size(); ++index) {
        Page page = pages[index].get();
        for (std::size_t place = 0; const Job& job : runs[index]) {
            for (const io::LineNote& note : job.record.notes)
                take_note(job.record.describe(note));
            totals.count(job.record, page.marks[place++]);
            for (const device::Answer& answer : job.answers)
                totals.nodes += answer.nodes;
        }
        for (std::size_t sink = 0; sink < sinks.size(); ++sink)
            deliver(sinks[sink], page.texts[sink]);
    }
}

} // namespace

std::vector<DeviceBatch> prepare(std::span<const opencl::DeviceInfo> devices, SearchPlan& plan, Input& input,
                                 const LaneChooser& choose_lanes)
{
    if (input.look_ahead(1) == 0U)
        return {};
    const auto workers_of = [&](const opencl::DeviceInfo& device) {
        return plan.workers != 0 ? plan.workers : device::resident_workers(device);
    };
    if (plan.setup.team_size == 0) {
        std::size_t workers = 0;
        for (const opencl::DeviceInfo& device : devices)
            workers += workers_of(device);
        const std::size_t positions = input.look_ahead(workers).value_or(workers);
        plan.setup.team_size =
            static_cast<unsigned>(std::min<std::size_t>(workers / positions, workers_of(devices.front())));
    }

    std::vector<DeviceBatch> batches;
    for (std::size_t index = 0; index < devices.size(); ++index) {
        const opencl::DeviceInfo& device = devices[index];
        // A team that outnumbers a lesser device's workers would take turns there, and hold up the rest.
        if (index > 0 && plan.setup.team_size > workers_of(device))
            continue;
        device::BatchSetup setup = plan.setup;
        setup.teams = std::max(workers_of(device) / setup.team_size, 1U);
        batches.push_back({index, std::make_unique<device::Batch>(device, choose_lanes(device), setup, plan.network)});
    }
    return batches;
}

bool analyse(const std::shared_ptr<Input>& input, std::span<DeviceBatch> batches, std::span<Sink> sinks,
             const Observer& observer, Totals& totals)
{
    std::size_t capacity = least_window;
    for (const DeviceBatch& device_batch : batches)
        capacity += window_per_team * device_batch.batch->teams();
    const auto window = std::make_shared<Window>(capacity);
    const Threads threads(window, input, batches);

    while (const std::optional<std::vector<Job>> jobs = window->take(20ms)) {
        write(*jobs, sinks, observer.take_note, totals);
        if (!observer.goes_on(window->flow()))
            return false;
    }
    return true;
}

} // namespace zugwarp::analysis
