#include "analysis/pipeline.hpp"

#include "analysis/review/read_back.hpp"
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

/// Returns how many were answered at once.
std::size_t add_positions(const DeviceBatch& work, Window& window)
{
    std::vector<device::Answer> answers;
    for (const Chunk& chunk : window.deal(work.batch->room()))
        chunk.record->visit_positions(chunk.first_ply, chunk.end_ply, [&](std::size_t ply, const chess::Game& game) {
            work.ask(Purpose::first_search, chunk.base_id + ply, game, answers);
        });
    return window.accept(std::move(answers));
}

void add_rechecks(const DeviceBatch& work, Window& window)
{
    std::vector<device::Answer> answers;
    for (const DealtRecheck& recheck : window.deal_rechecks(work.deeper->room()))
        recheck.record->visit_positions(recheck.ply, recheck.ply + 1, [&](std::size_t, chess::Game game) {
            if (recheck.move && !game.position().is_legal(*recheck.move))
                throw opencl::Error("the device gave a move that is not legal");
            if (recheck.move)
                game.play(*recheck.move);
            work.ask(purpose_of(recheck), recheck.id, game, answers);
        });
    window.accept(std::move(answers));
}

void feed(DeviceBatch& work, Window& window)
{
    while (!window.is_closed() && (work.pending() > 0 || window.wait_for_work())) {
        work.positions += add_positions(work, window);
        if (!work.deeper && window.flow().deeper_asked > 0) // A game's first rechecks are always deeper ones.
            work.deeper = work.make_deeper();
        if (work.deeper)
            add_rechecks(work, window);
        work.positions += window.accept(work.collect());
    }
}

/// The threads that work on a window, which is closed when they are no longer wanted or one of them fails.
class Threads {
public:
    Threads(const std::shared_ptr<Window>& window, const std::shared_ptr<Input>& input, std::span<DeviceBatch> batches,
            const Helpers& helpers)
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
        if (helpers.feed)
            feeders_.emplace_back(guarded(helpers.feed));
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
    std::vector<std::optional<std::string>> texts; ///< By sink; nothing if it has these records already.
    std::vector<Mark> marks;                       ///< By job.
    std::uint64_t nodes = 0;
};

void add_record(std::optional<std::string>& text, const Sink& sink, const Review& review)
{
    if (review.record.number > sink.last_kept)
        sink.format->write(text ? *text : text.emplace(), review);
}

Page compose(std::span<const Job> jobs, std::span<const Sink> sinks)
{
    Page page{std::vector<std::optional<std::string>>(sinks.size()), {}};
    for (const Job& job : jobs) {
        page.marks.emplace_back();
        if (job.record.positions() == 0)
            continue;
        const Review reviewed = review(job.record, job.searches);
        for (const Step& step : reviewed.steps)
            page.nodes += step.nodes;
        page.marks.back() = reviewed.mark;
        for (std::size_t index = 0; index < sinks.size(); ++index)
            add_record(page.texts[index], sinks[index], reviewed);
    }
    return page;
}

/// Even runs of the jobs, as many as are worth a thread each.
std::vector<std::span<const Job>> share_out(std::span<const Job> jobs)
{
    std::size_t positions = 0;
    for (const Job& job : jobs)
        positions += job.record.positions();
    const std::size_t threads =
        std::clamp<std::size_t>(positions / positions_per_thread, 1, std::max(std::thread::hardware_concurrency(), 1U));
    const std::size_t length = (jobs.size() + threads - 1) / threads;
    std::vector<std::span<const Job>> runs;
    for (; !jobs.empty(); jobs = jobs.subspan(runs.back().size()))
        runs.push_back(jobs.first(std::min(length, jobs.size())));
    return runs;
}

void deliver(Sink& sink, std::optional<std::string>& text)
{
    if (!text)
        return;
    if (!std::exchange(sink.has_records, true))
        sink.format->make_first(*text);
    sink.write(*text);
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
        }
        totals.nodes += page.nodes;
        for (std::size_t sink = 0; sink < sinks.size(); ++sink)
            deliver(sinks[sink], page.texts[sink]);
    }
}

} // namespace

// The deeper batch goes first, but only once it can keep all its teams busy.
std::vector<device::Answer> DeviceBatch::collect() const
{
    const bool is_deeper_due = deeper && (batch->pending() == 0 || deeper->pending() >= deeper->teams());
    return (is_deeper_due ? deeper : batch)->collect();
}

void DeviceBatch::ask(Purpose purpose, std::uint64_t id, const chess::Game& game,
                      std::vector<device::Answer>& answers) const
{
    if (!game.position().has_legal_move())
        answers.push_back({id, {}, 0});
    else if (purpose == Purpose::first_search)
        batch->add(id, game);
    else
        deeper->add(id, game, (purpose == Purpose::recheck ? batch : deeper)->setup());
}

unsigned SearchPlan::workers_of(const opencl::DeviceInfo& device) const
{
    return workers != 0 ? workers : device::resident_workers(device);
}

void size_teams(SearchPlan& plan, std::span<const opencl::DeviceInfo> devices, std::size_t other_workers, Input& input)
{
    const unsigned first_workers = plan.workers_of(devices.front());
    if (plan.setup.team_size == 0) {
        std::size_t workers = other_workers;
        for (const opencl::DeviceInfo& device : devices)
            workers += plan.workers_of(device);
        const std::size_t positions = input.look_ahead(workers).value_or(workers);
        plan.setup.team_size = static_cast<unsigned>(std::min<std::size_t>(workers / positions, first_workers));
    }
    // A team that outnumbers a lesser device's workers would take turns there, and hold up the rest.
    plan.least_workers = std::min(plan.setup.team_size, first_workers);
}

std::vector<DeviceBatch> prepare(std::span<const opencl::DeviceInfo> devices, const SearchPlan& plan,
                                 const LaneChooser& choose_lanes)
{
    std::vector<DeviceBatch> batches;
    for (std::size_t index = 0; index < devices.size(); ++index) {
        const opencl::DeviceInfo& device = devices[index];
        if (plan.workers_of(device) < plan.least_workers)
            continue;
        device::BatchSetup setup = plan.setup;
        setup.teams = std::max(plan.workers_of(device) / setup.team_size, 1U);
        const device::LaneBuild lanes = choose_lanes(device);
        batches.push_back({index, std::make_unique<device::Batch>(device, lanes, setup, plan.network)});
        if (plan.recheck != 0)
            batches.back().make_deeper = [device, lanes, deeper = deepened(setup, plan.recheck), &plan] {
                return std::make_unique<device::Batch>(device, lanes, deeper, plan.network);
            };
    }
    return batches;
}

bool analyse(const std::shared_ptr<Input>& input, std::span<DeviceBatch> batches, const Helpers& helpers,
             std::span<Sink> sinks, const Observer& observer, Totals& totals)
{
    std::size_t capacity = least_window + window_per_team * helpers.teams;
    for (const DeviceBatch& device_batch : batches)
        capacity += window_per_team * device_batch.batch->teams();
    const auto window = std::make_shared<Window>(capacity, !batches.empty() && batches.front().make_deeper);
    const Threads threads(window, input, batches, helpers);

    while (const std::optional<std::vector<Job>> jobs = window->take(20ms)) {
        write(*jobs, sinks, observer.take_note, totals);
        if (!observer.goes_on(window->flow()))
            return false;
    }
    return true;
}

bool retell(Input& input, std::span<Sink> sinks, const Observer& observer, Totals& totals)
{
    for (Flow flow; std::optional<Record> record = input.next();) {
        if (record->epd()) {
            record->source = {};
            record->notes.push_back({record->line, "skipped: a position has no annotations to report"});
        }
        for (const io::LineNote& note : record->notes)
            observer.take_note(record->describe(note));
        totals.count(*record, {});
        if (record->game()) {
            const Review review = read_back(*record);
            totals.unscored +=
                std::ranges::none_of(review.steps, [](const Step& step) { return step.loss.has_value(); });
            for (Sink& sink : sinks) {
                std::optional<std::string> text;
                add_record(text, sink, review);
                deliver(sink, text);
            }
        }
        flow.positions_answered = flow.positions_read += record->positions();
        flow.bytes_read = record->bytes_read;
        if (!observer.goes_on(flow))
            return false;
    }
    return true;
}

} // namespace zugwarp::analysis
