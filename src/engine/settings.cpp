#include "engine/settings.hpp"

#include "device/search/types.hpp"
#include "engine/log_file.hpp"
#include "engine/root/polyglot.hpp"
#include "engine/search/handicap.hpp"
#include "io/numbers.hpp"
#include "io/text.hpp"
#include "nnue/network.hpp"

#include <fmt/format.h>

#include <array>
#include <stdexcept>
#include <variant>

namespace zugwarp::engine {
namespace {

using io::equal_in_any_case;

template <typename Content>
std::shared_ptr<Content> construct(const std::filesystem::path& path)
{
    return std::make_shared<Content>(path);
}

std::shared_ptr<nnue::Network> load_network(const std::filesystem::path& path)
{
    return std::make_shared<nnue::Network>(nnue::load_network(path));
}

// The kinds of option. Each describes itself, and sets its member of the settings from text.

struct Check {
    bool Settings::*member;

    void describe(const Settings& settings, Option& option) const
    {
        option.type = Option::Type::check;
        option.value = settings.*member ? "true" : "false";
    }

    Action set(Settings& settings, std::string_view name, std::string_view value) const
    {
        const bool is_true = equal_in_any_case(value, "true");
        if (!is_true && !equal_in_any_case(value, "false"))
            throw std::invalid_argument(fmt::format("{} takes true or false, not '{}'", name, value));
        settings.*member = is_true;
        return Action::none;
    }
};

struct Spin {
    unsigned Settings::*member;
    unsigned lowest;
    unsigned highest;

    void describe(const Settings& settings, Option& option) const
    {
        option.type = Option::Type::spin;
        option.value = std::to_string(settings.*member);
        option.lowest = lowest;
        option.highest = highest;
    }

    Action set(Settings& settings, std::string_view name, std::string_view value) const
    {
        const auto number = io::parse_number(value, lowest, highest);
        if (!number)
            throw std::invalid_argument(
                fmt::format("{} takes a whole number from {} to {}, not '{}'", name, lowest, highest, value));
        settings.*member = *number;
        return Action::none;
    }
};

struct Text {
    std::string Settings::*member;

    void describe(const Settings& settings, Option& option) const
    {
        option.type = Option::Type::string;
        option.value = settings.*member;
    }

    /// Emptying a text restores its default.
    Action set(Settings& settings, std::string_view /*name*/, std::string_view value) const
    {
        settings.*member = value.empty() ? Settings{}.*member : std::string(value);
        return Action::none;
    }
};

template <typename Content>
struct File {
    Loaded<Content> Settings::*member;
    std::shared_ptr<Content> (*load)(const std::filesystem::path&);

    void describe(const Settings& settings, Option& option) const
    {
        option.type = Option::Type::string;
        option.value = (settings.*member).path;
    }

    /// Match runners send every option again before each game, so the same path is not read twice.
    Action set(Settings& settings, std::string_view name, std::string_view path) const
    {
        if (path == (settings.*member).path)
            return Action::none;
        try {
            settings.*member = {std::string(path), path.empty() ? nullptr : load(path)};
        } catch (const std::exception& error) {
            throw std::invalid_argument(fmt::format("{} stays as it was: {}", name, error.what()));
        }
        return Action::none;
    }
};

struct MethodChoice {
    static void describe(const Settings& settings, Option& option)
    {
        option.type = Option::Type::combo;
        option.value = to_string(settings.method);
        option.choices.assign(device::method_names.begin(), device::method_names.end());
    }

    static Action set(Settings& settings, std::string_view /*name*/, std::string_view value)
    {
        settings.method = device::parse_method(value);
        return Action::none;
    }
};

struct Button {
    Action action;

    static void describe(const Settings& /*settings*/, Option& option) { option.type = Option::Type::button; }

    Action set(Settings& /*settings*/, std::string_view /*name*/, std::string_view /*value*/) const { return action; }
};

struct Entry {
    std::string_view name; ///< GUIs split an option's line at the words name, type, default, min, max and var.
    std::variant<Check, Spin, Text, MethodChoice, Button, File<nnue::Network>, File<Book>, File<syzygy::Tablebases>,
                 File<LogFile>>
        kind;
    std::string_view help;
};

constexpr std::array table{
    Entry{"Device", Text{&Settings::device},
          "auto, gpu, cpu, an index, or part of a device's or platform's name; a list of those with commas; or all"},
    Entry{"Search", MethodChoice{}, "How the workers share a position"},
    Entry{"Workers", Spin{&Settings::workers, 0, device::max_workers},
          "Searches that share the position; 0 fills the device"},
    Entry{"Hash", Spin{&Settings::hash_mib, 0, device::max_hash_mib},
          "MiB of device memory for the table; 0 suits the device"},
    Entry{"Device Memory", Spin{&Settings::memory_mib, 0, device::max_hash_mib},
          "The most MiB for the table, the workers, the network and the tablebases together; 0 is no limit"},
    Entry{"Host Memory", Spin{&Settings::host_memory_mib, 0, device::max_hash_mib},
          "As Device Memory, but only for a device that uses the computer's memory"},
    Entry{"Clear Hash", Button{Action::clear_hash}, "Forgets what earlier searches learnt"},
    Entry{"Hash File", Text{&Settings::hash_file}, "Where Save Hash and Load Hash keep the table"},
    Entry{"Save Hash", Button{Action::save_hash}, "Adds the table to what is in Hash File"},
    Entry{"Load Hash", Button{Action::load_hash}, "Adds what is in Hash File to the table"},
    Entry{"Threads", Spin{&Settings::threads, 0, 1024}, "Cores to use on a CPU device; 0 is all of them"},
    Entry{"Device Load", Spin{&Settings::load_percent, 10, 100}, "Percent of the time for which the device searches"},
    Entry{"MultiPV", Spin{&Settings::lines, 1, device::max_lines}, "How many of the best moves get a line"},
    Entry{"UCI_ShowWDL", Check{&Settings::shows_chances}, "Adds the chances of a win, a draw and a loss to each score"},
    Entry{"Skill Level", Spin{&Settings::skill, 0, full_skill}, "Plays more weakly below 20"},
    Entry{"UCI_LimitStrength", Check{&Settings::limits_strength}, "Plays at UCI_Elo, whatever Skill Level is"},
    Entry{"UCI_Elo", Spin{&Settings::elo, lowest_elo, highest_elo}, "The strength that UCI_LimitStrength plays at"},
    Entry{"Move Overhead", Spin{&Settings::move_overhead_ms, 0, 10'000},
          "Milliseconds that each move loses outside the engine"},
    Entry{"Ponder", Check{&Settings::ponder}, "Plans on also thinking in the opponent's time"},
    Entry{"UCI_Chess960", Check{&Settings::chess960}, "Plays Chess960, and writes castling as king-takes-rook"},
    Entry{"EvalFile", File<nnue::Network>{&Settings::network, load_network},
          "A network to use instead of the built-in one"},
    Entry{"OwnBook", Check{&Settings::own_book}, "Plays from BookFile"},
    Entry{"BookFile", File<Book>{&Settings::book, construct}, "An opening book in the Polyglot format"},
    Entry{"SyzygyPath", File<syzygy::Tablebases>{&Settings::tablebases, construct}, "Folders of endgame tablebases"},
    Entry{"SyzygyProbeLimit", Spin{&Settings::tablebase_men, 0, shared::MAX_ENDING_MEN},
          "The most men in a position that is looked up; 0 also turns the built-in tables off"},
    Entry{"SyzygyProbeDepth", Spin{&Settings::tablebase_depth, 1, 100},
          "The least depth at which a position with just so many is"},
    Entry{"Syzygy50MoveRule", Check{&Settings::has_fifty_move_rule}, "Counts a win that takes too long as a draw"},
    Entry{"Syzygy Memory", Spin{&Settings::tablebase_mib, 0, device::max_hash_mib},
          "The most MiB of device memory for tablebases; 0 suits the device"},
    Entry{"Debug Log File", File<LogFile>{&Settings::log, construct}, "Gains every line to and from the host"},
};

} // namespace

syzygy::Use tablebase_use(const Settings& settings)
{
    return {settings.tablebases.content ? settings.tablebases.content : syzygy::Tablebases::built_in(),
            settings.tablebase_men, settings.tablebase_depth, settings.has_fifty_move_rule, settings.tablebase_mib};
}

std::vector<Option> describe_options(const Settings& settings)
{
    std::vector<Option> options;
    for (const Entry& entry : table) {
        Option& option = options.emplace_back();
        option.name = entry.name;
        option.help = entry.help;
        std::visit([&](const auto& kind) { kind.describe(settings, option); }, entry.kind);
    }
    return options;
}

Action set_option(Settings& settings, std::string_view name, std::string_view value)
{
    for (const Entry& entry : table)
        if (equal_in_any_case(entry.name, name))
            return std::visit([&](const auto& kind) { return kind.set(settings, entry.name, value); }, entry.kind);
    throw std::invalid_argument(fmt::format("there is no option '{}'", name));
}

} // namespace zugwarp::engine
