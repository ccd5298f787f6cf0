#include "games/matches/arena.hpp"

#include <algorithm>
#include <map>

namespace zugwarp::games {
namespace {

/// A pair's id is its opening's index times the number of challengers, plus its challenger.
class Arena {
public:
    Arena(const ArenaPlan& plan, const Openings& openings, const PairCounted& counted)
        : plan_(plan), openings_(openings), counted_(counted), waiting_(plan.challengers.size())
    {
        standings_.tallies.resize(plan.challengers.size());
    }

    std::optional<device::GameOrder> next()
    {
        if (next_id_ == 0)
            stopwatch_ = {};
        if (all_decided())
            return std::nullopt;
        while (is_decided(standings_.tallies[challenger_of(next_id_)]))
            ++next_id_;
        const std::uint64_t opening = opening_of(next_id_);
        if (opening >= plan_.pairs.value_or(UINT64_MAX) || (plan_.time && stopwatch_.elapsed() > *plan_.time))
            return std::nullopt;
        device::GameOrder order = openings_[opening];
        order.id = next_id_++;
        order.players = {plan_.challengers[challenger_of(order.id)], plan_.base};
        return order;
    }

    bool done(PlayedPair pair)
    {
        const std::uint64_t id = pair.order.id;
        const std::size_t challenger = challenger_of(id);
        Tally& tally = standings_.tallies[challenger];
        auto& waiting = waiting_[challenger];
        standings_.games += 2;
        standings_.nodes += pair.games[0].nodes + pair.games[1].nodes;
        standings_.time = stopwatch_.elapsed();

        waiting.emplace(opening_of(id), std::move(pair));
        while (!is_decided(tally) && waiting.contains(tally.pairs())) {
            const auto oldest = waiting.extract(tally.pairs());
            tally.add(oldest.mapped().half_points());
            if (!counted_(standings_, challenger, oldest.mapped()))
                return false;
        }
        return !all_decided();
    }

    [[nodiscard]] const Standings& standings() const { return standings_; }

private:
    [[nodiscard]] std::size_t challenger_of(std::uint64_t id) const { return id % plan_.challengers.size(); }
    [[nodiscard]] std::uint64_t opening_of(std::uint64_t id) const { return id / plan_.challengers.size(); }

    [[nodiscard]] bool is_decided(const Tally& tally) const
    {
        return plan_.sprt && plan_.sprt->verdict(tally) != Verdict::undecided;
    }

    [[nodiscard]] bool all_decided() const
    {
        return std::ranges::all_of(standings_.tallies, [&](const Tally& tally) { return is_decided(tally); });
    }

    const ArenaPlan& plan_;
    const Openings& openings_;
    const PairCounted& counted_;
    std::vector<std::map<std::uint64_t, PlayedPair>> waiting_; ///< Pairs that ended before an older one, by opening.
    Standings standings_;
    Stopwatch stopwatch_;
    std::uint64_t next_id_ = 0;
};

} // namespace

Standings run_arena(const GameRunner& runner, const ArenaPlan& plan, const Openings& openings,
                    const PairCounted& counted)
{
    Arena arena(plan, openings, counted);
    play_pairs(
        runner, plan.setup, [&] { return arena.next(); }, [&](PlayedPair pair) { return arena.done(std::move(pair)); });
    return arena.standings();
}

} // namespace zugwarp::games
