// zugwarp tune: search parameters tuned by games.
#include "cli/interrupt.hpp"
#include "cli/play.hpp"
#include "cli/progress.hpp"
#include "cli/subcommand.hpp"
#include "device/default_network.hpp"
#include "training/spsa.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <cmath>
#include <sstream>
#include <utility>

namespace zugwarp::cli {
namespace {

using training::Tuning;
using training::TuningPlan;

double parse_rate(const std::string& text)
{
    double rate = 0;
    std::istringstream stream(text);
    if (!(stream >> rate) || !stream.eof() || rate <= 0 || rate > 1)
        throw std::invalid_argument(fmt::format("'{}' is not a number above 0 and at most 1", text));
    return rate;
}

/// The named tunables, or else all but the switches.
std::vector<std::size_t> choose_tunables(training::Tunables tunables, const std::string& names)
{
    std::vector<std::size_t> named;
    for (const std::string& name : split_list(names, ','))
        named.push_back(training::find_tunable(tunables, name));
    std::vector<std::size_t> chosen;
    for (std::size_t i = 0; i < tunables.size(); ++i)
        if (named.empty() ? !training::is_switch(tunables[i]) : std::ranges::count(named, i) > 0)
            chosen.push_back(i);
    return chosen;
}

std::string describe(const Tuning& tuning)
{
    return fmt::format("{} pairs in {:.1f} s", tuning.pairs, tuning.time.count());
}

void report(const Output& output, const TuningPlan& plan, const Tuning& tuning)
{
    std::vector<int> values = training::full_tuning(plan.player, plan.tunables);
    Json list = Json::array();
    output.line("{:<32} {:>7} {:>10} {:>12}  {}", "Name", "Start", "Tuned", "Steps moved", "Elo of higher over lower");
    for (std::size_t i = 0; i < plan.chosen.size(); ++i) {
        const device::Tunable& tunable = plan.tunables[plan.chosen[i]];
        const double tuned = tuning.values[i];
        const int start = std::exchange(values[plan.chosen[i]], static_cast<int>(std::lround(tuned)));
        const auto elo = training::estimate_elo(tuning.raised[i]);
        output.line("{:<32} {:>7} {:>10.2f} {:>+12.2f}  {:>+6.1f} ({:+.1f} to {:+.1f})", tunable.name, start, tuned,
                    (tuned - start) / std::max(tunable.step, 1), elo.estimate, elo.low, elo.high);
        list.push_back({{"name", tunable.name},
                        {"start", start},
                        {"tuned", tuned},
                        {"elo", elo.estimate},
                        {"elo_low", elo.low},
                        {"elo_high", elo.high}});
    }

    std::string settings;
    for (std::size_t i = 0; i < values.size(); ++i)
        if (values[i] != plan.tunables[i].value)
            settings += fmt::format("{}{}={}", settings.empty() ? "" : ",", plan.tunables[i].name, values[i]);
    output.line("{}. To test the result:\nzugwarp arena --first '{}'", describe(tuning), settings);
    output.json(
        {{"tunables", list}, {"settings", settings}, {"pairs", tuning.pairs}, {"seconds", tuning.time.count()}});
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
        match_.declare(flags);
    }

    ExitCode run(const CommonOptions& options) override
    {
        const TuningPlan plan = make_plan();
        report(Output(options.json), plan, play(match_.venue(options.device), plan));
        return ExitCode::success;
    }

private:
    [[nodiscard]] TuningPlan make_plan() const
    {
        if (!match_.pairs && !match_.time)
            throw std::invalid_argument("--pairs or --time is required: the schedule must know its length");
        TuningPlan plan;
        training::Roster roster(device::default_network());
        plan.tunables = device::tunables();
        plan.chosen = choose_tunables(plan.tunables, only_);
        plan.player = roster.enrol(with_settings(match_.side, start_, plan.tunables));
        plan.setup = roster.setup();
        plan.setup.concurrency = match_.concurrency;
        plan.pairs = match_.pairs;
        plan.time = match_.time;
        plan.rate = rate_.value_or(plan.rate);
        plan.seed = match_.seed;
        return plan;
    }

    [[nodiscard]] Tuning play(const training::Venue& venue, const TuningPlan& plan) const
    {
        const Interrupt interrupt;
        ProgressLine progress;
        return run_spsa(interruptible(venue, interrupt), plan, match_.openings(), [&](const Tuning& tuning) {
            progress.update([&] { return describe(tuning); });
            return !interrupt.requested();
        });
    }

    std::string only_;
    std::string start_;
    std::optional<double> rate_;
    MatchOptions match_;
};

} // namespace

std::unique_ptr<Subcommand> make_tune()
{
    return std::make_unique<Tune>();
}

} // namespace zugwarp::cli
