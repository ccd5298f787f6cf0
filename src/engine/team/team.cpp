#include "engine/team/team.hpp"

#include "engine/team/post_office.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <thread>
#include <tuple>
#include <utility>

namespace zugwarp::engine {
namespace {

using device::SearchLimits;
using device::Snapshot;

/// The order in which one device ranks its workers' lines (`rank_of_line`), short of which came last.
std::tuple<int, int, int> standing(const device::Variation& line)
{
    const int progress = 2 * static_cast<int>(line.depth) - (line.is_lower_bound ? 1 : 0);
    if (line.pv.empty())
        return {-1, 0, 0};
    if (!line.mate_plies)
        return {0, progress, 0};
    if (*line.mate_plies > 0)
        return {line.is_lower_bound ? 2 : 3, line.merit(), progress};
    return {line.is_lower_bound ? 0 : 1, progress, line.merit()};
}

/// Each member's limits, or nothing if its share of the nodes would not keep one worker busy.
std::vector<std::optional<SearchLimits>> share_out(std::span<const Member> members, const SearchLimits& limits)
{
    std::uint64_t workers = 0;
    for (const Member& member : members)
        workers += member.share.workers;

    std::vector<std::optional<SearchLimits>> shares(members.size());
    SearchLimits lead = limits;
    unsigned next_worker = limits.first_worker + members.front().share.workers;
    for (std::size_t i = 1; i < members.size() && !limits.is_plain; ++i) {
        SearchLimits own = limits;
        if (limits.nodes && lead.nodes) {
            own.nodes = *limits.nodes / workers * members[i].share.workers;
            if (*own.nodes < device::least_worker_nodes)
                continue;
            *lead.nodes -= *own.nodes;
        }
        own.first_worker = std::exchange(next_worker, next_worker + members[i].share.workers);
        shares[i] = std::move(own);
    }
    shares.front() = std::move(lead);
    return shares;
}

/// Joins the members' reports into one.
class Reports {
public:
    explicit Reports(std::size_t members) : latest_(members), changed_at_(members) {}

    Snapshot add(std::size_t member, const Snapshot& snapshot)
    {
        if (static_cast<const device::Variation&>(snapshot) != latest_[member])
            changed_at_[member] = ++changes_;
        latest_[member] = snapshot;

        Snapshot joined = latest_[best()];
        joined.nodes = joined.tablebase_hits = joined.hashfull = 0;
        for (const Snapshot& each : latest_) {
            joined.nodes += each.nodes;
            joined.tablebase_hits += each.tablebase_hits;
            joined.hashfull = std::max(joined.hashfull, each.hashfull);
        }
        return joined;
    }

    /// Of equal lines, the latest has seen most of the others' work.
    [[nodiscard]] std::size_t best() const
    {
        const auto order = [this](std::size_t i) { return std::pair(standing(latest_[i]), changed_at_[i]); };
        std::size_t best = 0;
        for (std::size_t i = 1; i < latest_.size(); ++i)
            best = order(i) > order(best) ? i : best;
        return best;
    }

    [[nodiscard]] std::uint64_t nodes(std::size_t member) const { return latest_[member].nodes; }

private:
    std::vector<Snapshot> latest_;
    std::vector<std::uint64_t> changed_at_;
    std::uint64_t changes_ = 0;
};

/// A device that hangs is left behind with its limits, so they own the office.
void connect(std::span<std::optional<SearchLimits>> shares)
{
    if (std::ranges::count_if(shares, [](const auto& share) { return share.has_value(); }) < 2)
        return;
    const auto office = std::make_shared<PostOffice>(shares.size());
    for (std::size_t i = 0; i < shares.size(); ++i)
        if (auto& share = shares[i])
            share->courier = {[office, i](const auto& entries) { office->post(i, entries); },
                              [office, i] { return office->fetch(i); }};
}

} // namespace

double best_speed(std::span<const Member> members)
{
    return members.empty() ? 0 : std::ranges::max_element(members, {}, &Member::speed)->speed;
}

std::optional<std::string> too_slow(const Member& member, double best)
{
    // It would add a few Elo at most, and a CPU would take the cores that feed the others.
    if (8 * member.speed >= best)
        return std::nullopt;
    return fmt::format("{} has {:.1f}% of the speed of the fastest", member.share.name, 100 * member.speed / best);
}

std::size_t search_together(std::span<Member> members, const chess::Game& game, const SearchLimits& limits,
                            const std::stop_token& stop, const device::Monitor& monitor,
                            const std::function<bool()>& is_due)
{
    std::vector<std::optional<SearchLimits>> shares = share_out(members, limits);
    connect(shares);
    std::stop_source end;
    const std::stop_callback follow(stop, [&] { end.request_stop(); });
    std::mutex mutex;
    Reports reports(members.size());

    const auto take_part = [&](std::size_t i, const SearchLimits& own) {
        const auto observe = [&](const Snapshot& snapshot) {
            const std::scoped_lock lock(mutex);
            const Clock::time_point deadline = monitor(reports.add(i, snapshot));
            // Under a limit on nodes, each member spends its share.
            if (deadline <= Clock::now() || (i == 0 && snapshot.finished && (!limits.nodes || limits.depth)))
                end.request_stop();
            return deadline;
        };
        try {
            members[i].search(game, own, end.get_token(), observe, [&] {
                const std::scoped_lock lock(mutex);
                return is_due();
            });
        } catch (const std::exception& failure) {
            members[i].failure = failure.what();
        }
    };
    {
        std::vector<std::jthread> helpers;
        for (std::size_t i = 1; i < members.size(); ++i)
            if (const auto& share = shares[i])
                helpers.emplace_back(take_part, i, *share);
        take_part(0, shares.front().value_or(limits));
    }
    for (std::size_t i = 0; i < members.size(); ++i) {
        members[i].took_part = shares[i].has_value();
        members[i].share.nodes = reports.nodes(i);
    }
    return reports.best();
}

} // namespace zugwarp::engine
