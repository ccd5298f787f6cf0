#include "games/matches/side.hpp"

#include "device/search/types.hpp"
#include "io/numbers.hpp"
#include "io/text.hpp"
#include "nnue/default_network.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace zugwarp::games {
namespace {

constexpr std::int64_t max_nodes = 1'000'000'000;
constexpr double min_milliseconds = 0.001;
constexpr double max_milliseconds = 3'600'000;
constexpr int max_teams = 64;
constexpr int max_outbox = 1 << 20;
constexpr double max_delay_milliseconds = 1000;

template <typename Number>
Number parse_number(std::string_view name, std::string_view text, Number lowest, Number highest)
{
    if (const auto number = io::parse_number(io::trimmed(text), lowest, highest))
        return *number;
    throw std::invalid_argument(fmt::format("{} must be a {} from {} to {}, not '{}'", name,
                                            std::is_integral_v<Number> ? "whole number" : "number", lowest, highest,
                                            text));
}

void set(Side& side, std::string_view name, std::string_view value, Tunables tunables)
{
    device::Player& player = side.player;
    if (name == "network") {
        side.network = value;
    } else if (name == "checkout") {
        side.checkout = value;
    } else if (name == "search") {
        player.method = device::parse_method(value);
    } else if (name == "workers") {
        player.workers = parse_number<int>(name, value, 1, device::max_workers);
    } else if (name == "hash") {
        player.hash_mib = parse_number<std::int64_t>(name, value, 0, device::max_hash_mib);
    } else if (name == "syzygy-men") {
        player.tablebase_men = parse_number<int>(name, value, 0, shared::MAX_ENDING_MEN);
    } else if (name == "teams") {
        player.split.teams = parse_number<int>(name, value, 1, max_teams);
    } else if (name == "outbox") {
        player.split.outbox = parse_number<int>(name, value, 0, max_outbox);
    } else if (name == "outbox-depth") {
        player.split.depth = parse_number<int>(name, value, device::least_shared_depth, device::max_depth);
    } else if (name == "delay") {
        player.split.delay = Seconds(parse_number(name, value, 0.0, max_delay_milliseconds) / 1000);
    } else if (name == "nodes") {
        player.nodes = parse_number<std::int64_t>(name, value, 1, max_nodes);
        player.time = {};
    } else if (name == "move-time") {
        const std::chrono::duration<double, std::milli> time(
            parse_number(name, value, min_milliseconds, max_milliseconds));
        player.time = std::chrono::round<std::chrono::nanoseconds>(time);
        player.nodes = 0;
    } else {
        const std::size_t index = find_tunable(tunables, name);
        player.tuning = full_tuning(player, tunables);
        player.tuning[index] = parse_number(name, value, tunables[index].lowest, tunables[index].highest);
    }
}

void check_split(const device::Player& player)
{
    const device::Split& split = player.split;
    if (player.workers % split.teams != 0)
        throw std::invalid_argument(fmt::format("{} workers do not make {} equal teams", player.workers, split.teams));
    if (split.outbox % shared::SHARED_PER_WORKER != 0)
        throw std::invalid_argument(
            fmt::format("outbox must be a multiple of {}, not {}", int{shared::SHARED_PER_WORKER}, split.outbox));
    if (player.method != device::Method::alpha_beta)
        throw std::invalid_argument("only AlphaBeta can be split into teams");
}

/// A comma ends a setting only if another one follows, so most file names may hold commas.
std::size_t end_of_setting(std::string_view settings)
{
    const std::size_t next_equals = settings.find('=', settings.find(','));
    const std::size_t comma = next_equals == std::string_view::npos ? next_equals : settings.rfind(',', next_equals);
    return std::min(comma, settings.size());
}

} // namespace

std::size_t find_tunable(Tunables tunables, std::string_view name)
{
    const auto found =
        std::ranges::find_if(tunables, [&](const auto& each) { return io::equal_in_any_case(each.name, name); });
    if (found == tunables.end())
        throw std::invalid_argument(fmt::format("there is no tunable '{}'; `zugwarp arena --list` names them", name));
    return static_cast<std::size_t>(found - tunables.begin());
}

std::vector<int> full_tuning(const device::Player& player, Tunables tunables)
{
    std::vector<int> values = player.tuning;
    for (const device::Tunable& tunable : tunables.subspan(values.size()))
        values.push_back(tunable.value);
    return values;
}

Side with_settings(Side side, std::string_view settings, Tunables tunables)
{
    while (!settings.empty()) {
        const std::string_view setting = settings.substr(0, end_of_setting(settings));
        const std::size_t equals = setting.find('=');
        if (equals == std::string_view::npos)
            throw std::invalid_argument(fmt::format("'{}' is not of the form NAME=VALUE", setting));
        set(side, setting.substr(0, equals), setting.substr(equals + 1), tunables);
        settings.remove_prefix(std::min(setting.size() + 1, settings.size()));
    }
    return side;
}

device::Player Roster::enrol(const Side& side)
{
    device::Player player = side.player;
    const std::pair program(side.network, side.checkout);
    player.network = static_cast<unsigned>(std::ranges::find(programs_, program) - programs_.begin());
    if (player.network == programs_.size()) {
        setup_.networks.push_back(nnue::chosen_network(side.network));
        setup_.checkouts.emplace_back(side.checkout);
        programs_.push_back(program);
    }
    setup_.team_size = std::max(setup_.team_size, player.workers);
    setup_.nodes_per_move = std::max(setup_.nodes_per_move, player.nodes);
    setup_.time_per_move = std::max(setup_.time_per_move, player.time);
    setup_.hash_mib = std::max(setup_.hash_mib, player.hash_mib);
    setup_.method = std::max(setup_.method, player.method);
    setup_.is_tuned = setup_.is_tuned || !player.tuning.empty();
    // A tuned build takes every value from the host, and would ignore the checkout's.
    if (setup_.is_tuned && !std::ranges::all_of(setup_.checkouts, &std::filesystem::path::empty))
        throw std::invalid_argument("no tunable can be set in a match with a checkout; change it in the checkout");
    if (const device::Split& split = player.split; split.teams > 1) {
        check_split(player);
        const device::Split most = setup_.split.value_or(split);
        setup_.split = {.teams = std::max(most.teams, split.teams),
                        .outbox = std::max(most.outbox, split.outbox),
                        .delay = std::max(most.delay, split.delay)};
    }
    return player;
}

} // namespace zugwarp::games
