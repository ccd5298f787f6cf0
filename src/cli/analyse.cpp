// zugwarp analyse: a board, the best line as the search deepens, and the best move.
#include "chess/diagram.hpp"
#include "chess/fen.hpp"
#include "cli/chess_text.hpp"
#include "cli/hardware.hpp"
#include "cli/inbox.hpp"
#include "cli/interrupt.hpp"
#include "cli/subcommand.hpp"
#include "device/searcher.hpp"
#include "zugwarp/engine.hpp"

#include <nlohmann/json.hpp>

namespace zugwarp::cli {
namespace {

using namespace std::chrono_literals;

constexpr auto default_time = 3s;
constexpr auto interrupt_poll = 10ms;

Json to_json(const Score& score)
{
    Json json = score.mate ? Json{{"mate", *score.mate}} : Json{{"cp", score.centipawns}};
    json["bound"] = score.bound == Score::Bound::exact   ? "exact"
                    : score.bound == Score::Bound::lower ? "lower"
                                                         : "upper";
    return json;
}

/// Shows a search's reports as they come, and gathers the same into a JSON object.
class Transcript {
public:
    Transcript(const chess::Position& position, const Output& output, Json& json)
        : position_(position), output_(output), json_(json)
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
        output_.line("Lane build: {}, workers: {}, hash: {} MiB\n", report.lanes, report.workers, report.hash_mib);
        output_.line("{:>5} {:>8} {:>8} {:>6}  {}", "Depth", "Score", "Time", "Nodes", "Line (scores are White's)");
        json_.update({{"lanes", report.lanes}, {"workers", report.workers}, {"hash_mib", report.hash_mib}});
    }

    void operator()(const Progress& progress)
    {
        const bool is_news = progress.depth != last_.depth || progress.score != last_.score || progress.pv != last_.pv;
        last_ = progress;
        if (!is_news)
            return;
        output_.line("{:>5} {:>8} {:>7.2f}s {:>6}  {}", progress.depth, score_text(), Seconds(progress.time).count(),
                     abbreviate(static_cast<double>(progress.nodes)), numbered_line(position_, progress.pv));
        json_["history"].push_back(last_as_json());
    }

    void operator()(const BestMove& best)
    {
        if (!best.move)
            throw std::runtime_error("the search ended without a move");
        const std::vector move{*best.move};
        json_["best_move"] = *best.move;
        json_["best_move_san"] = san_line(position_, move).front();
        if (last_.pv.empty()) {
            output_.line("\nBest move: {} (the search ended before it had a score)", numbered_line(position_, move));
        } else {
            json_.update(last_as_json());
            output_.line("\nBest move: {} ({}, depth {}, {} nodes a second)", numbered_line(position_, move),
                         score_text(), last_.depth, abbreviate(static_cast<double>(last_.nodes_per_second)));
        }
        is_complete_ = true;
    }

    [[nodiscard]] bool is_complete() const { return is_complete_; }

private:
    [[nodiscard]] std::string score_text() const { return score_for_white(last_.score, position_.side_to_move()); }

    [[nodiscard]] Json last_as_json() const
    {
        return {{"depth", last_.depth},
                {"seldepth", last_.seldepth},
                {"score", to_json(last_.score)},
                {"nodes", last_.nodes},
                {"nps", last_.nodes_per_second},
                {"time_ms", last_.time.count()},
                {"pv", last_.pv},
                {"pv_san", san_line(position_, last_.pv)}};
    }

    const chess::Position& position_;
    const Output& output_;
    Json& json_;
    Progress last_;
    bool is_complete_ = false;
};

class Analyse : public Subcommand {
public:
    void declare(Flags& flags) override
    {
        flags.add_text("FEN", "TEXT", fen_, "The position, in quotes (default: the start position)");
        flags.add_seconds("--time", time_, "Stop after this long (default: 3, if there is no other limit)");
        flags.add_count("--depth", depth_, "Stop at this depth", 1, device::Searcher::max_depth);
        flags.add_count("--nodes", nodes_, "Stop after this many nodes, counting all workers");
        flags.add_count("--workers", workers_, "The size of the team (default: 0, the whole device)", 0,
                        device::Searcher::max_workers);
        flags.add_count("--hash", hash_mib_, "MiB for the table (default: 0, sized from the device)", 0);
        flags.add_text("--network", "FILE", network_file_, "The network (default: the built-in one)");
    }

    ExitCode run(const CommonOptions& options) override
    {
        const Output output(options.json);
        const chess::Position position = read_position(fen_);
        output.line("{}\n\n{}\n{} to move\n", chess::draw_board(position), chess::to_fen(position),
                    colour_name(position.side_to_move()));

        Json json = {{"fen", chess::to_fen(position)}, {"outcome", nullptr}, {"best_move", nullptr}};
        if (const auto outcome = chess::Game(position).outcome()) {
            const OutcomeText text = describe(*outcome, position.side_to_move());
            output.line("The game is over. {}", text.sentence);
            json["outcome"] = text.name;
        } else {
            const ListedDevice listed = one_device(options.device);
            output.line("{}", heading(listed));
            json["device"] = identity(listed);
            search(position, listed, Transcript(position, output, json));
        }
        output.json(json);
        return ExitCode::success;
    }

private:
    [[nodiscard]] Limits limits() const
    {
        Limits limits;
        if (depth_ > 0)
            limits.depth = depth_;
        if (nodes_ > 0)
            limits.nodes = nodes_;
        if (time_ > 0s)
            limits.move_time = std::chrono::round<std::chrono::milliseconds>(time_);
        else if (!limits.depth && !limits.nodes)
            limits.move_time = default_time;
        return limits;
    }

    void search(const chess::Position& position, const ListedDevice& listed, Transcript transcript) const
    {
        Inbox inbox;
        Engine engine(inbox.listener());
        engine.set_option("Device", std::to_string(listed.index));
        engine.set_option("Workers", std::to_string(workers_));
        engine.set_option("Threads", "0");
        engine.set_option("Hash", std::to_string(hash_mib_));
        engine.set_option("EvalFile", network_file_);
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

    std::string fen_{start_fen};
    Seconds time_{}; ///< Like the next two, 0 if it was not given.
    unsigned depth_ = 0;
    std::uint64_t nodes_ = 0;
    unsigned workers_ = 0;
    unsigned hash_mib_ = 0;
    std::string network_file_;
};

} // namespace

std::unique_ptr<Subcommand> make_analyse()
{
    return std::make_unique<Analyse>();
}

} // namespace zugwarp::cli
