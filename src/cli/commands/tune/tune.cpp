// zugwarp tune: search parameters tuned by games.
#include "chess/fen.hpp"
#include "cli/commands/subcommand.hpp"
#include "cli/commands/tune/tuning_file.hpp"
#include "cli/flags/play.hpp"
#include "cli/terminal/interrupt.hpp"
#include "cli/terminal/progress.hpp"
#include "io/crc32.hpp"
#include "io/numbers.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>

namespace zugwarp::cli {
namespace {

using games::Tuning;
using games::TuningPlan;

constexpr Seconds save_interval{5};

double parse_rate(const std::string& text)
{
    if (const auto rate = io::parse_number(text, 0.0, 1.0); rate > 0.0)
        return *rate;
    throw std::invalid_argument(fmt::format("'{}' is not a number above 0 and at most 1", text));
}

/// The named tunables, or else all but the switches.
std::vector<std::size_t> choose_tunables(games::Tunables tunables, const std::string& names)
{
    std::vector<std::size_t> named;
    for (const std::string& name : split_list(names, ','))
        named.push_back(games::find_tunable(tunables, name));
    std::vector<std::size_t> chosen;
    for (std::size_t i = 0; i < tunables.size(); ++i)
        if (named.empty() ? !games::is_switch(tunables[i]) : std::ranges::count(named, i) > 0)
            chosen.push_back(i);
    return chosen;
}

std::string describe(const Tuning& tuning)
{
    return fmt::format("{} pairs in {:.1f} s", tuning.pairs, tuning.time.count());
}

void report(const Output& output, const TuningPlan& plan, const Tuning& tuning, const Json& result)
{
    output.line("{:<32} {:>7} {:>10} {:>12}  {}", "Name", "Start", "Tuned", "Steps moved", "Elo of higher over lower");
    for (std::size_t i = 0; i < plan.chosen.size(); ++i) {
        const device::Tunable& tunable = plan.tunables[plan.chosen[i]];
        const double tuned = tuning.values[i];
        const int start = result["tunables"][i]["start"];
        const auto elo = games::estimate_elo(tuning.raised[i]);
        output.line("{:<32} {:>7} {:>10.2f} {:>+12.2f}  {:>+6.1f} ({:+.1f} to {:+.1f})", tunable.name, start, tuned,
                    (tuned - start) / std::max(tunable.step, 1), elo.estimate, elo.low, elo.high);
    }
    output.line("{}. To test the result:\nzugwarp arena --first '{}'", describe(tuning),
                result["settings"].get<std::string>());
    output.json(result);
}

/// Tells one book from another, or from none.
std::string fingerprint(const games::Openings& openings)
{
    std::uint32_t checksum = 0;
    for (std::uint64_t index = 0; index < openings.size().value_or(0); ++index) {
        const std::string fen = chess::to_fen(openings[index].start);
        checksum = io::crc32(std::as_bytes(std::span(fen)), checksum);
    }
    return openings.size() ? fmt::format("{:08x}", checksum) : "none";
}

class Tune : public Subcommand {
public:
    void declare(Flags& flags) override
    {
        add_limit(flags, "--pairs", match_.pairs, "Tune for this many pairs of games");
        add_limit(flags, "--time", match_.time, "Tune for this time");
        flags.add_text("--only", "NAME,...", only_,
                       "The tunables to move and switches to measure (default: all but the switches)");
        flags.add_text("--start", "SETTINGS", start_, "NAME=VALUE,... in place of the defaults");
        flags.add("--rate", "STEPS", "How far a value moves for each net win, at the end (default: 0.002)",
                  [this](const std::string& text) { rate_ = parse_rate(text); });
        flags.add_text("--output", "FILE", output_, "Keep the result in this JSON file as it grows");
        consent_.declare(flags, "Go on from the result in the output");
        match_.declare(flags);
    }

    ExitCode run(const CommonOptions& options) override
    {
        if (consent_.resumes && output_.empty())
            throw std::invalid_argument("--resume needs --output: the file to go on with");
        TuningPlan plan = make_plan();
        const games::Openings openings = match_.openings(output_);
        const Json conditions = conditions_of(plan, openings);
        std::optional<TuningFile> file;
        if (!output_.empty()) {
            refuse_input(output_, first_side().network);
            format_named_by(output_, std::array<std::string_view, 1>{"json"});
            plan.earlier = file.emplace(output_, consent_, conditions).earlier();
        }

        Stopwatch since_save;
        const Tuning tuning = play(match_.runner(options.device), plan, openings, [&](const Tuning& so_far) {
            if (file && file->is_own() && since_save.elapsed() >= save_interval) {
                file->save(as_json(plan, so_far, conditions));
                since_save = {};
            }
        });
        const Json result = as_json(plan, tuning, conditions);
        const bool is_kept = !file || tuning.pairs == 0 || file->save(result);
        report(Output(options.json), plan, tuning, result);
        return is_kept ? ExitCode::success : ExitCode::failure;
    }

private:
    [[nodiscard]] games::Side first_side() const { return with_settings(match_.side, start_, device::tunables()); }

    /// The schedule's length is not among them, so a tuning can be made longer.
    [[nodiscard]] Json conditions_of(const TuningPlan& plan, const games::Openings& openings) const
    {
        const device::Player& player = plan.player;
        Json only = Json::array();
        for (const std::size_t index : plan.chosen)
            only.push_back(plan.tunables[index].name);
        Json start = Json::object();
        for (std::size_t index = 0; const int value : games::full_tuning(player, plan.tunables))
            start[std::string(plan.tunables[index++].name)] = value;
        return {{"network", network_fingerprint(first_side().network)},
                {"search", to_string(player.method)},
                {"workers", player.workers},
                {"hash", player.hash_mib},
                {"nodes", player.nodes},
                {"move-time", to_milliseconds(player.time)},
                {"rate", plan.rate},
                {"seed", plan.seed},
                {"book", fingerprint(openings)},
                {"only", only},
                {"start", start}};
    }

    [[nodiscard]] TuningPlan make_plan() const
    {
        if (!match_.pairs && !match_.time)
            throw std::invalid_argument("--pairs or --time is required: the schedule must know its length");
        TuningPlan plan;
        games::Roster roster;
        plan.tunables = device::tunables();
        plan.chosen = choose_tunables(plan.tunables, only_);
        plan.player = roster.enrol(first_side());
        plan.setup = roster.setup();
        plan.setup.concurrency = match_.concurrency;
        plan.pairs = match_.pairs;
        plan.time = match_.time;
        plan.rate = rate_.value_or(plan.rate);
        plan.seed = match_.seed;
        return plan;
    }

    static Tuning play(const games::GameRunner& runner, const TuningPlan& plan, const games::Openings& openings,
                       const std::function<void(const Tuning&)>& keep)
    {
        const Interrupt interrupt;
        ProgressLine progress;
        return run_spsa(interruptible(runner, interrupt), plan, openings, [&](const Tuning& tuning) {
            keep(tuning);
            progress.update([&] { return describe(tuning); });
            return !interrupt.requested();
        });
    }

    std::string only_;
    std::string start_;
    std::string output_;
    Consent consent_;
    std::optional<double> rate_;
    MatchOptions match_;
};

} // namespace

std::unique_ptr<Subcommand> make_tune()
{
    return std::make_unique<Tune>();
}

} // namespace zugwarp::cli
