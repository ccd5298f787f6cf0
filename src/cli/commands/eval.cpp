// zugwarp eval: what the network makes of a position, and of each one along a line or in a file.
#include "chess/fen.hpp"
#include "chess/notation.hpp"
#include "cli/commands/subcommand.hpp"
#include "cli/flags/hardware.hpp"
#include "cli/flags/inputs.hpp"
#include "cli/flags/play.hpp"
#include "cli/terminal/chess_text.hpp"
#include "device/checks/inspect.hpp"
#include "nnue/default_network.hpp"
#include "nnue/outcomes.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>

namespace zugwarp::cli {
namespace {

struct Line {
    std::vector<chess::Position> positions; ///< One before each move, and one after the last.
    std::vector<chess::Move> moves;
    bool is_chess960 = chess::has_chess960_castling(positions.front());
};

Line read_line(const chess::Position& start, std::string_view moves)
{
    Line line{{start}, {}};
    for (const std::string& text : split_list(moves, ' ')) {
        line.moves.push_back(chess::parse_uci(line.positions.back(), text));
        line.positions.push_back(line.positions.back().after(line.moves.back()));
    }
    return line;
}

/// A null move ends one line, and the next starts after it.
std::vector<Line> lines_of(const formats::Record& record)
{
    std::vector<Line> lines;
    record.visit_positions(0, record.positions(), [&](std::size_t ply, const chess::Game& game) {
        if (ply == 0 || !record.main_line.moves[ply - 1]) {
            lines.push_back({{game.position()}, {}, record.main_line.is_chess960});
        } else {
            lines.back().positions.push_back(game.position());
            lines.back().moves.push_back(*record.main_line.moves[ply - 1]);
        }
    });
    return lines;
}

/// The network's output for each position. A line longer than a worker's stack goes to the device in parts.
std::vector<int> evaluate(const device::Kernels& kernels, const Line& line)
{
    std::vector<int> scores;
    while (scores.size() < line.positions.size()) {
        const auto rest = std::span(line.moves).subspan(scores.size());
        const auto part = rest.first(std::min<std::size_t>(rest.size(), shared::MAX_PLY - 1));
        for (const shared::PositionInfo& info : device::inspect(kernels, line.positions[scores.size()], part))
            scores.push_back(info.eval);
    }
    return scores;
}

Json show(const Line& line, std::span<const int> scores, const Output& output)
{
    Json rows = Json::array();
    for (std::size_t ply = 0; ply < scores.size(); ++ply) {
        const chess::Position& position = line.positions[ply];
        const Score score{.centipawns = nnue::Outcomes(position).to_centipawns(scores[ply]), .mate = {}};
        Json row = {{"move", nullptr},
                    {"fen", chess::to_fen(position)},
                    {"cp", score.centipawns},
                    {"network_units", scores[ply]}};
        std::string label;
        if (ply > 0) {
            row["move"] = chess::to_uci(line.moves[ply - 1], line.positions[ply - 1], line.is_chess960);
            label = numbered_line(line.positions[ply - 1], std::array{line.moves[ply - 1]});
        }
        output.line("{:<14} {:>7}  {}", label, score_for_white(score, position.side_to_move()),
                    chess::to_fen(position));
        rows.push_back(std::move(row));
    }
    return rows;
}

/// Adds the rows to `rows`, unless that is null. Returns false if a record was bad, or an input gave none.
bool show_records(formats::Reader& reader, const device::Kernels& kernels, const Output& output, Json* rows)
{
    bool is_all_good = true;
    while (const std::optional<formats::Record> record = reader.next()) {
        for (const io::LineNote& note : record->notes)
            remark(record->describe(note));
        is_all_good = is_all_good && !record->is_bad() && !record->is_failure;
        for (const Line& line : lines_of(*record))
            for (Json& row : show(line, evaluate(kernels, line), output)) {
                row["record"] = record->number;
                if (rows != nullptr)
                    rows->push_back(std::move(row));
            }
    }
    return is_all_good;
}

class Eval : public Subcommand {
public:
    void declare(Flags& flags) override
    {
        flags.add_list(
            "INPUT", inputs_,
            "A FEN in quotes; files of games or positions; or - for standard input (default: the start position)");
        flags.add_text("--moves", "TEXT", moves_, "Moves to play from it, in quotes, as in \"e2e4 e7e5\"");
        flags.add_text("--network", "FILE", network_file_, "The network (default: the built-in one)");
        add_encoding_flag(flags, encoding_);
        add_lanes_flag(flags, lanes_, "Force a lane build");
    }

    ExitCode run(const CommonOptions& options) override
    {
        const Output output(options.json);
        const bool has_files = inputs_.size() > 1 || names_file(inputs_.front());
        if (has_files && !moves_.empty())
            throw std::invalid_argument("--moves goes with one FEN, and not with a file");
        formats::Reader reader(has_files ? sources_of(inputs_) : std::vector<formats::Source>(), encoding_);
        const Line line = read_line(read_position(has_files ? "startpos" : inputs_.front()), moves_);
        const nnue::Network network = read_network();
        const ListedDevice listed = one_device(options.device);
        output.line("{}\n", heading(listed));

        const device::Kernels kernels(listed.info, choose_lanes(listed.info, lanes_), {&network, 1});
        output.line("{:<14} {:>7}  {}", "Move", "Score", "Position (scores are White's)");
        Json positions = has_files ? Json::array() : show(line, evaluate(kernels, line), output);
        const bool is_all_good = show_records(reader, kernels, output, options.json ? &positions : nullptr);
        output.json({{"device", identity(listed)}, {"lanes", to_string(kernels.lanes())}, {"positions", positions}});
        return is_all_good ? ExitCode::success : ExitCode::bad_input;
    }

private:
    [[nodiscard]] nnue::Network read_network() const
    {
        try {
            return nnue::chosen_network(network_file_);
        } catch (const std::runtime_error& error) {
            throw std::invalid_argument(error.what());
        }
    }

    std::vector<std::string> inputs_{"startpos"};
    std::string encoding_;
    std::string moves_;
    std::string network_file_;
    std::optional<device::LaneBuild> lanes_;
};

} // namespace

std::unique_ptr<Subcommand> make_eval()
{
    return std::make_unique<Eval>();
}

} // namespace zugwarp::cli
