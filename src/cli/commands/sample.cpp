// zugwarp sample: positions for a teacher to label, on standard output.
#include "cli/commands/subcommand.hpp"
#include "cli/flags/inputs.hpp"
#include "cli/flags/play.hpp"
#include "games/selfplay/sampling.hpp"
#include "io/system/standard_streams.hpp"
#include "nnue/default_network.hpp"

namespace zugwarp::cli {
namespace {

class Sample : public Subcommand {
public:
    void declare(Flags& flags) override
    {
        flags.add_text("--network", "FILE", network_, "The network that plays (default: the built-in one)");
        flags.add_text("--book", "FILE", book_, "Openings for most of the games (default: random plies)");
        add_encoding_flag(flags, encoding_);
        flags.add_count("--nodes", nodes_, "The most for a move (default: 120)", 1, 100'000'000);
        flags.add_count("--percentage", percentage_, "Of the most relevant positions, to take (default: 100)", 1, 100);
        add_limit(flags, "--positions", positions_, "Stop after this many (default: when the reader does)");
        play_.declare(flags);
    }

    ExitCode run(const CommonOptions& options) override
    {
        if (options.json)
            throw std::invalid_argument("samples are binary, and have no JSON form");
        const games::SamplingPlan plan{.network = nnue::chosen_network(network_),
                                       .nodes_per_move = nodes_,
                                       .percentage = percentage_,
                                       .seed = play_.seed,
                                       .concurrency = play_.concurrency,
                                       .book = book_.empty()
                                                   ? std::vector<chess::Position>()
                                                   : read_book(book_, encoding_, io::standard_output_path().string())};
        std::uint64_t left = positions_.value_or(UINT64_MAX);
        run_sampling(play_.runner(options.device), plan, [&](std::span<const shared::Sample> samples) {
            samples = samples.first(std::min<std::uint64_t>(samples.size(), left));
            print_text({reinterpret_cast<const char*>(samples.data()), samples.size_bytes()});
            left -= samples.size();
            return left != 0;
        });
        return ExitCode::success;
    }

private:
    std::string network_;
    std::string book_;
    std::string encoding_;
    std::uint32_t nodes_ = 120;
    unsigned percentage_ = 100;
    std::optional<std::uint64_t> positions_;
    PlayOptions play_;
};

} // namespace

std::unique_ptr<Subcommand> make_sample()
{
    return std::make_unique<Sample>();
}

} // namespace zugwarp::cli
