#include "cli/commands/analyse/search_flags.hpp"

#include "cli/flags/destination.hpp"
#include "cli/flags/tablebases.hpp"
#include "cli/terminal/output.hpp"

#include <fmt/ranges.h>

namespace zugwarp::cli {
namespace {

constexpr std::uint64_t default_nodes = 100'000;

} // namespace

void SearchFlags::declare(Flags& flags)
{
    flags.add_seconds("--time", time, "For each position (default with no limit: 3, or 100000 nodes in a file)");
    flags.add_count("--depth", depth, "Stop at this depth", 1, device::max_depth);
    flags.add_count("--nodes", nodes, "Stop after this many nodes in a position, counting all its workers");
    flags.add_count("--multipv", lines, "How many of the best moves to show (default: 1)", 1, device::max_lines);
    flags.add_count(
        "--recheck", recheck,
        fmt::format("Search a game's doubtful moves again with N times the limit; 0 for never (default: {})", recheck),
        0, 1000);
    flags.add("--search", "NAME", "AlphaBeta (the default) or BestFirst",
              [this](const std::string& text) { method = device::parse_method(text); });
    flags.add_count("--workers", workers, "How many to use (default: 0, the whole device)", 0, device::max_workers);
    flags.add("--workers-per-position", "N",
              "0 shares them all out (default: 0, but 1 for a file with a limit of nodes or depth)",
              [this](const std::string& text) { workers_per_position = parse_count(text, 0, device::max_workers); });
    flags.add_count("--hash", hash_mib, "MiB for a position's table (default: 0, sized to suit)", 0);
    flags.add_text("--network", "FILE", network_file, "The network (default: the built-in one)");
    add_syzygy_flag(flags, syzygy);
}

analysis::SearchPlan plan_for(const SearchFlags& flags)
{
    device::BatchSetup setup;
    if (flags.time > Seconds::zero())
        setup.time = std::chrono::round<std::chrono::nanoseconds>(flags.time);
    if (flags.depth > 0)
        setup.depth = flags.depth;
    if (flags.nodes > 0 || (!setup.time && !setup.depth))
        setup.nodes = flags.nodes > 0 ? flags.nodes : default_nodes;
    setup.lines = flags.lines;
    setup.team_size = flags.workers_per_position.value_or(setup.nodes || setup.depth ? 1 : 0);
    setup.hash_mib = flags.hash_mib;
    setup.method = flags.method;
    setup.tablebases.tablebases = open_tablebases(flags.syzygy);
    return {setup, flags.workers, nnue::chosen_network(flags.network_file), flags.recheck};
}

std::string describe_limits(const device::BatchSetup& setup)
{
    std::vector<std::string> limits;
    limits.reserve(3); // Without it, MinGW's GCC 12 warns of an overflow that cannot happen.
    if (setup.nodes)
        limits.push_back(abbreviate(static_cast<double>(*setup.nodes)) + " nodes");
    if (setup.depth)
        limits.push_back(fmt::format("depth {}", *setup.depth));
    if (setup.time)
        limits.push_back(fmt::format("{:g} s", Seconds(*setup.time).count()));
    return fmt::format("{} for each position", fmt::join(limits, " or "));
}

std::string describe_settings(const SearchFlags& flags, const device::BatchSetup& setup)
{
    std::string text = "network=" + network_fingerprint(flags.network_file);
    const auto add = [&](bool is_set, std::string_view name, const auto& value) {
        if (is_set)
            text += fmt::format(" {}={}", name, value);
    };
    add(setup.nodes.has_value(), "nodes", setup.nodes.value_or(0));
    add(setup.depth.has_value(), "depth", flags.depth);
    add(setup.time.has_value(), "time", flags.time.count());
    add(setup.lines != 1, "multipv", setup.lines);
    add(flags.recheck != analysis::default_recheck, "recheck", flags.recheck);
    add(setup.method != device::Method::alpha_beta, "search", to_string(setup.method));
    add(setup.team_size != 1, "workers-per-position", setup.team_size);
    add(setup.hash_mib != 0, "hash", setup.hash_mib);
    add(!flags.syzygy.empty(), "syzygy-files", setup.tablebases.tablebases->files());
    return text;
}

} // namespace zugwarp::cli
