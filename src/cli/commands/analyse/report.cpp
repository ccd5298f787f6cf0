// zugwarp report: the web page and the puzzles of games that are annotated already.
#include "analysis/pipeline.hpp"
#include "cli/commands/analyse/outputs.hpp"
#include "cli/commands/subcommand.hpp"
#include "cli/flags/inputs.hpp"
#include "cli/terminal/interrupt.hpp"
#include "cli/terminal/output.hpp"
#include "cli/terminal/progress.hpp"

#include <nlohmann/json.hpp>

namespace zugwarp::cli {
namespace {

constexpr auto settings = "network=none";

class Report : public Subcommand {
public:
    void declare(Flags& flags) override
    {
        flags.add_list("INPUT", inputs_, "PGN files with [%eval] comments, or - for standard input");
        flags_.declare(flags, "Write the web page here; - is standard output");
    }

    ExitCode run(const CommonOptions& options) override
    {
        std::vector<formats::Source> sources = checked_sources(options.json);
        std::vector<WantedOutput> wanted;
        for (const std::string& path : flags_.outputs)
            wanted.push_back({path, "html"});
        const analysis::PageSetup page{title_of(sources), "from the games' own annotations", flags_.player, true};
        Outputs outputs(wanted, flags_, {settings, 1, page}, sources, {});
        analysis::Input input(std::make_unique<formats::Reader>(sources, flags_.encoding));
        outputs.look_for_player(sources, input);

        ProgressLine progress;
        const auto take_note = [&](const std::string& note) {
            progress.clear();
            remark(note);
        };
        analysis::Totals totals = outputs.resume(input, take_note);
        std::vector<analysis::Sink> sinks = outputs.open(print_text);
        const Interrupt interrupt;
        const auto goes_on = [&](const analysis::Flow&) {
            progress.update([&] { return abbreviate(static_cast<double>(totals.records)) + " games"; });
            return !interrupt.requested();
        };
        const bool is_complete = analysis::retell(input, sinks, {take_note, goes_on}, totals);
        progress.clear();

        remark_on_scores(totals, is_complete);
        const bool has_player = outputs.finish(is_complete, totals);
        Output(options.json)
            .json({{"complete", is_complete},
                   {"records", totals.records},
                   {"bad_records", totals.bad_records},
                   {"unscored", totals.unscored}});
        if (!is_complete)
            return interrupt.is_termination() ? ExitCode::terminated : ExitCode::interrupted;
        return totals.bad_records + totals.failures > 0 || !has_player ? ExitCode::bad_input : ExitCode::success;
    }

private:
    [[nodiscard]] std::vector<formats::Source> checked_sources(bool json) const
    {
        if (inputs_.empty())
            throw std::invalid_argument(
                "name the annotated games, as in: zugwarp report games.pgn --output games.html");
        if (flags_.outputs.empty() && flags_.puzzles.empty())
            throw std::invalid_argument("add --output FILE.html, or --puzzles FILE.pgn");
        if (json && (flags_.puzzles == "-" || std::ranges::count(flags_.outputs, "-") != 0))
            throw std::invalid_argument("with --json, the outputs need files");
        std::vector<formats::Source> sources;
        std::ranges::transform(inputs_, std::back_inserter(sources), file_source);
        return sources;
    }

    /// Games of which none has a score are a failure.
    static void remark_on_scores(analysis::Totals& totals, bool is_complete)
    {
        if (is_complete && totals.unscored > 0 && totals.unscored == totals.records) {
            remark(
                "no game has [%eval] comments: `zugwarp analyse` writes them, and so does Lichess for analysed games");
            ++totals.failures;
        } else if (totals.unscored > 0) {
            remark(fmt::format("{} of {} games have no [%eval] comments, and so no verdicts", totals.unscored,
                               totals.records));
        }
    }

    std::vector<std::string> inputs_;
    OutputFlags flags_;
};

} // namespace

std::unique_ptr<Subcommand> make_report()
{
    return std::make_unique<Report>();
}

} // namespace zugwarp::cli
