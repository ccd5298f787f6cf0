#include "analysis/review/recheck.hpp"

#include "nnue/outcomes.hpp"

#include <algorithm>
#include <bit>
#include <set>

namespace zugwarp::analysis {
namespace {

// In points of win percentage. A gain shows that the search before the move had missed something.
constexpr double doubtful_loss = 3;
constexpr double doubtful_gain = 5;

// In centipawns. Such a lead often has a mate that the first search is too short for, and letting that slip is marked.
constexpr int least_mating_lead = 450;
constexpr int most_mating_lead = 999;

/// The positions by themselves, each with its deepest search.
std::vector<Assessment> assess_apart(const Record& record, const Searches& searches)
{
    std::vector<Assessment> all(record.positions());
    record.visit_positions(0, all.size(), [&](std::size_t ply, const chess::Game& game) {
        Assessment& here = all[ply];
        here.lines = searches.first[ply].lines;
        here.nodes = searches.first[ply].nodes;
        if (const auto deeper = searches.deeper.find(ply); deeper != searches.deeper.end()) {
            here.lines = deeper->second.lines;
            here.nodes += deeper->second.nodes;
        }
        if (record.game())
            here.scale.emplace(game.position());
        if (here.lines.empty() && game.position().in_check())
            here.value.mate = 0;
        else if (!here.lines.empty() && !(record.game() && ply + 1 == all.size() && game.outcome()))
            here.value = here.value_of(here.lines.front());
    });
    return all;
}

Assessment assess_reply(chess::Game game, const Searches::Branch& branch)
{
    game.play(branch.move);
    Assessment reply{branch.reply.lines, branch.reply.nodes, ReviewScale(game.position())};
    const std::optional<chess::Outcome> outcome = game.outcome();
    if (outcome == chess::Outcome::checkmate)
        reply.value.mate = 0;
    else if (!outcome)
        reply.value = reply.value_of(reply.lines.at(0));
    return reply;
}

/// The move, with the continuation and the score that the search after it found.
device::Variation line_through(chess::Move move, const Assessment& here, const Assessment& reply)
{
    const Score value = for_last_mover(reply.value);
    device::Variation line = reply.lines.empty() ? device::Variation() : reply.lines.front();
    line.depth += 1;
    line.seldepth += 1;
    line.score = here.scale->to_engine(value.centipawns);
    line.mate_plies = value.mate ? std::optional(2 * *value.mate - (*value.mate > 0 ? 1 : 0)) : std::nullopt;
    line.is_lower_bound = false;
    line.pv.insert(line.pv.begin(), move);
    return line;
}

/// Puts the line first, in place of any other with its move. No line after it keeps a better score.
void lead_with(Assessment& here, const device::Variation& best, const Score& value)
{
    std::erase_if(here.lines, [&](const device::Variation& line) { return line.pv.at(0) == best.pv.front(); });
    for (device::Variation& line : here.lines)
        if (line.merit() > best.merit())
            std::tie(line.score, line.mate_plies) = std::tie(best.score, best.mate_plies);
    here.lines.insert(here.lines.begin(), best);
    here.value = value;
}

/// The rival's own search can clear the move played. If it does not, the higher of the rival's two scores stands, since
/// a search overlooks a gain more often than it imagines one.
void compare(Assessment& here, const Score& played, chess::Move rival, const Assessment& after_rival)
{
    constexpr std::size_t telling_plies = 4; // A search that ends just as a move takes the lead has fewer to show.
    const device::Variation later = line_through(rival, here, after_rival);
    const auto known = std::ranges::find(here.lines, rival, [](const auto& line) { return line.pv.at(0); });
    device::Variation earlier = known != here.lines.end() ? *known : later;
    if (earlier.pv.size() < telling_plies && !earlier.mate_plies)
        earlier.pv = later.pv;
    const Score value = for_last_mover(after_rival.value);
    if (known != here.lines.end() && judge(value, played) != Judgement::none &&
        is_better(here.value_of(earlier), value))
        lead_with(here, earlier, here.value_of(earlier));
    else
        lead_with(here, later, value);
    here.nodes += after_rival.nodes;
}

bool is_judged(std::span<const Assessment> all, std::size_t ply)
{
    return judge(all[ply].value, for_last_mover(all[ply + 1].value)) != Judgement::none;
}

bool may_hide_mate(const Score& value)
{
    const int lead = std::abs(value.centipawns);
    return !value.mate && lead >= least_mating_lead && lead <= most_mating_lead;
}

bool is_doubtful(std::span<const Assessment> all, std::size_t ply)
{
    const double change = win_percent(all[ply].value) - win_percent(for_last_mover(all[ply + 1].value));
    return change >= doubtful_loss || -change >= doubtful_gain || may_hide_mate(all[ply].value) || is_judged(all, ply);
}

/// The next step toward a rival for the move played: its search, or the scouts that find it.
void seek_rival(const Record& record, const Searches& searches, const Assessment& here, std::size_t ply,
                std::vector<Recheck>& open)
{
    const std::optional<chess::Move> played = record.main_line.moves[ply];
    const auto known = std::ranges::find_if(here.lines, [&](const auto& line) { return line.pv.at(0) != played; });
    if (known != here.lines.end()) {
        open.push_back({Recheck::Kind::rival, ply, known->pv.front()});
        return;
    }
    // No later search refutes a proven score.
    if (here.value.mate || nnue::is_tablebase_score(here.value.centipawns) || !searches.deeper.contains(ply + 1))
        return;
    record.visit_positions(ply, ply + 1, [&](std::size_t, const chess::Game& game) {
        const auto [first, end] = searches.scouts.equal_range(ply);
        const auto value = [&](const auto& scout) { return for_last_mover(assess_reply(game, scout.second).value); };
        const auto best =
            std::min_element(first, end, [&](const auto& a, const auto& b) { return is_better(value(a), value(b)); });
        if (best != end)
            open.push_back({Recheck::Kind::rival, ply, best->second.move});
        else
            for (const chess::Move move : game.position().legal_moves())
                if (move != played)
                    open.push_back({Recheck::Kind::scout, ply, move});
    });
}

std::vector<Recheck> deeper_rechecks(const Record& record, const Searches& searches, std::span<const Assessment> all)
{
    const bool is_first_round = searches.deeper.empty();
    std::set<std::size_t> positions;
    std::vector<Recheck> open;
    for (std::size_t ply = 0; ply + 1 < all.size(); ++ply) {
        const std::optional<chess::Move> played = record.main_line.moves[ply];
        // Each round's answers raise new doubts next to the old, so later rounds take up only what would be marked.
        if (!played || searches.rivals.contains(ply) || !(is_first_round ? is_doubtful : is_judged)(all, ply))
            continue;
        positions.insert({ply, ply + 1});
        if (searches.deeper.contains(ply))
            seek_rival(record, searches, all[ply], ply, open);
    }
    for (const std::size_t ply : positions)
        if (!searches.deeper.contains(ply))
            open.push_back({Recheck::Kind::position, ply});
    return open;
}

std::vector<Recheck> alternative_rechecks(const Record& record, const Searches& searches,
                                          std::span<const Assessment> all)
{
    std::vector<Recheck> open;
    record.visit_positions(0, all.size(), [&](std::size_t ply, const chess::Game& game) {
        if (!searches.rivals.contains(ply) || !is_judged(all, ply) ||
            !is_clear_chance(all[ply].value, for_last_mover(all[ply + 1].value)))
            return;
        for (const chess::Move move : game.position().legal_moves())
            if (move != all[ply].lines.front().pv.front())
                open.push_back({Recheck::Kind::alternative, ply, move});
    });
    return open;
}

} // namespace

device::Answer& Searches::place_for(const Recheck& recheck)
{
    if (recheck.kind == Recheck::Kind::position)
        return deeper[recheck.ply];
    if (recheck.kind == Recheck::Kind::rival)
        return rivals.emplace(recheck.ply, Branch{*recheck.move, {}}).first->second.reply;
    auto& branches = recheck.kind == Recheck::Kind::scout ? scouts : alternatives;
    return branches.emplace(recheck.ply, Branch{*recheck.move, {}})->second.reply;
}

Score Assessment::value_of(const device::Variation& line) const
{
    Score score{0, std::nullopt, line.is_lower_bound ? Score::Bound::lower : Score::Bound::exact};
    if (line.mate_plies)
        score.mate = (*line.mate_plies + (*line.mate_plies > 0 ? 1 : 0)) / 2;
    else
        score.centipawns = scale ? scale->from_engine(line.score) : line.score;
    return score;
}

std::vector<Assessment> assess(const Record& record, const Searches& searches)
{
    std::vector<Assessment> all = assess_apart(record, searches);
    if (searches.deeper.empty())
        return all;
    std::map<std::size_t, Assessment> after_rivals;
    record.visit_positions(0, all.size(), [&](std::size_t ply, const chess::Game& game) {
        if (const auto rival = searches.rivals.find(ply); rival != searches.rivals.end())
            after_rivals.emplace(ply, assess_reply(game, rival->second));
        for (auto [scout, end] = searches.scouts.equal_range(ply); scout != end; ++scout)
            all[ply].nodes += scout->second.reply.nodes;
        for (auto [other, end] = searches.alternatives.equal_range(ply); other != end; ++other) {
            const Score value = for_last_mover(assess_reply(game, other->second).value);
            if (!all[ply].runner_up || is_better(value, *all[ply].runner_up))
                all[ply].runner_up = value;
            all[ply].nodes += other->second.reply.nodes;
        }
    });

    // From the last move to the first, so that what a later search has found is passed back.
    for (std::size_t ply = all.size() - 1; ply-- > 0;) {
        const std::optional<chess::Move> move = record.main_line.moves[ply];
        if (!move || !searches.deeper.contains(ply) || !searches.deeper.contains(ply + 1))
            continue;
        const Score played = for_last_mover(all[ply + 1].value);
        if (const auto rival = searches.rivals.find(ply); rival != searches.rivals.end())
            compare(all[ply], played, rival->second.move, after_rivals.at(ply));
        if (is_better(played, all[ply].value))
            lead_with(all[ply], line_through(*move, all[ply], all[ply + 1]), played);
    }
    return all;
}

std::vector<Recheck> open_rechecks(const Record& record, const Searches& searches)
{
    if (!searches.alternatives.empty())
        return {};
    const std::vector<Assessment> all = assess(record, searches);
    std::vector<Recheck> open = deeper_rechecks(record, searches, all);
    return open.empty() && !searches.rivals.empty() ? alternative_rechecks(record, searches, all) : open;
}

device::BatchSetup deepened(device::BatchSetup setup, unsigned factor)
{
    if (setup.nodes)
        setup.nodes = std::min(*setup.nodes, UINT64_MAX / factor) * factor;
    if (setup.time)
        setup.time = std::min(*setup.time, std::chrono::nanoseconds::max() / factor) * factor;
    if (setup.depth) // A ply takes about twice the nodes.
        setup.depth = std::min<unsigned>(*setup.depth + std::bit_width(factor) - 1, device::max_depth);
    return setup;
}

} // namespace zugwarp::analysis
