#include "cli/analyse_file.hpp"

#include "analysis/pipeline.hpp"
#include "cli/analyse_input.hpp"
#include "cli/hardware.hpp"
#include "cli/interrupt.hpp"
#include "cli/play.hpp"
#include "cli/progress.hpp"

#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

namespace zugwarp::cli {
namespace {

using analysis::Totals;

constexpr std::uint64_t default_nodes = 100'000;
constexpr std::array formats{"text", "jsonl", "csv", "epd", "pgn"};

bool is_format(std::string_view name)
{
    return std::ranges::count(formats, name) != 0;
}

std::string format_name(const FileFlags& files, bool json)
{
    if (json && files.output.empty() && !files.format.empty() && files.format != "jsonl")
        throw std::invalid_argument("with --json, --format " + files.format + " needs --output");
    if (!files.format.empty())
        return files.format;
    const std::string extension = chess::lower_case(std::filesystem::path(files.output).extension().string());
    if (!extension.empty() && is_format(extension.substr(1)))
        return extension.substr(1);
    return json || extension == ".json" ? "jsonl" : "text";
}

std::unique_ptr<analysis::Format> make_format(std::string_view name, unsigned lines)
{
    return name == "jsonl" ? analysis::make_jsonl_format(lines)
           : name == "csv" ? analysis::make_csv_format(lines)
           : name == "epd" ? analysis::make_epd_format()
           : name == "pgn" ? analysis::make_pgn_format()
                           : analysis::make_text_format(lines);
}

analysis::SearchPlan plan_for(const SearchFlags& flags)
{
    device::BatchSetup setup;
    if (flags.time > Seconds::zero())
        setup.time = std::chrono::round<std::chrono::nanoseconds>(flags.time);
    if (flags.depth > 0)
        setup.depth = flags.depth;
    if (flags.nodes > 0 || (!setup.time && !setup.depth))
        setup.nodes = flags.nodes > 0 ? flags.nodes : default_nodes;
    setup.lines = flags.lines;
    setup.team_size = flags.workers_per_position.value_or(setup.nodes || setup.depth ? 1 : 0);
    setup.hash_mib = flags.hash_mib;
    setup.method = flags.method;
    return {setup, flags.workers,
            flags.network_file.empty() ? device::default_network() : device::load_network(flags.network_file)};
}

std::string describe_limits(const device::BatchSetup& setup)
{
    std::vector<std::string> limits;
    if (setup.nodes)
        limits.push_back(abbreviate(static_cast<double>(*setup.nodes)) + " nodes");
    if (setup.depth)
        limits.push_back(fmt::format("depth {}", *setup.depth));
    if (setup.time)
        limits.push_back(fmt::format("{:g} s", Seconds(*setup.time).count()));
    return fmt::format("{} for each position", fmt::join(limits, " or "));
}

void check_destinations(const Source& source, const SearchFlags& search, const FileFlags& files)
{
    if (files.resumes && files.output.empty())
        throw std::invalid_argument("--resume needs --output: the file to go on with");
    const std::string results = files.output.empty() ? "/dev/stdout" : files.output;
    for (const std::string& path : {results, files.report})
        if (is_same_file(path, source.path) || is_same_file(path, search.network_file))
            throw std::invalid_argument(fmt::format("{} is the input, and will not be overwritten", path));
    if (is_same_file(results, files.report))
        throw std::invalid_argument("the results and the report need a file each");
}

/// The positions that are still to be read are guessed from those that have been.
std::string describe_progress(const analysis::Flow& flow, const Source& source, const Totals& earlier, Seconds time)
{
    const auto done = static_cast<double>(earlier.positions + flow.positions_answered);
    const double speed = per_second(flow.positions_answered, time);
    std::string counts = fmt::format("{} positions, {} a second", abbreviate(done), abbreviate(speed));
    if (flow.positions_read == 0 || (!flow.is_input_over && !source.bytes))
        return counts;
    auto all = static_cast<double>(earlier.positions + flow.positions_read);
    if (!flow.is_input_over)
        all *= std::max(static_cast<double>(*source.bytes) / static_cast<double>(flow.bytes_read), 1.0);
    return fmt::format("{} {}{}", progress_bar(done / all), counts,
                       speed > 0 ? ", " + clock_text(Seconds((all - done) / speed)) + " left" : "");
}

/// With --json, the rows are printed as they come, as the first field of the object that the totals complete.
class JsonRows {
public:
    void print(std::string_view rows)
    {
        std::string text;
        for (std::size_t end = 0; (end = rows.find('\n')) != std::string_view::npos; rows.remove_prefix(end + 1))
            text.append(std::exchange(is_open_, true) ? ",\n    " : opening).append(rows.substr(0, end));
        print_text(text);
    }

    void finish(const Json& totals) const
    {
        const std::string fields = totals.dump(2, ' ', false, Json::error_handler_t::replace).substr(1);
        print_text(fmt::format("{}\n  ],{}\n", is_open_ ? "" : opening, fields));
    }

private:
    static constexpr std::string_view opening = "{\n  \"results\": [\n    ";
    bool is_open_ = false;
};

class FileAnalysis {
public:
    FileAnalysis(const std::string& input, const SearchFlags& search, const FileFlags& files,
                 const CommonOptions& options)
        : flags_(files), json_(options.json), format_name_(format_name(files, options.json)),
          format_(make_format(format_name_, search.lines)), plan_(plan_for(search)),
          source_(open_source(input, files.shard.value_or(device::Shard{}))),
          report_(analysis::make_report_format(std::filesystem::path(source_.name).filename().string(),
                                               describe_limits(plan_.setup))),
          devices_(chosen_devices(options.device))
    {
        check_destinations(source_, search, files);
        if (!files.output.empty())
            files_.emplace_back(files.output, *format_);
        if (!files.report.empty())
            files_.emplace_back(files.report, *report_);
    }

    ExitCode run()
    {
        analysis::Input& input = *source_.input;
        if (input.look_ahead(1) == 0U && input.records() == 0)
            throw std::invalid_argument(source_.name + " has no game or position");
        if (flags_.resumes)
            earlier_ = analysis::OutputFile::resume(files_, input, note_taker());
        totals_ = earlier_;

        std::vector<opencl::DeviceInfo> devices;
        for (const ListedDevice& listed : devices_)
            devices.push_back(listed.info);
        servers_ = analysis::prepare(devices, plan_, input);
        const bool is_complete = search();
        summarise(is_complete);
        return !is_complete ? ExitCode::interrupted : totals_.bad_records > 0 ? ExitCode::bad_input : ExitCode::success;
    }

private:
    analysis::NoteTaker note_taker()
    {
        return [this](const chess::LineNote& note) {
            progress_.clear();
            remark(fmt::format("{}, line {}: {}", source_.name, note.line, note.text));
        };
    }

    void print(std::string_view text)
    {
        if (!text.empty())
            progress_.clear();
        if (json_)
            json_rows_.print(text);
        else
            print_text(text);
    }

    bool search()
    {
        const Interrupt interrupt;
        analysis::OutputFile::open(files_);
        std::vector<analysis::Sink> sinks;
        for (analysis::OutputFile& file : files_)
            sinks.push_back({&file.format(), [&file](std::string_view text) { file.write(text); }});
        if (flags_.output.empty()) {
            print(format_->header());
            sinks.push_back({format_.get(), [this](std::string_view text) { print(text); }});
        }

        const training::Stopwatch stopwatch;
        const auto goes_on = [&](const analysis::Flow& flow) {
            progress_.update([&] { return describe_progress(flow, source_, earlier_, stopwatch.elapsed()); });
            return !interrupt.requested();
        };
        const bool is_complete = analysis::analyse(source_.input, servers_, sinks, {note_taker(), goes_on}, totals_);
        time_ = stopwatch.elapsed();
        progress_.clear();
        return is_complete;
    }

    void summarise(bool is_complete)
    {
        const std::uint64_t positions = totals_.positions - earlier_.positions;
        if (earlier_.positions > 0)
            remark(fmt::format("kept {} positions from the earlier run", earlier_.positions));
        remark(fmt::format("analysed {} positions in {:.1f} s: {} positions/s, {} nodes/s", positions, time_.count(),
                           abbreviate(per_second(positions, time_)), abbreviate(per_second(totals_.nodes, time_))));
        if (totals_.bad_records > 0)
            remark(fmt::format("skipped {} of {} records", totals_.bad_records, totals_.bad_records + totals_.records));
        if (!is_complete)
            remark(flags_.output.empty() ? "interrupted" : "interrupted: add --resume to go on");

        // Standard output is left to the results if they are for a program.
        const auto announce = [this](const std::string& line) {
            if (!json_ && (!flags_.output.empty() || format_name_ == "text"))
                print_text(line + '\n');
            else
                remark(line);
        };
        if (totals_.problems > 0)
            announce(fmt::format("Solved {} of {}", totals_.solved, totals_.problems));
        if (totals_.possible_points > 0)
            announce(fmt::format("Scored {} of {} points", totals_.points, totals_.possible_points));
        if (json_ && flags_.output.empty())
            json_rows_.finish(as_json(is_complete));
        else
            Output(json_).json(as_json(is_complete));
    }

    [[nodiscard]] Json as_json(bool is_complete) const
    {
        Json devices = Json::array();
        for (const analysis::Server& server : servers_) {
            devices.push_back(identity(devices_[server.device]));
            devices.back().update({{"teams", server.batch->teams()}, {"positions", server.positions}});
        }
        return {{"complete", is_complete},
                {"records", totals_.records},
                {"bad_records", totals_.bad_records},
                {"positions", totals_.positions},
                {"kept_positions", earlier_.positions},
                {"nodes", totals_.nodes},
                {"seconds", time_.count()},
                {"problems", totals_.problems},
                {"solved", totals_.solved},
                {"points", totals_.points},
                {"possible_points", totals_.possible_points},
                {"workers_per_position", plan_.setup.team_size},
                {"devices", devices}};
    }

    const FileFlags& flags_;
    bool json_;
    std::string format_name_;
    std::unique_ptr<analysis::Format> format_;
    analysis::SearchPlan plan_;
    Source source_;
    std::unique_ptr<analysis::Format> report_;
    std::vector<ListedDevice> devices_;
    std::vector<analysis::OutputFile> files_;
    std::vector<analysis::Server> servers_;

    ProgressLine progress_;
    JsonRows json_rows_;
    Totals earlier_;
    Totals totals_;
    Seconds time_{};
};

} // namespace

void FileFlags::declare(Flags& flags)
{
    const std::string choices = fmt::format("{}", fmt::join(formats, ", "));
    flags.add("--format", "FORMAT", choices + " (default: by the output's extension, or text)",
              [this, choices](const std::string& name) {
                  format = chess::lower_case(name);
                  if (!is_format(format))
                      throw std::invalid_argument(fmt::format("'{}' is not one of {}", name, choices));
              });
    flags.add("--output", "FILE", "Write the results here (default: standard output)",
              [this](const std::string& path) { output = path == "-" ? "" : path; });
    flags.add_text("--report", "FILE", report, "Also write a web page with boards, graphs and mistakes");
    flags.add_switch("--resume", resumes, "Keep the whole records in the output, and go on from them");
    add_shard_flag(flags, shard, "Take only every Nth game or position, from the Kth");
}

ExitCode analyse_file(const std::string& input, const SearchFlags& search, const FileFlags& files,
                      const CommonOptions& options)
{
    return FileAnalysis(input, search, files, options).run();
}

} // namespace zugwarp::cli
