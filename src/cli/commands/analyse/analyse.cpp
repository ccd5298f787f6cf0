// zugwarp analyse. For one position: a board, the best line as the search deepens, and the best move.
#include "analysis/output/json.hpp"
#include "chess/diagram.hpp"
#include "chess/fen.hpp"
#include "chess/notation.hpp"
#include "cli/commands/analyse/analyse_file.hpp"
#include "cli/commands/analyse/inbox.hpp"
#include "cli/commands/subcommand.hpp"
#include "cli/flags/hardware.hpp"
#include "cli/flags/inputs.hpp"
#include "cli/ranks.hpp"
#include "cli/terminal/chess_text.hpp"
#include "cli/terminal/interrupt.hpp"
#include "cli/terminal/platform.hpp"
#include "zugwarp/engine.hpp"

#include <fmt/ranges.h>

namespace zugwarp::cli {
namespace {

using namespace std::chrono_literals;

constexpr auto default_time = 3s;
constexpr auto interrupt_poll = 10ms;

/// Shows a search's reports as they come, and gathers the same into a JSON object.
class Transcript {
public:
    Transcript(const chess::Position& position, unsigned lines, const Output& output, Json& json)
        : position_(position), set_size_(std::min<std::size_t>(lines, position.legal_moves().size())), output_(output),
          json_(json)
    {
    }

    void operator()(const Message& message) const
    {
        if (message.severity == Message::Severity::error)
            throw std::runtime_error(message.text);
        remark(message.text);
    }

    void operator()(const DeviceReport& report)
    {
        output_.line("Lane build: {}, workers: {}, hash: {} MiB", report.lanes, report.workers, report.hash_mib);
        if (report.place == 0)
            json_.update({{"lanes", report.lanes}, {"workers", report.workers}, {"hash_mib", report.hash_mib}});
    }

    void operator()(const std::vector<DeviceShare>& shares)
    {
        for (const auto& [rank, index, name, workers, nodes] : shares)
            json_["devices"].push_back(
                {{"index", index}, {"name", name}, {"rank", rank}, {"workers", workers}, {"nodes", nodes}});
    }

    void operator()(const Progress& progress)
    {
        if (progress.multipv <= 1)
            end_set();
        coming_.push_back(progress);
        if (coming_.size() == set_size_)
            end_set();
    }

    void operator()(const BestMove& best)
    {
        if (!best.move)
            throw std::runtime_error("the search ended without a move");
        end_set();
        const std::vector move{chess::parse_uci(position_, *best.move)};
        json_["best_move"] = *best.move;
        json_["best_move_san"] = san_line(position_, move).front();
        if (last_.empty()) {
            output_.line("\nBest move: {} (the search ended before it had a score)", numbered_line(position_, move));
        } else {
            const Progress& first = last_.front();
            json_.update(as_json(first));
            for (const Progress& line : last_)
                if (line.multipv > 0)
                    json_["lines"].push_back(as_json(line));
            output_.line("\nBest move: {} ({}, depth {}, {} nodes a second)", numbered_line(position_, move),
                         score_text(first), first.depth, abbreviate(static_cast<double>(first.nodes_per_second)));
        }
        is_complete_ = true;
    }

    [[nodiscard]] bool is_complete() const { return is_complete_; }

private:
    /// A set of lines is shown whole if any of them has changed.
    void end_set()
    {
        if (coming_.empty())
            return;
        const bool is_news = !std::ranges::equal(coming_, last_, [](const Progress& a, const Progress& b) {
            return a.depth == b.depth && a.score == b.score && a.pv == b.pv;
        });
        if (last_.empty())
            output_.line("\n{:>5} {:>8} {:>8} {:>6}  {}", "Depth", "Score", "Time", "Nodes",
                         "Line (scores are White's)");
        const bool follows_set = last_.size() > 1;
        last_ = std::exchange(coming_, {});
        if (!is_news)
            return;
        if (follows_set)
            output_.line("");
        for (const Progress& line : last_) {
            output_.line("{:>5} {:>8} {:>7.2f}s {:>6}  {}", line.depth, score_text(line), Seconds(line.time).count(),
                         abbreviate(static_cast<double>(line.nodes)),
                         numbered_line(position_, chess::parse_uci_line(position_, line.pv)));
            json_["history"].push_back(as_json(line));
        }
    }

    [[nodiscard]] std::string score_text(const Progress& line) const
    {
        return score_for_white(line.score, position_.side_to_move());
    }

    [[nodiscard]] Json as_json(const Progress& line) const
    {
        Json json = {{"depth", line.depth},
                     {"seldepth", line.seldepth},
                     {"score", analysis::to_json(line.score)},
                     {"nodes", line.nodes},
                     {"nps", line.nodes_per_second},
                     {"time_ms", line.time.count()},
                     {"pv", line.pv},
                     {"pv_san", san_line(position_, chess::parse_uci_line(position_, line.pv))}};
        if (line.multipv > 0)
            json["multipv"] = line.multipv;
        return json;
    }

    const chess::Position& position_;
    std::size_t set_size_;
    const Output& output_;
    Json& json_;
    std::vector<Progress> coming_;
    std::vector<Progress> last_;
    bool is_complete_ = false;
};

class Analyse : public Subcommand {
public:
    void declare(Flags& flags) override
    {
        flags.add_list(
            "INPUT", inputs_,
            "A FEN in quotes; files of games or positions; or - for standard input (default: the start position)");
        search_.declare(flags);
        files_.declare(flags);
    }

    [[nodiscard]] Sharing sharing() const override { return files_.shard ? Sharing::none : Sharing::all_ranks; }

    ExitCode run(const CommonOptions& options) override
    {
        // Only rank 0 need see the inputs, so it tells the others what they are.
        const bool is_file = files_.any() || inputs_.size() > 1 || names_file(inputs_.front());
        if (options.ranks != nullptr ? options.ranks->broadcast(is_file) : is_file)
            return analyse_file(inputs_, search_, files_, options);
        if (options.ranks != nullptr && options.ranks->rank() != 0)
            return serve_search(options, search_.network_file, search_.syzygy);

        const Output output(options.json);
        const chess::Position position = read_position(inputs_.front());
        output.line("{}\n\n{}\n{} to move\n", chess::draw_board(position), chess::to_fen(position),
                    colour_name(position.side_to_move()));

        Json json = {{"fen", chess::to_fen(position)}, {"outcome", nullptr}, {"best_move", nullptr}};
        if (const auto outcome = chess::Game(position).outcome()) {
            output.line("The game is over. {}", describe(*outcome, position.side_to_move()));
            json["outcome"] = analysis::name_of(*outcome);
        } else {
            const std::vector<ListedDevice> devices = chosen_devices(options.device);
            std::vector<std::size_t> indices;
            for (const ListedDevice& listed : devices) {
                output.line("{}", heading(listed));
                indices.push_back(listed.index);
            }
            json["device"] = identity(devices.front());
            search(position, options.ranks, fmt::to_string(fmt::join(indices, ",")),
                   Transcript(position, search_.lines, output, json));
        }
        output.json(json);
        return ExitCode::success;
    }

private:
    [[nodiscard]] Limits limits() const
    {
        Limits limits;
        if (search_.depth > 0)
            limits.depth = search_.depth;
        if (search_.nodes > 0)
            limits.nodes = search_.nodes;
        if (search_.time > 0s)
            limits.move_time = std::chrono::round<std::chrono::milliseconds>(search_.time);
        else if (!limits.depth && !limits.nodes)
            limits.move_time = default_time;
        return limits;
    }

    void search(const chess::Position& position, cluster::Ranks* ranks, const std::string& devices,
                Transcript transcript) const
    {
        Inbox inbox;
        Engine engine(inbox.listener(), own_program(), ranks);
        engine.set_option("Device", devices);
        engine.set_option("Workers", std::to_string(search_.workers_per_position.value_or(search_.workers)));
        engine.set_option("Search", to_string(search_.method));
        engine.set_option("MultiPV", std::to_string(search_.lines));
        engine.set_option("Threads", "0");
        engine.set_option("Hash", std::to_string(search_.hash_mib));
        engine.set_option("EvalFile", search_.network_file);
        engine.set_option("SyzygyPath", search_.syzygy);
        engine.set_option("Move Overhead", "0");
        engine.set_option("UCI_Chess960", chess::has_chess960_castling(position) ? "true" : "false");
        engine.set_position(chess::to_fen(position));
        engine.wait_until_ready();

        // Until here there is no move to report, so Ctrl-C may simply end the program.
        const Interrupt interrupt;
        engine.search(limits());
        while (!transcript.is_complete()) {
            if (interrupt.requested())
                engine.stop();
            for (const Inbox::Report& report : inbox.take(interrupt_poll))
                std::visit(transcript, report);
        }
    }

    std::vector<std::string> inputs_{std::string(start_fen)};
    SearchFlags search_;
    FileFlags files_;
};

} // namespace

std::unique_ptr<Subcommand> make_analyse()
{
    return std::make_unique<Analyse>();
}

} // namespace zugwarp::cli
