#include "cli/flags/play.hpp"

#include "cli/flags/destination.hpp"
#include "cli/flags/inputs.hpp"
#include "cli/flags/tablebases.hpp"

#include <algorithm>

namespace zugwarp::cli {
namespace {

constexpr std::uint64_t largest_limit = 1'000'000'000'000;
constexpr unsigned max_concurrency = 16384;

} // namespace

void add_limit(Flags& flags, const std::string& name, std::optional<std::uint64_t>& count, const std::string& help)
{
    flags.add(name, "N", help, [&count](const std::string& text) { count = parse_count(text, 1, largest_limit); });
}

void add_limit(Flags& flags, const std::string& name, std::optional<Seconds>& time, const std::string& help)
{
    flags.add(name, "SECONDS", help, [&time](const std::string& text) { time = parse_seconds(text); });
}

std::vector<std::string> split_list(std::string_view text, char separator)
{
    std::vector<std::string> parts;
    while (!text.empty()) {
        const std::string_view part = text.substr(0, text.find(separator));
        if (const auto first = part.find_first_not_of(' '); first != std::string_view::npos)
            parts.emplace_back(part.substr(first, part.find_last_not_of(' ') + 1 - first));
        text.remove_prefix(std::min(part.size() + 1, text.size()));
    }
    return parts;
}

void PlayOptions::declare(Flags& flags)
{
    flags.add_count("--seed", seed, "Chooses the openings (default: 1)", 0);
    flags.add_count("--concurrency", concurrency, "Games at once (default: 0, as many as fill the device)", 0,
                    max_concurrency);
    add_lanes_flag(flags, lanes, "Force a lane build");
}

games::GameRunner PlayOptions::runner(const std::string& device_choice) const
{
    return runner(one_device(device_choice).info);
}

games::GameRunner PlayOptions::runner(const opencl::DeviceInfo& info) const
{
    return [info, tablebases = open_tablebases(syzygy),
            build = choose_lanes(info, lanes)](device::GamesSetup setup, const auto& next, const auto& done) {
        setup.tablebases.tablebases = tablebases;
        device::play_games(info, build, setup, next, done);
        remark_on(*tablebases);
    };
}

void MatchOptions::declare(Flags& flags)
{
    const auto add_setting = [&](const std::string& name, const std::string& placeholder, const std::string& help) {
        flags.add("--" + name, placeholder, help, [this, name](const std::string& value) {
            side = games::with_settings(side, name + '=' + value, device::tunables());
        });
    };
    flags.add_text("--network", "FILE", side.network, "For both sides (default: the built-in one)");
    add_setting("workers", "N", "For both sides (default: 1)");
    add_setting("nodes", "N", fmt::format("A move, for both sides (default: {})", default_nodes));
    add_setting("move-time", "MS", "Milliseconds a move for both sides, in place of nodes");
    flags.add_text("--book", "FILE", book, "Positions or games to start from (default: 8 or 9 random plies)");
    add_encoding_flag(flags, encoding);
    add_syzygy_flag(flags, syzygy);
    PlayOptions::declare(flags);
}

games::Openings MatchOptions::openings(const std::string& output) const
{
    return book.empty() ? games::Openings(seed) : games::Openings(seed, read_book(book, encoding, output));
}

std::vector<chess::Position> read_book(const std::string& book, const std::string& encoding, const std::string& output)
{
    formats::Source source = file_source(book);
    refuse_input(output, source);
    std::vector<chess::Position> positions;
    read_strictly(std::move(source), encoding, [&](const formats::Record& record) {
        if (const chess::Position position = record.opening(); !chess::Game(position).outcome())
            positions.push_back(position);
        else
            remark(record.describe({record.line, "skipped, since the game is already over"}));
    });
    if (positions.empty())
        throw std::invalid_argument(book + " has no position to play from");
    return positions;
}

games::GameRunner interruptible(games::GameRunner runner, const Interrupt& interrupt)
{
    return games::until(std::move(runner), [&interrupt] { return interrupt.requested(); });
}

double per_second(std::uint64_t count, Seconds time)
{
    return time > Seconds::zero() ? static_cast<double>(count) / time.count() : 0;
}

} // namespace zugwarp::cli
