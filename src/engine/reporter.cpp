#include "engine/reporter.hpp"

#include "chess/notation.hpp"

#include <algorithm>
#include <cstdlib>

namespace zugwarp::engine {
namespace {

using namespace std::chrono_literals;

constexpr Duration change_interval = 100ms; // A new depth is never held back; a new move or score is, this long.
constexpr Duration longest_silence = 900ms;

struct LegalLine {
    std::vector<std::string> moves;
    bool ends_in_mate = false;
};

/// Workers overwrite each other's table entries, so a line is trusted only as far as it can be played.
/// The first move stands even if the game is drawn already, since the host wants to play on.
LegalLine replay(chess::Game game, std::span<const chess::Move> pv, bool chess960)
{
    LegalLine line;
    for (const chess::Move move : pv) {
        if (!game.position().is_legal(move))
            break;
        line.moves.push_back(chess::to_uci(move, game.position(), chess960));
        game.play(move);
        if (const std::optional<chess::Outcome> outcome = game.outcome()) {
            line.ends_in_mate = outcome == chess::Outcome::checkmate;
            break;
        }
    }
    return line;
}

Score score_of(const device::Snapshot& snapshot, const LegalLine& line)
{
    Score score;
    score.bound = snapshot.is_lower_bound ? Score::Bound::lower : Score::Bound::exact;
    if (!snapshot.mate_plies) {
        score.centipawns = snapshot.score;
        return score;
    }

    // Hosts check an exact mate against its line. Without that proof, all we claim is a mate at least this quick.
    const int plies = *snapshot.mate_plies;
    score.mate = plies > 0 ? (plies + 1) / 2 : plies / 2;
    const bool is_shown = line.ends_in_mate && std::ssize(line.moves) == std::abs(plies);
    if (!is_shown && score.bound == Score::Bound::exact)
        score.bound = plies > 0 ? Score::Bound::lower : Score::Bound::upper;
    return score;
}

/// Both snapshots must have a line.
bool have_same_verdict(const device::Snapshot& a, const device::Snapshot& b)
{
    return a.pv.front() == b.pv.front() && a.score == b.score && a.mate_plies == b.mate_plies &&
           a.is_lower_bound == b.is_lower_bound;
}

} // namespace

Reporter::Reporter(chess::Game game, RootChoice root, bool chess960, Notifier& notifier)
    : game_(std::move(game)), root_(std::move(root)), chess960_(chess960), notifier_(notifier)
{
}

bool Reporter::update(const device::Snapshot& snapshot, Duration now)
{
    const bool is_usable = !snapshot.pv.empty() && std::ranges::count(root_.moves, snapshot.pv.front()) != 0;
    if (is_usable)
        latest_ = snapshot;
    latest_.nodes = snapshot.nodes;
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

BestMove Reporter::best_move() const
{
    const std::span<const chess::Move> pv = has_line() ? std::span(latest_.pv) : std::span(root_.moves).first(1);
    const LegalLine line = replay(game_, pv.first(std::min<std::size_t>(pv.size(), 2)), chess960_);
    BestMove best;
    best.move = line.moves.front();
    if (line.moves.size() > 1)
        best.ponder = line.moves[1];
    return best;
}

bool Reporter::is_due(Duration now) const
{
    if (reported_.pv.empty() || latest_.depth > reported_.depth)
        return true;
    return now - reported_at_ >= (have_same_verdict(latest_, reported_) ? longest_silence : change_interval);
}

void Reporter::report(Duration now)
{
    LegalLine line = replay(game_, latest_.pv, chess960_);
    const double seconds = std::max<Duration>(now, 1us) / 1s;

    Progress progress;
    progress.depth = latest_.depth;
    progress.seldepth = latest_.seldepth;
    progress.score = score_of(latest_, line);
    progress.pv = std::move(line.moves);
    progress.nodes = latest_.nodes;
    progress.nodes_per_second = static_cast<std::uint64_t>(static_cast<double>(latest_.nodes) / seconds);
    progress.time = std::chrono::duration_cast<std::chrono::milliseconds>(now);
    progress.hashfull = latest_.hashfull;
    progress.tablebase_hits = root_.tablebase_hits;
    notifier_.send(progress);

    reported_ = latest_;
    reported_at_ = now;
}

} // namespace zugwarp::engine
