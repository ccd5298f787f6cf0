#include "engine/search/reporter.hpp"

#include "chess/notation.hpp"
#include "nnue/outcomes.hpp"

#include <algorithm>

namespace zugwarp::engine {
namespace {

using namespace std::chrono_literals;

constexpr Duration change_interval = 100ms; // A new depth is never held back; a new move or score is, this long.
constexpr Duration longest_silence = 900ms;

/// Both snapshots must have a line.
bool have_same_verdict(const device::Snapshot& a, const device::Snapshot& b)
{
    return a.pv.front() == b.pv.front() && a.score == b.score && a.mate_plies == b.mate_plies &&
           a.is_lower_bound == b.is_lower_bound;
}

} // namespace

Reporter::Reporter(chess::Game game, RootChoice root, const Settings& settings, Notifier& notifier)
    : game_(std::move(game)), root_(std::move(root)), settings_(settings), notifier_(notifier)
{
}

bool Reporter::update(const device::Snapshot& snapshot, Duration now)
{
    const bool is_usable = !snapshot.pv.empty() && std::ranges::count(root_.moves, snapshot.pv.front()) != 0;
    if (is_usable) {
        // A mate may come from a worker that is behind the rest, and holds at their depth too.
        const unsigned depth = std::max(snapshot.depth, snapshot.mate_plies ? latest_.depth : 0);
        latest_ = snapshot;
        latest_.depth = depth;
    }
    latest_.nodes = snapshot.nodes;
    latest_.tablebase_hits = snapshot.tablebase_hits;
    latest_.hashfull = snapshot.hashfull;
    if (has_line() && is_due(now))
        report(now);
    return is_usable;
}

void Reporter::flush(Duration now)
{
    if (has_line() &&
        (latest_.nodes != reported_.nodes || latest_.pv != reported_.pv || !have_same_verdict(latest_, reported_)))
        report(now);
}

std::optional<chess::Move> Reporter::unanswered_move() const
{
    return latest_.is_lower_bound && latest_.pv.size() == 1 ? std::optional(latest_.pv.front()) : std::nullopt;
}

BestMove Reporter::best_move() const
{
    device::Variation variation = latest_;
    if (!has_line())
        variation.pv = {root_.moves.front()};
    variation.pv.resize(std::min<std::size_t>(variation.pv.size(), 2));
    const std::vector<std::string> moves = describe(variation).pv;
    BestMove best;
    best.move = moves.front();
    if (moves.size() > 1)
        best.ponder = moves[1];
    return best;
}

bool Reporter::is_due(Duration now) const
{
    // "No worse than mated in 2" says nothing, and a GUI would show it as that mate.
    if (latest_.is_lower_bound && latest_.mate_plies.value_or(0) < 0)
        return false;
    if (reported_.pv.empty() || latest_.depth > reported_.depth)
        return true;
    return now - reported_at_ >= (have_same_verdict(latest_, reported_) ? longest_silence : change_interval);
}

Progress Reporter::describe(const device::Variation& variation) const
{
    const device::CheckedLine line = device::checked_line(game_, variation);
    Progress progress;
    progress.depth = variation.depth;
    progress.seldepth = variation.seldepth;
    progress.score = line.score;
    if (settings_.shows_chances)
        progress.chances = nnue::Outcomes(game_.position()).chances_of(line.score);
    progress.pv = chess::uci_line(game_.position(), line.moves, settings_.chess960);
    return progress;
}

void Reporter::report(Duration now)
{
    const double seconds = std::max<Duration>(now, 1us) / 1s;
    for (unsigned i = 0; i < settings_.lines && i <= latest_.alternatives.size(); ++i) {
        Progress progress = describe(i == 0 ? latest_ : latest_.alternatives[i - 1]);
        if (progress.pv.empty())
            break;
        progress.multipv = settings_.lines > 1 ? i + 1 : 0;
        progress.nodes = latest_.nodes;
        progress.nodes_per_second = static_cast<std::uint64_t>(static_cast<double>(latest_.nodes) / seconds);
        progress.time = std::chrono::duration_cast<std::chrono::milliseconds>(now);
        progress.hashfull = latest_.hashfull;
        progress.tablebase_hits = latest_.tablebase_hits;
        notifier_.send(progress);
    }
    reported_ = latest_;
    reported_at_ = now;
}

} // namespace zugwarp::engine
