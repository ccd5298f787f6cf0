#include "analysis/ranks/server.hpp"

#include "analysis/ranks/messages.hpp"
#include "chess/fen.hpp"
#include "cluster/reserve.hpp"

namespace zugwarp::analysis {
namespace {

/// The positions that wait for room in one batch.
struct Stock {
    struct Position {
        Purpose purpose;
        std::uint64_t id;
        chess::Game game;
    };

    std::deque<Position> positions;
    std::uint64_t taken = 0;
    std::size_t pending = 0; ///< In the batch, when it was last filled.
    cluster::Reserve reserve;

    void add(const Questions& questions)
    {
        Record record;
        record.main_line = {chess::parse_fen(questions.start), questions.moves};
        const std::size_t plies = questions.moves.size();
        record.visit_positions(0, plies + 1, [&](std::size_t ply, const chess::Game& game) {
            // The last move may be one that a search has suggested.
            if (ply + 1 == plies && questions.moves.back() && !game.position().is_legal(*questions.moves.back()))
                throw opencl::Error("a device gave a move that is not legal");
            if (ply >= questions.first_ply)
                positions.push_back({questions.purpose, questions.base_id + ply, game});
        });
    }

    /// Returns the new quota.
    std::uint64_t fill(const DeviceBatch& work, const device::Batch& batch, std::vector<device::Answer>& answers)
    {
        const std::size_t spare = reserve.after(pending - batch.pending());
        for (; !positions.empty() && batch.room() > 0; positions.pop_front(), ++taken)
            work.ask(positions.front().purpose, positions.front().id, positions.front().game, answers);
        pending = batch.pending();
        return taken + batch.room() + spare;
    }
};

/// Keeps one device busy, on a thread of its own.
class Feeder {
public:
    Feeder(cluster::Ranks& ranks, DeviceBatch& work) : ranks_(ranks), work_(work) {}

    void deliver(const std::vector<Questions>& questions)
    {
        const std::scoped_lock lock(mutex_);
        delivered_.insert(delivered_.end(), questions.begin(), questions.end());
        has_delivery_.notify_one();
    }

private:
    void run(const std::stop_token& stop)
    {
        // The deeper batch is made when its first position comes.
        Results results{work_.device, {}, 0, std::uint64_t{2} * work_.batch->teams()};
        ByBatch<Stock> stocks;
        auto& [first, deeper] = stocks;
        while (!stop.stop_requested()) {
            const ByBatch<std::uint64_t> told{results.quota, results.deeper_quota};
            if (!work_.deeper && !deeper.positions.empty())
                work_.deeper = work_.make_deeper();
            results.quota = first.fill(work_, *work_.batch, results.answers);
            if (work_.deeper)
                results.deeper_quota = deeper.fill(work_, *work_.deeper, results.answers);
            if (!results.answers.empty() || told != ByBatch<std::uint64_t>{results.quota, results.deeper_quota})
                ranks_.send(0, cluster::pack(results));

            const bool is_idle = work_.pending() == 0;
            results.answers = work_.collect();
            for (const Questions& questions : take_delivery(is_idle, stop))
                (questions.purpose == Purpose::first_search ? first : deeper).add(questions);
        }
    }

    std::vector<Questions> take_delivery(bool waits, const std::stop_token& stop)
    {
        std::unique_lock lock(mutex_);
        has_delivery_.wait(lock, stop, [&] { return !waits || !delivered_.empty(); });
        return std::exchange(delivered_, {});
    }

    cluster::Ranks& ranks_;
    DeviceBatch& work_;
    std::mutex mutex_;
    std::condition_variable_any has_delivery_;
    std::vector<Questions> delivered_;
    std::jthread thread_{[this](const std::stop_token& stop) {
        try {
            run(stop);
        } catch (const std::exception& error) {
            ranks_.fail(error.what());
        }
    }};
};

} // namespace

void serve(cluster::Ranks& ranks, std::span<const opencl::DeviceInfo> devices,
           std::span<const std::string> descriptions, SearchPlan& plan, const LaneChooser& choose_lanes)
{
    std::vector<Offer> offers;
    for (std::size_t index = 0; index < devices.size(); ++index)
        offers.push_back({descriptions[index], plan.workers_of(devices[index])});
    ranks.gather(offers);
    const auto sizes = ranks.broadcast(std::vector<unsigned>());
    plan.setup.team_size = sizes.at(0);
    plan.least_workers = sizes.at(1);

    std::vector<DeviceBatch> batches = prepare(devices, plan, choose_lanes);
    std::vector<unsigned> teams(devices.size());
    for (const DeviceBatch& work : batches)
        teams.at(work.device) = work.batch->teams();
    ranks.gather(teams);
    ranks.broadcast(true);

    std::map<std::size_t, Feeder> feeders;
    for (DeviceBatch& work : batches)
        feeders.try_emplace(work.device, ranks, work);
    for (;; std::this_thread::sleep_for(cluster::message_interval))
        while (const std::optional<cluster::Message> message = ranks.receive({})) {
            const auto assignment = cluster::unpack<Assignment>(message->bytes);
            feeders.at(assignment.device).deliver(assignment.questions);
        }
}

} // namespace zugwarp::analysis
