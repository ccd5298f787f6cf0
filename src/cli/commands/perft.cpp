// zugwarp perft: counts the leaves of a position's tree of moves, or checks a file of known counts.
#include "chess/fen.hpp"
#include "chess/notation.hpp"
#include "cli/commands/subcommand.hpp"
#include "cli/flags/hardware.hpp"
#include "cli/flags/inputs.hpp"
#include "cli/terminal/chess_text.hpp"
#include "cli/terminal/interrupt.hpp"
#include "cli/terminal/progress.hpp"
#include "device/perft/bulk_perft.hpp"

#include <nlohmann/json.hpp>

#include <map>

namespace zugwarp::cli {
namespace {

using device::BulkPerft;

/// Drivers finish building kernels and finding memory at their first use, so this also keeps both out of the timing.
BulkPerft checked_counter(const opencl::DeviceInfo& info, device::LaneBuild lanes)
{
    BulkPerft counter(info, lanes);
    if (counter.count(chess::Position(), 4) != 197'281)
        throw opencl::Error(fmt::format("{} miscounts the start position: run `zugwarp selftest`", info.name));
    return counter;
}

/// Counts one tree after another into one total, with progress, until Ctrl-C.
class PerftRun {
public:
    PerftRun(const ListedDevice& listed, device::LaneBuild lanes)
        : counter_(checked_counter(listed.info, lanes)),
          report_({{"device", identity(listed)}, {"lanes", to_string(lanes)}})
    {
    }

    /// The leaves of one of `trees` trees, or nothing after Ctrl-C.
    std::optional<std::uint64_t> count(const chess::Position& position, unsigned depth, std::size_t trees)
    {
        ProgressLine line;
        const auto monitor = [&](const BulkPerft::Progress& progress) {
            line.update([&] { return describe(progress, trees); });
            return !interrupt_.requested();
        };
        const auto total = interrupt_.requested() ? std::nullopt : counter_.count(position, depth, monitor, total_);
        is_complete_ = total.has_value();
        if (!total)
            return std::nullopt;
        ++trees_done_;
        return *total - std::exchange(total_, *total);
    }

    /// Prints the total and the speed, and returns the JSON fields that every kind of run has.
    Json conclude(const Output& output)
    {
        const Seconds time = stopwatch_.elapsed();
        const double speed = static_cast<double>(total_) / std::max(time.count(), 1e-6);
        if (is_complete_)
            output.line("{} nodes in {:.3f} s, {} a second", total_, time.count(), abbreviate(speed));
        else
            remark("stopped before the end");
        report_["complete"] = is_complete_;
        report_["nodes"] = is_complete_ ? Json(total_) : Json();
        report_["nps"] = is_complete_ ? Json(static_cast<std::uint64_t>(speed)) : Json();
        report_["time_ms"] = to_milliseconds(time);
        report_["longest_launch_ms"] = to_milliseconds(counter_.longest_launch());
        return report_;
    }

    [[nodiscard]] bool is_complete() const { return is_complete_; }

private:
    [[nodiscard]] std::string describe(const BulkPerft::Progress& progress, std::size_t trees) const
    {
        const auto leaves = static_cast<double>(progress.leaves);
        return fmt::format("{:.1f}%, {} nodes, {} a second", 100 * (trees_done_ + progress.share) / trees,
                           abbreviate(leaves), abbreviate(leaves / stopwatch_.elapsed().count()));
    }

    BulkPerft counter_;
    Json report_;
    Interrupt interrupt_;
    Stopwatch stopwatch_;
    std::uint64_t total_ = 0;
    std::size_t trees_done_ = 0;
    bool is_complete_ = true;
};

Json divide(PerftRun& counter, const chess::Position& position, unsigned depth, bool chess960, const Output& output)
{
    std::map<std::string, chess::Move> moves;
    for (const chess::Move move : position.legal_moves())
        moves[chess::to_uci(move, position, chess960 || chess::has_chess960_castling(position))] = move;
    Json rows = Json::array();
    for (const auto& [name, move] : moves) {
        const auto leaves = counter.count(position.after(move), depth - 1, moves.size());
        if (!leaves)
            break;
        output.line("{}: {}", name, *leaves);
        rows.push_back({{"move", name}, {"nodes", *leaves}});
    }
    return rows;
}

struct Task {
    std::uint64_t line = 0;
    chess::Position position;
    unsigned depth = 0;
    std::optional<std::uint64_t> expected;
};

/// A file that has no count at all has each of its positions, and the last of each game, counted to `depth`.
std::vector<Task> read_suite(const std::string& path, const std::string& encoding, unsigned depth)
{
    std::vector<Task> known;
    std::vector<Task> unknown;
    std::string lack;
    read_strictly(file_source(path), encoding, [&](const formats::Record& record) {
        const std::size_t known_before = known.size();
        try {
            for (const formats::KnownCount& count :
                 record.epd() ? known_counts(*record.epd()) : std::vector<formats::KnownCount>())
                known.push_back({record.line, record.opening(), count.depth, count.leaves});
        } catch (const chess::InputError& error) {
            throw std::invalid_argument(record.describe({record.line, error.what()}));
        }
        if (known.size() == known_before) {
            if (unknown.empty())
                lack = record.describe({record.line, "there is no count, such as ';D2 400', after the position"});
            unknown.push_back({record.line, record.opening(), depth, std::nullopt});
        }
    });
    if (!unknown.empty() && (depth == 0 || !known.empty()))
        throw std::invalid_argument(known.empty() ? lack + "; give a DEPTH to count to" : lack);
    return known.empty() ? unknown : known;
}

/// Returns the JSON fields `checked`, `failures` and `counts`.
Json check_counts(PerftRun& counter, std::span<const Task> counts, const Output& output)
{
    std::size_t checked = 0;
    Json failures = Json::array();
    Json found = Json::array();
    for (const auto& [line, position, depth, expected] : counts) {
        const auto leaves = counter.count(position, depth, counts.size());
        if (!leaves)
            break;
        checked += expected ? 1 : 0;
        if (leaves == expected)
            continue;
        const std::string fen = chess::to_fen(position);
        Json& row = (expected ? failures : found)
                        .emplace_back(Json{{"line", line}, {"fen", fen}, {"depth", depth}, {"nodes", *leaves}});
        if (expected) {
            output.line("FAILED line {}, depth {}: {} nodes, not {}, for {}", line, depth, *leaves, *expected, fen);
            row["expected"] = *expected;
        } else {
            output.line("Line {}, depth {}: {} nodes for {}", line, depth, *leaves, fen);
        }
    }
    return {{"checked", checked}, {"failures", failures}, {"counts", found}};
}

class Perft : public Subcommand {
public:
    void declare(Flags& flags) override
    {
        flags.add_count("DEPTH", depth_, "Plies to count; with --suite, the deepest counts to check (default: all)", 1,
                        BulkPerft::max_depth);
        flags.add("FEN", "TEXT", "The position, in quotes (default: the start position)",
                  [this](const std::string& text) { fen_ = text; });
        flags.add_switch("--divide", divides_, "Count each move of the position by itself");
        flags.add_switch("--chess960", chess960_, "Write castling as king takes rook on a standard board too");
        flags.add("--suite", "FILE", "Check the counts of a file with lines such as \"FEN ;D1 20 ;D2 400\"",
                  [this](const std::string& path) { suite_ = path; });
        add_encoding_flag(flags, encoding_);
        add_lanes_flag(flags, lanes_, "Force a lane build");
    }

    ExitCode run(const CommonOptions& options) override
    {
        if (suite_ && (fen_ || divides_))
            throw std::invalid_argument("--suite cannot go with a FEN or with --divide");
        if (!suite_ && depth_ == 0)
            throw std::invalid_argument("give a DEPTH, as in `zugwarp perft 6`, or a --suite");
        const Output output(options.json);
        return (suite_ ? check_suite(options, output) : count_position(options, output)) ? ExitCode::success
                                                                                         : ExitCode::failure;
    }

private:
    [[nodiscard]] PerftRun start(const CommonOptions& options, const Output& output) const
    {
        const ListedDevice listed = one_device(options.device);
        const device::LaneBuild lanes = choose_lanes(listed.info, lanes_);
        output.line("{}", heading(listed));
        return {listed, lanes};
    }

    [[nodiscard]] bool count_position(const CommonOptions& options, const Output& output) const
    {
        const chess::Position position = read_position(fen_.value_or("startpos"));
        PerftRun counter = start(options, output);
        Json fields = {{"fen", chess::to_fen(position)}, {"depth", depth_}};
        if (divides_)
            fields["moves"] = divide(counter, position, depth_, chess960_, output);
        else
            counter.count(position, depth_, 1);
        Json report = counter.conclude(output);
        report.update(fields);
        output.json(report);
        return counter.is_complete();
    }

    [[nodiscard]] bool check_suite(const CommonOptions& options, const Output& output) const
    {
        auto counts = read_suite(*suite_, encoding_, depth_);
        const unsigned deepest = depth_ != 0 ? depth_ : BulkPerft::max_depth;
        const std::size_t skipped = std::erase_if(counts, [&](const auto& count) { return count.depth > deepest; });
        if (counts.empty())
            throw std::invalid_argument(fmt::format("{} has no count of depth {} or less", *suite_, deepest));

        PerftRun counter = start(options, output);
        const Json fields = check_counts(counter, counts, output);
        const bool passed = counter.is_complete() && fields["failures"].empty();
        output.line("Counts: {} checked, {} wrong, {} skipped as deeper than {}", fields["checked"].get<std::size_t>(),
                    fields["failures"].size(), skipped, deepest);
        Json report = counter.conclude(output);
        report.update({{"passed", passed}, {"skipped", skipped}});
        report.update(fields);
        output.json(report);
        return passed;
    }

    unsigned depth_ = 0;
    std::optional<std::string> fen_;
    std::optional<std::string> suite_;
    std::string encoding_;
    bool divides_ = false;
    bool chess960_ = false;
    std::optional<device::LaneBuild> lanes_;
};

} // namespace

std::unique_ptr<Subcommand> make_perft()
{
    return std::make_unique<Perft>();
}

} // namespace zugwarp::cli
