// zugwarp selfplay: games for the trainer.
#include "games/selfplay/selfplay.hpp"
#include "cli/commands/subcommand.hpp"
#include "cli/flags/destination.hpp"
#include "cli/flags/play.hpp"
#include "cli/flags/tablebases.hpp"
#include "cli/ranks.hpp"
#include "cli/terminal/interrupt.hpp"
#include "cli/terminal/progress.hpp"
#include "games/selfplay/ranks.hpp"
#include "io/text.hpp"
#include "nnue/default_network.hpp"

#include <nlohmann/json.hpp>

#include <cmath>

namespace zugwarp::cli {
namespace {

using games::SelfplayTotals;

std::string describe(const SelfplayTotals& totals)
{
    return fmt::format("{} games, {} positions in {:.1f} s: {} positions/s, {} nodes/s", totals.games,
                       abbreviate(static_cast<double>(totals.positions)), totals.time.count(),
                       abbreviate(per_second(totals.positions, totals.time)),
                       abbreviate(per_second(totals.nodes, totals.time)));
}

class Selfplay : public Subcommand {
public:
    void declare(Flags& flags) override
    {
        flags.add_text("--output", "FILE", output_, "The .zgames or .pgn file to create or add to (required)");
        flags.add_text("--network", "FILE", network_, "The network that plays (default: the built-in one)");
        flags.add_count("--nodes", nodes_, "A move (default: 5000)", 1, 1'000'000'000);
        add_limit(flags, "--games", games_, "Stop after this many games");
        add_limit(flags, "--time", time_, "Stop after this time (default: at Ctrl-C)");
        add_shard_flag(flags, shard_, "Play only every Nth game, from the Kth");
        add_syzygy_flag(flags, play_.syzygy);
        play_.declare(flags);
    }

    [[nodiscard]] Sharing sharing() const override { return shard_ ? Sharing::none : Sharing::all_ranks; }

    ExitCode run(const CommonOptions& options) override
    {
        if (output_.empty())
            throw std::invalid_argument("--output is required: the file to write the games to");
        if (options.ranks != nullptr)
            expect_same_knowledge(*options.ranks, network_, *open_tablebases(play_.syzygy));
        if (options.ranks != nullptr && options.ranks->rank() != 0) {
            games::serve_selfplay(*options.ranks, games::joined(own_runners(options)), make_plan());
            return ExitCode::success;
        }
        using Kind = games::GamesWriter::Kind;
        const bool is_pgn = io::lower_case(std::filesystem::path(output_).extension().string()) == ".pgn";
        games::GamesWriter writer(output_, is_pgn ? Kind::pgn : Kind::blocks);
        format_named_by(output_, std::array<std::string_view, 2>{"zgames", "pgn"});
        const games::SelfplayPlan plan = make_plan();
        std::vector<games::GameRunner> runners = own_runners(options);
        if (options.ranks != nullptr)
            runners.push_back(games::other_ranks(*options.ranks, writer.earlier_games()));
        const SelfplayTotals totals = play(games::joined(std::move(runners)), plan, writer);
        report(Output(options.json), totals, writer.earlier_games() + totals.games);
        return ExitCode::success;
    }

private:
    [[nodiscard]] games::SelfplayPlan make_plan() const
    {
        return {.network = nnue::chosen_network(network_),
                .nodes_per_move = nodes_,
                .games = games_,
                .time = time_,
                .seed = play_.seed,
                .concurrency = play_.concurrency,
                .shard = shard_.value_or(device::Shard{})};
    }

    [[nodiscard]] std::vector<games::GameRunner> own_runners(const CommonOptions& options) const
    {
        std::vector<games::GameRunner> runners;
        for (const ListedDevice& listed : chosen_devices(options.device))
            runners.push_back(play_.runner(listed.info));
        return runners;
    }

    static SelfplayTotals play(const games::GameRunner& runner, const games::SelfplayPlan& plan,
                               games::GamesWriter& writer)
    {
        const Interrupt interrupt;
        ProgressLine progress;
        return run_selfplay(interruptible(runner, interrupt), plan, writer, [&](const SelfplayTotals& totals) {
            progress.update([&] { return describe(totals); });
            return !interrupt.requested();
        });
    }

    void report(const Output& output, const SelfplayTotals& totals, std::uint64_t games_in_file) const
    {
        const auto [black_wins, draws, white_wins] = totals.results;
        output.line("{}", describe(totals));
        output.line("White won {}, Black won {}, {} drawn; {} quiet positions", white_wins, black_wins, draws,
                    abbreviate(static_cast<double>(totals.quiet_positions)));
        output.line("{} holds {} games", output_, games_in_file);
        output.json({{"games", totals.games},
                     {"positions", totals.positions},
                     {"quiet_positions", totals.quiet_positions},
                     {"nodes", totals.nodes},
                     {"seconds", totals.time.count()},
                     {"positions_per_second", std::llround(per_second(totals.positions, totals.time))},
                     {"nps", std::llround(per_second(totals.nodes, totals.time))},
                     {"white_wins", white_wins},
                     {"draws", draws},
                     {"black_wins", black_wins},
                     {"games_in_file", games_in_file}});
    }

    std::string output_;
    std::string network_;
    std::uint32_t nodes_ = 5000;
    std::optional<std::uint64_t> games_;
    std::optional<Seconds> time_;
    std::optional<device::Shard> shard_;
    PlayOptions play_;
};

} // namespace

std::unique_ptr<Subcommand> make_selfplay()
{
    return std::make_unique<Selfplay>();
}

} // namespace zugwarp::cli
