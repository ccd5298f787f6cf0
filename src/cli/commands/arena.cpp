// zugwarp arena: matches between networks, parameters, teams and budgets.
#include "games/matches/arena.hpp"
#include "cli/commands/subcommand.hpp"
#include "cli/flags/destination.hpp"
#include "cli/flags/play.hpp"
#include "cli/terminal/interrupt.hpp"
#include "cli/terminal/progress.hpp"
#include "games/games_file.hpp"
#include "games/transcript.hpp"
#include "io/numbers.hpp"
#include "io/text.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <cmath>

namespace zugwarp::cli {
namespace {

using games::ArenaPlan;
using games::Standings;
using games::Tally;

constexpr std::uint64_t default_pairs = 1000;
constexpr std::array verdict_names = {"undecided", "H0", "H1"};

games::Sprt parse_sprt(std::string_view text)
{
    constexpr double largest_elo = 1000;
    const std::size_t comma = text.find(',');
    const auto elo0 = io::parse_number(io::trimmed(text.substr(0, comma)), -largest_elo, largest_elo);
    const auto elo1 = io::parse_number(io::trimmed(text.substr(comma + 1)), -largest_elo, largest_elo);
    if (!elo0 || !elo1 || *elo0 >= *elo1)
        throw std::invalid_argument(fmt::format("'{}' is not two Elo differences, the lower first, as in 0,5", text));
    return {*elo0, *elo1};
}

void list_tunables(const Output& output)
{
    Json list = Json::array();
    output.line("{:<32} {:>7} {:>7} {:>7} {:>7}", "Name", "Value", "Lowest", "Highest", "Step");
    for (const device::Tunable& tunable : device::tunables()) {
        const auto& [name, value, lowest, highest, step] = tunable;
        const bool is_switch = games::is_switch(tunable);
        output.line("{:<32} {:>7} {:>7} {:>7} {:>7}", name, value, lowest, highest,
                    is_switch ? "switch" : std::to_string(step));
        list.push_back({{"name", name},
                        {"value", value},
                        {"lowest", lowest},
                        {"highest", highest},
                        {"step", step},
                        {"switch", is_switch}});
    }
    output.json({{"tunables", list}});
}

std::string describe(const Standings& standings)
{
    std::string text = fmt::format("{} games in {:.1f} s, {} nodes/s", standings.games, standings.time.count(),
                                   abbreviate(per_second(standings.nodes, standings.time)));
    if (standings.tallies.size() == 1) {
        const games::Elo elo = estimate_elo(standings.tallies.front());
        text += fmt::format(": {:+.1f} Elo ({:+.1f} to {:+.1f})", elo.estimate, elo.low, elo.high);
    }
    return text;
}

/// Prints a row of the table, and returns the same for JSON.
Json report_match(const Output& output, const std::string& name, const Tally& tally,
                  const std::optional<games::Sprt>& sprt)
{
    const games::Elo elo = estimate_elo(tally);
    const auto [losses, draws, wins] = tally.games;
    Json match = {{"name", name},           {"pairs", tally.pairs()}, {"wins", wins},
                  {"draws", draws},         {"losses", losses},       {"pentanomial", tally.pentanomial},
                  {"score", tally.score()}, {"elo", elo.estimate},    {"elo_low", elo.low},
                  {"elo_high", elo.high}};
    std::string test;
    if (sprt) {
        const double ratio = sprt->log_likelihood_ratio(tally);
        const std::string verdict = verdict_names.at(static_cast<std::size_t>(sprt->verdict(tally)));
        match["sprt"] = {{"elo0", sprt->elo0}, {"elo1", sprt->elo1}, {"llr", ratio}, {"verdict", verdict}};
        test = fmt::format(" (LLR {:+.2f}: {})", ratio, verdict);
    }
    output.line("{:>+7.1f} {:>19} {:>6.1f}% {:>7} {:>20}  {}{}", elo.estimate,
                fmt::format("{:+.1f} to {:+.1f}", elo.low, elo.high), 100 * tally.score(), tally.pairs(),
                fmt::format("{}-{}-{}", wins, draws, losses), name, test);
    return match;
}

class Arena : public Subcommand {
public:
    void declare(Flags& flags) override
    {
        flags.add_text("--first", "SETTINGS", first_,
                       "NAME=VALUE,... for one side: network, checkout, search, workers, teams, hash, nodes, move-time "
                       "or a tunable");
        flags.add_text("--second", "SETTINGS", second_, "The same for the second side");
        flags.add_text("--variants", "SETTINGS;...", variants_, "Play each of these changes to the first side");
        flags.add_switch("--ablate", ablate_, "Add a variant for each switch, with that switch turned over");
        flags.add_switch("--list", list_, "List the tunables and exit");
        add_limit(flags, "--pairs", match_.pairs, "Of games, for each variant (default: 1000, or no limit)");
        add_limit(flags, "--time", match_.time, "Start no pair after this time");
        flags.add("--sprt", "ELO0,ELO1", "Stop when one of these gains is clearly the likelier",
                  [this](const std::string& text) { sprt_ = parse_sprt(text); });
        flags.add_text("--pgn", "FILE", pgn_, "Add the games to this PGN file");
        match_.declare(flags);
    }

    ExitCode run(const CommonOptions& options) override
    {
        const Output output(options.json);
        if (list_) {
            list_tunables(output);
            return ExitCode::success;
        }
        const std::vector<std::string> variants = list_variants();
        const games::Openings openings = match_.openings(pgn_);
        std::optional<games::GamesWriter> pgn;
        format_named_by(pgn_, std::array<std::string_view, 1>{"pgn"});
        if (!pgn_.empty())
            pgn.emplace(pgn_, games::GamesWriter::Kind::pgn);
        const ArenaPlan plan = make_plan(variants, openings);
        const Standings standings = play(match_.runner(options.device), plan, openings, variants, pgn);
        report(output, standings, variants);
        return ExitCode::success;
    }

private:
    [[nodiscard]] games::Side first_side() const { return with_settings(match_.side, first_, device::tunables()); }
    [[nodiscard]] std::string second_name() const { return second_.empty() ? "second" : second_; }

    [[nodiscard]] std::string first_name(const std::string& variant) const
    {
        if (!variant.empty())
            return variant;
        return first_.empty() ? "first" : first_;
    }

    /// The changes to the first side for each match. A plain match has one, which is empty.
    [[nodiscard]] std::vector<std::string> list_variants() const
    {
        std::vector<std::string> variants = split_list(variants_, ';');
        const games::Tunables tunables = device::tunables();
        const std::vector<int> values = games::full_tuning(first_side().player, tunables);
        for (std::size_t i = 0; i < tunables.size(); ++i)
            if (ablate_ && games::is_switch(tunables[i]))
                variants.push_back(fmt::format("{}={}", tunables[i].name, 1 - values[i]));
        if (ablate_ && std::ranges::none_of(tunables, games::is_switch))
            throw std::invalid_argument("--ablate needs a switch, and this program has none");
        if (variants.empty())
            variants.emplace_back();
        return variants;
    }

    [[nodiscard]] ArenaPlan make_plan(const std::vector<std::string>& variants, const games::Openings& openings) const
    {
        ArenaPlan plan;
        games::Roster roster;
        for (const std::string& variant : variants)
            plan.challengers.push_back(roster.enrol(with_settings(first_side(), variant, device::tunables())));
        plan.base = roster.enrol(with_settings(match_.side, second_, device::tunables()));
        plan.setup = roster.setup();
        plan.setup.concurrency = match_.concurrency;
        plan.time = match_.time;
        plan.sprt = sprt_;
        plan.pairs = match_.pairs || match_.time || sprt_ ? match_.pairs : default_pairs;

        // A second pass through the book would repeat the same games, and count them as fresh evidence.
        const bool is_repeatable = plan.setup.team_size == 1 && plan.setup.time_per_move.count() == 0;
        if (const auto size = openings.size(); size && is_repeatable) {
            if (match_.pairs > size)
                remark(fmt::format("playing only {} pairs: after that the book's games would repeat", *size));
            plan.pairs = std::min(*size, plan.pairs.value_or(*size));
        }
        return plan;
    }

    [[nodiscard]] Standings play(const games::GameRunner& runner, const ArenaPlan& plan,
                                 const games::Openings& openings, const std::vector<std::string>& variants,
                                 std::optional<games::GamesWriter>& pgn) const
    {
        const Interrupt interrupt;
        ProgressLine progress;
        const auto counted = [&](const Standings& standings, std::size_t variant, const games::PlayedPair& pair) {
            if (pgn)
                pgn->append(
                    transcribe(pair, standings.tallies[variant].pairs(), first_name(variants[variant]), second_name()));
            progress.update([&] { return describe(standings); });
            return !interrupt.requested();
        };
        return run_arena(interruptible(runner, interrupt), plan, openings, counted);
    }

    void report(const Output& output, const Standings& standings, const std::vector<std::string>& variants) const
    {
        output.line("{:>7} {:>19} {:>7} {:>7} {:>20}  Against {}", "Elo", "95% interval", "Score", "Pairs",
                    "Won-drawn-lost", second_name());
        Json matches = Json::array();
        for (std::size_t i = 0; i < variants.size(); ++i)
            matches.push_back(report_match(output, first_name(variants[i]), standings.tallies[i], sprt_));
        output.line("{}", describe(standings));
        output.json({{"opponent", second_name()},
                     {"matches", matches},
                     {"games", standings.games},
                     {"nodes", standings.nodes},
                     {"seconds", standings.time.count()},
                     {"nps", std::llround(per_second(standings.nodes, standings.time))}});
    }

    std::string first_;
    std::string second_;
    std::string variants_;
    std::string pgn_;
    bool ablate_ = false;
    bool list_ = false;
    std::optional<games::Sprt> sprt_;
    MatchOptions match_;
};

} // namespace

std::unique_ptr<Subcommand> make_arena()
{
    return std::make_unique<Arena>();
}

} // namespace zugwarp::cli
