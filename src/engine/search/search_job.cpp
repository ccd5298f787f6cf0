#include "device/search/tablebase_root.hpp"
#include "engine/jobs.hpp"
#include "engine/search/handicap.hpp"
#include "engine/search/reporter.hpp"
#include "engine/search/time_manager.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <random>

namespace zugwarp::engine {
namespace {

/// Depth beyond a mate's own, by which a quicker one would nearly always have been found.
constexpr int mate_proof_margin = 6;

/// The depth that gives a forced move, or one from the book, a score to show and a reply to ponder on.
constexpr unsigned forced_move_depth = 4;

/// The table knows the replies to a move that has been searched, so this is enough to choose among them.
constexpr unsigned reply_depth = 2;
constexpr std::chrono::milliseconds longest_reply_search{20};

std::optional<Handicap> handicap_for(const chess::Position& position, const Limits& limits, const Settings& settings)
{
    const std::optional<double> level = skill_level(settings);
    if (!level || is_analysis(limits))
        return std::nullopt;
    return Handicap(*level, std::uint64_t{std::random_device{}()} << 16, position);
}

/// One search of a position that has a legal move.
class Search {
public:
    Search(const Job& job, const chess::Game& game, const Limits& limits)
        : job_(job), game_(game), limits_(limits), root_(choose_root_moves(game, limits, job.settings)),
          handicap_(handicap_for(game.position(), limits, job.settings)), wanted_(wanted_search()),
          tablebases_(game, wanted_), reporter_(game, narrowed_root(), job.settings, job.notifier),
          time_(limits, game.position().side_to_move(), job.settings)
    {
    }

    BestMove run()
    {
        if (root_.is_from_book)
            job_.notifier.remark("this move is from the book");
        if (!wait_for_device(job_, [this] { return is_on_clock() && is_due(); }))
            return unsearched_move("the device is not ready yet");
        if (job_.keeper.devices().empty()) {
            if (!job_.keeper.has_seen_failure())
                return {};
            return unsearched_move("the device is lost");
        }

        start_ = Clock::now();
        wanted_.deadline = deadline();
        const std::vector<DeviceShare> shares = search_on_all();
        job_.notifier.remark_on(*wanted_.tablebases.tablebases);
        reporter_.flush(Clock::now() - start_);
        job_.notifier.send(shares);
        return reporter_.has_line() ? reporter_.best_move()
                                    : unsearched_move("the search ended before its first result");
    }

private:
    std::vector<DeviceShare> search_on_all()
    {
        std::vector<Member> members = job_.keeper.members();
        const std::size_t best = search_together(members, game_, wanted_, job_.control->stop_token(),
                                                 std::bind_front(&Search::observe, this), [this] { return is_due(); });
        std::vector<DeviceShare> shares;
        for (const Member& member : members)
            if (member.took_part)
                shares.push_back(member.share);
        if (const std::optional<chess::Move> move = reporter_.unanswered_move(); move && !members[best].failure)
            find_reply(std::span(members).subspan(best, 1), *move);
        job_.keeper.take_back(members);
        return shares;
    }

    /// A move that fails high has refuted every reply, which leaves none to ponder on.
    void find_reply(std::span<Member> member, chess::Move move)
    {
        chess::Game game = game_;
        game.play(move);
        if (game.outcome())
            return;
        device::SearchLimits limits;
        limits.depth = reply_depth;
        limits.is_plain = true;
        limits.tablebases = wanted_.tablebases;
        if (const Clock::time_point now = Clock::now(); job_.control->is_stopped() || deadline() != limits.deadline)
            limits.deadline = now + std::min<Clock::duration>((now - start_) / 10, longest_reply_search);
        const auto take_reply = [&](const device::Snapshot& found) {
            if (!found.pv.empty())
                reporter_.set_reply(found.pv.front());
            return limits.deadline;
        };
        search_together(member, game, limits, {}, take_reply, [&] { return Clock::now() >= limits.deadline; });
    }

    /// A ponder search that was dropped needs no excuse, since its move will not be played.
    BestMove unsearched_move(std::string_view reason)
    {
        if (job_.control->clock_start() || !job_.control->is_stopped())
            job_.notifier.remark(fmt::format("{}, so this move was not searched", reason));
        return reporter_.best_move();
    }

    /// Leaves the moves that the tablebases put first.
    const RootChoice& narrowed_root()
    {
        tablebases_.restrict(wanted_);
        if (!wanted_.root_moves.empty())
            root_.moves = wanted_.root_moves;
        return root_;
    }

    [[nodiscard]] device::SearchLimits wanted_search() const
    {
        device::SearchLimits limits;
        limits.tablebases = tablebase_use(job_.settings);
        if (limits_.depth)
            limits.depth = std::clamp(*limits_.depth, 1U, device::max_depth);
        if (limits_.nodes)
            limits.nodes = std::max<std::uint64_t>(*limits_.nodes, 1);
        if (limits_.mate) {
            limits.mate_plies = 2 * std::clamp(*limits_.mate, 1U, device::max_depth) - 1;
            limits.tablebases.men = 0;
        }
        if (root_.is_from_book)
            limits.depth = std::min(limits.depth.value_or(forced_move_depth), forced_move_depth);
        if (root_.moves.size() < game_.position().legal_moves().size())
            limits.root_moves = root_.moves;
        limits.lines = job_.settings.lines;
        limits.load_percent = job_.settings.load_percent;
        if (handicap_)
            handicap_->restrict(limits);
        return limits;
    }

    /// Returns the new deadline.
    Clock::time_point observe(const device::Snapshot& found)
    {
        const device::Snapshot snapshot = tablebases_.judge(handicap_ ? handicap_->choose(found) : found);
        const Clock::time_point now = Clock::now();
        if (!reporter_.update(snapshot, now - start_))
            return deadline();
        time_.observe(now - start_, snapshot.pv.front(), snapshot.merit(), handicap_ ? std::nullopt : snapshot.focus);
        if (is_decided(snapshot))
            time_.settle();
        return has_wanted_mate(snapshot) ? now : deadline();
    }

    [[nodiscard]] bool is_decided(const device::Snapshot& snapshot) const
    {
        const int plies = snapshot.mate_plies.value_or(0);
        return (root_.moves.size() == 1 && snapshot.depth >= forced_move_depth) ||
               (plies > 0 && static_cast<int>(snapshot.depth) >= plies + mate_proof_margin);
    }

    [[nodiscard]] bool has_wanted_mate(const device::Snapshot& snapshot) const
    {
        const int moves = (snapshot.mate_plies.value_or(0) + 1) / 2;
        return limits_.mate && moves > 0 && static_cast<unsigned>(moves) <= *limits_.mate && !snapshot.is_lower_bound;
    }

    [[nodiscard]] bool is_on_clock() const { return limits_.white.remaining || limits_.black.remaining; }
    [[nodiscard]] bool is_due() const { return Clock::now() >= deadline(); }

    [[nodiscard]] Clock::time_point deadline() const
    {
        const std::optional<Clock::time_point> clock_start = job_.control->clock_start();
        if (!clock_start)
            return Clock::time_point::max();

        // A game's clock runs while we wait for the device, but a fixed time asks for that much search.
        const Duration offset = *clock_start - start_;
        const std::optional<Duration> end = time_.deadline(is_on_clock() ? offset : std::max(offset, Duration{}));
        return end ? start_ + std::chrono::duration_cast<Clock::duration>(*end) : Clock::time_point::max();
    }

    const Job& job_;
    const chess::Game& game_;
    const Limits& limits_;
    Clock::time_point start_ = Clock::now();
    RootChoice root_;
    std::optional<Handicap> handicap_;
    device::SearchLimits wanted_;
    device::TablebaseRoot tablebases_;
    Reporter reporter_;
    TimeManager time_;
};

BestMove find_best_move(const Job& job, const Limits& limits)
{
    if (!job.game) {
        job.notifier.error("there is no position to search");
        return {};
    }
    if (!job.game->position().legal_moves().empty())
        return Search(job, *job.game, limits).run();

    Progress verdict;
    if (job.game->position().in_check())
        verdict.score.mate = 0;
    job.notifier.send(verdict);
    return {};
}

} // namespace

void run_search(const Job& job, const Limits& limits)
{
    const BestMove best = find_best_move(job, limits);
    job.control->wait_for_release(limits.infinite);
    job.control->stop();
    job.notifier.send(best);
}

} // namespace zugwarp::engine
