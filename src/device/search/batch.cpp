#include "device/search/batch.hpp"

#include "device/runtime/records.hpp"
#include "device/runtime/rounds.hpp"
#include "device/runtime/workspace.hpp"
#include "device/search/tablebase_root.hpp"
#include "syzygy/material.hpp"

#include <bit>
#include <cstring>
#include <unordered_map>
#include <utility>

namespace zugwarp::device {
namespace {

constexpr std::uint64_t largest_table_per_worker = 8 * mib;

/// About how many nodes one worker spends on a position.
double worker_nodes(const BatchSetup& setup)
{
    double nodes = 1e12;
    if (setup.nodes)
        nodes = std::min(nodes, static_cast<double>(*setup.nodes) / setup.team_size);
    if (setup.depth)
        nodes = std::min(nodes, std::ldexp(32.0 * setup.lines, static_cast<int>(*setup.depth)));
    if (setup.time)
        nodes = std::min(nodes, Seconds(*setup.time).count() * nominal_speed);
    return nodes;
}

std::uint64_t table_bytes(const opencl::DeviceInfo& device, const BatchSetup& setup)
{
    const std::uint64_t room = buffer_room(device);
    const std::uint64_t entries = std::bit_ceil(static_cast<std::uint64_t>(std::max(worker_nodes(setup), 4096.0)));
    const std::uint64_t suited = std::min(entries * sizeof(shared::uint) * 4, largest_table_per_worker);
    const std::uint64_t wanted =
        setup.hash_mib != 0 ? std::min(setup.hash_mib, room / mib) * mib : suited * setup.team_size;
    return std::min({wanted, room, largest_table});
}

/// The size of a table changes the answers, so a small device gets fewer teams rather than smaller tables.
Layout plan_teams(const Kernels& kernels, const BatchSetup& setup)
{
    const auto& device = kernels.device();
    const std::uint64_t room = buffer_room(device);
    const std::uint64_t table_room = std::min(room, largest_table);
    const std::uint64_t table = table_bytes(device, setup);
    const std::uint64_t histories = histories_for(setup.team_size);
    const std::uint64_t largest_part =
        std::max(std::uint64_t{setup.team_size} * kernels.sizes().stack, histories * kernels.sizes().history);
    const std::uint64_t asked = setup.teams != 0 ? setup.teams : max_workers;
    const std::uint64_t teams =
        std::max<std::uint64_t>(std::min<std::uint64_t>({asked, resident_workers(device) / setup.team_size,
                                                         room / largest_part, table_room / table}),
                                1);
    return {static_cast<unsigned>(teams), static_cast<unsigned>(teams * setup.team_size),
            static_cast<unsigned>(teams * histories), static_cast<unsigned>(teams * (table / shared::BUCKET_BYTES))};
}

/// Enough positions for a round of the shortest searches, unless their reports would be large.
unsigned ring_size_for(unsigned teams, unsigned lines)
{
    const std::uint64_t affordable = 64 * mib / shared::report_bytes(lines);
    return std::bit_ceil(
        std::max(2 * teams, static_cast<unsigned>(std::min<std::uint64_t>(std::max(16 * teams, 256U), affordable))));
}

const BatchSetup& checked(const BatchSetup& setup)
{
    if (!setup.depth && !setup.nodes && !setup.time)
        throw std::invalid_argument("a batch needs a limit");
    if (setup.lines < 1 || setup.lines > max_lines || setup.team_size < 1 || setup.team_size > max_workers)
        throw std::invalid_argument("a batch's lines or team size are out of range");
    return setup;
}

} // namespace

struct Batch::State {
    struct Question {
        std::uint64_t id;
        nnue::Outcomes outcomes;
        TablebaseRoot tablebases;
    };

    State(const opencl::DeviceInfo& device, LaneBuild lanes, const BatchSetup& wanted, const nnue::Network& network)
        : setup(checked(wanted)), kernels(device, lanes, {&network, 1}, {.method = setup.method}, setup.tablebases),
          workspace(kernels, plan_teams(kernels, setup)), teams(workspace.layout.teams),
          ring_size(ring_size_for(teams, setup.lines)), report_stride(shared::report_bytes(setup.lines))
    {
        std::vector<shared::Root> roots(teams);
        for (unsigned team = 0; team < teams; ++team)
            roots[team].memory = workspace.memory(kernels, team, teams, setup.team_size);
        kernels.queue().write(workspace.roots, std::as_bytes(std::span(roots)));
    }

    void send_roots()
    {
        for (std::span<const shared::BatchTask> left = unsent; !left.empty();) {
            const std::size_t place = queued % ring_size;
            const auto run = left.first(std::min(left.size(), ring_size - place));
            kernels.queue().write(ring, std::as_bytes(run), place * sizeof(shared::BatchTask));
            queued += static_cast<unsigned>(run.size());
            left = left.subspan(run.size());
        }
        unsent.clear();
    }

    void dispatch(Seconds now, Seconds slice_length) const
    {
        const auto nanoseconds = [](Seconds time) { return static_cast<std::uint64_t>(time.count() * 1e9); };
        kernels.launch(dispatcher, teams, workspace.roots, dues, setup.team_size, workspace.workers,
                       workspace.stacks.front(), counters, ring, ring_size, queued, drafts, reports, report_stride,
                       nanoseconds(now), nanoseconds(slice_length));
    }

    void start_round()
    {
        send_roots();
        Seconds time = slice_time(worker_nodes(setup));
        if (setup.time)
            time = *setup.time / std::max(std::ceil(*setup.time / time), 1.0);
        time = std::max(time, slice_time(0));
        slice = slice_lasting(time / turns, kernels, pacer);

        // Without a timer, a slice is expected to last as long as the longest of the last round.
        const Seconds expected = kernels.has_timer() ? time : std::min(longest_slice, time);
        round = {};
        dispatch(clock, expected);
        while (time * searches.size() < round_time) {
            searches.push_back(workspace.search(kernels, workspace.layout.workers, setup.team_size, slice));
            dispatch(clock + expected * searches.size(), expected);
        }
        posted = kernels.queue().post(counters, counters_copy);
    }

    /// Returns the reports that were written in the round.
    std::vector<std::byte> finish_round()
    {
        std::ignore = posted.wait(std::chrono::microseconds(200), Clock::time_point::max(), {});
        longest_slice = {};
        Seconds searched{};
        for (const opencl::Event& search : std::exchange(searches, {})) {
            longest_slice = std::max<Seconds>(longest_slice, search.duration());
            searched += search.duration();
        }
        clock += std::min(searched, round.elapsed());
        pacer.observe_busy(slice.nodes, longest_slice / turns);

        auto counts = counters_copy.as<shared::BatchCounters>().front();
        std::vector<std::byte> bytes(std::size_t{std::min(counts.reports, ring_size)} * report_stride);
        if (std::exchange(counts.reports, 0) != 0) {
            kernels.queue().read(reports, bytes);
            kernels.queue().write_record(counters, counts);
        }
        return bytes;
    }

    std::vector<Answer> to_answers(std::span<const std::byte> bytes)
    {
        std::vector<Answer> answers;
        const auto report = std::make_unique<shared::Report>();
        for (; !bytes.empty(); bytes = bytes.subspan(report_stride)) {
            std::memcpy(report.get(), bytes.data(), report_stride);
            const auto entry = questions.extract(report->serial);
            Snapshot snapshot = entry.empty() ? Snapshot() : to_snapshot(*report, entry.mapped().outcomes);
            if (snapshot.pv.empty())
                throw opencl::Error("the device's answer fits no position of the batch");
            snapshot = entry.mapped().tablebases.judge(std::move(snapshot));
            Answer& answer =
                answers.emplace_back(Answer{entry.mapped().id, std::move(snapshot.alternatives), snapshot.nodes});
            answer.lines.insert(answer.lines.begin(), snapshot);
        }
        return answers;
    }

    BatchSetup setup;
    Kernels kernels;
    Workspace workspace;
    unsigned teams;
    unsigned turns = turns_for(kernels.device(), workspace.layout.workers);
    unsigned ring_size; ///< A power of two, so that tickets may wrap. It bounds the pending positions.
    unsigned report_stride;
    opencl::Kernel dispatcher = kernels.kernel("dispatch");
    opencl::Buffer dues = kernels.allocate(teams * sizeof(std::uint64_t));
    opencl::Buffer ring = kernels.allocate(ring_size * sizeof(shared::BatchTask));
    opencl::Buffer drafts = kernels.allocate(std::size_t{teams} * report_stride);
    opencl::Buffer reports = kernels.allocate(std::size_t{ring_size} * report_stride);
    opencl::Buffer counters = kernels.allocate(sizeof(shared::BatchCounters));
    opencl::Mailbox counters_copy = kernels.queue().allocate_mailbox(sizeof(shared::BatchCounters));

    std::vector<shared::BatchTask> unsent;
    std::unordered_map<unsigned, Question> questions; ///< Of the pending positions, by serial.
    unsigned serial = 0;
    unsigned queued = 0;
    std::size_t last_answers = 0;

    Pacer pacer;
    shared::Slice slice{};
    std::vector<opencl::Event> searches; ///< Of the round under way.
    Stopwatch round;
    opencl::Event posted;
    Seconds clock{}; ///< How long the device has searched.
    Seconds longest_slice{};
};

Batch::Batch(const opencl::DeviceInfo& device, LaneBuild lanes, const BatchSetup& setup, const nnue::Network& network)
    : state_(std::make_unique<State>(device, lanes, setup, network))
{
}

Batch::~Batch() = default;

unsigned Batch::teams() const
{
    return state_->teams;
}

std::size_t Batch::room() const
{
    // Just enough for the round under way and the next, so that a slow device keeps no work from a quick one.
    const std::size_t wanted =
        std::min<std::size_t>(std::size_t{2} * teams() + 3 * state_->last_answers, state_->ring_size);
    return wanted - std::min(wanted, pending());
}

std::size_t Batch::pending() const
{
    return state_->questions.size();
}

const BatchSetup& Batch::setup() const
{
    return state_->setup;
}

void Batch::add(std::uint64_t id, const chess::Game& game, const BatchSetup& lesser)
{
    if (pending() >= state_->ring_size)
        throw std::logic_error("the batch has no room");
    SearchLimits limits;
    limits.depth = lesser.depth;
    limits.nodes = lesser.nodes;
    limits.lines = setup().lines;
    limits.tablebases = setup().tablebases;
    TablebaseRoot tablebases(game, limits);
    tablebases.restrict(limits);
    const std::uint64_t time = lesser.time.value_or(std::chrono::nanoseconds::max()).count();
    auto& root = state_->unsent.emplace_back(shared::BatchTask{time, root_of(game, limits, setup().team_size)}).root;
    root.memory = state_->workspace.memory(state_->kernels, 0, teams(), setup().team_size,
                                           table_bytes(state_->kernels.device(), lesser) / shared::BUCKET_BYTES);
    root.serial = state_->serial = std::max(state_->serial + 1, 1U); // A new worker's is 0.
    root.searchers.is_best_first = setup().method == Method::best_first;
    root.searchers.probing =
        state_->kernels.tablebases().probing(limits.tablebases, syzygy::count_men(game.position()));
    root.forgets = root.age = 1;
    state_->questions.emplace(root.serial, State::Question{id, nnue::Outcomes(game.position()), std::move(tablebases)});
}

std::vector<Answer> Batch::collect()
{
    if (pending() == 0)
        return {};
    if (state_->searches.empty())
        state_->start_round();
    const auto reports = state_->finish_round();
    state_->last_answers = reports.size() / state_->report_stride;
    if (setup().runs_ahead && pending() > state_->last_answers)
        state_->start_round();
    return state_->to_answers(reports);
}

} // namespace zugwarp::device
