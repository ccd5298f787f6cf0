#include "cli/commands/analyse/analyse_file.hpp"

#include "analysis/ranks/dispatcher.hpp"
#include "analysis/ranks/server.hpp"
#include "cli/flags/hardware.hpp"
#include "cli/flags/inputs.hpp"
#include "cli/flags/play.hpp"
#include "cli/flags/tablebases.hpp"
#include "cli/ranks.hpp"
#include "cli/terminal/interrupt.hpp"
#include "cli/terminal/progress.hpp"
#include "io/text.hpp"

#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

namespace zugwarp::cli {
namespace {

using analysis::Totals;

constexpr std::array<std::string_view, 7> format_names{"text", "json", "jsonl", "csv", "epd", "pgn", "html"};

/// An extension decides, and `--format` is for the outputs that have none. It must be some output's.
std::vector<WantedOutput> wanted_outputs(const FileFlags& files, bool json)
{
    std::vector<WantedOutput> wanted;
    for (const std::string& path : files.outputs.empty() ? std::vector<std::string>{"-"} : files.outputs) {
        const std::string named = format_named_by(path, format_names);
        std::string format = files.format.empty() || (!named.empty() && named != "text") ? named : files.format;
        if (json && path == "-" && !format.empty() && !format.starts_with("json"))
            throw std::invalid_argument("with --json, --format " + format + " needs --output");
        if (json && path == "-")
            format = "json";
        wanted.push_back({path, !format.empty() ? format : json ? "jsonl" : "text"});
    }
    const auto takes_format = [&](const WantedOutput& output) {
        return output.path == "-" || output.format == files.format;
    };
    if (!files.format.empty() && std::ranges::none_of(wanted, takes_format))
        throw std::invalid_argument(fmt::format("{} names the format {}, but --format is {}", wanted.front().path,
                                                wanted.front().format, files.format));
    if (!files.report.empty())
        wanted.push_back({files.report, "html"});
    return wanted;
}

FormatSetup format_setup(std::span<const formats::Source> sources, const SearchFlags& search, const FileFlags& files,
                         const device::BatchSetup& setup)
{
    return {describe_settings(search, setup), setup.lines, {title_of(sources), describe_limits(setup), files.player}};
}

/// Nothing if one is a pipe.
std::optional<std::uint64_t> size_of(std::span<const formats::Source> sources)
{
    std::uint64_t bytes = 0;
    for (const formats::Source& source : sources) {
        std::error_code unknown;
        bytes += std::filesystem::file_size(source.path, unknown);
        if (unknown)
            return std::nullopt;
    }
    return bytes;
}

/// The positions that are still to be read, and the rechecks still to be asked, are guessed from those that have been.
std::string describe_progress(const analysis::Flow& flow, std::optional<std::uint64_t> bytes, const Totals& earlier,
                              unsigned recheck, Seconds time)
{
    const auto kept = static_cast<double>(earlier.positions);
    const auto answered = static_cast<double>(flow.positions_answered);
    std::string counts = fmt::format("{} positions, {} a second", abbreviate(kept + answered),
                                     abbreviate(per_second(flow.positions_answered, time)));
    if (flow.positions_answered == 0 || (!flow.is_input_over && !bytes))
        return counts;
    auto all = kept + static_cast<double>(flow.positions_read);
    if (!flow.is_input_over)
        all *= std::max(static_cast<double>(*bytes) / static_cast<double>(flow.bytes_read), 1.0);
    const double cost = 1 + recheck * static_cast<double>(flow.deeper_asked) / answered; // Of a position.
    const double done = (answered + recheck * static_cast<double>(flow.deeper_answered)) / cost;
    return fmt::format("{} {}, {} left", progress_bar((kept + done) / all), counts,
                       clock_text(time * (all - kept - done) / done));
}

std::vector<opencl::DeviceInfo> infos_of(std::span<const ListedDevice> devices)
{
    std::vector<opencl::DeviceInfo> infos;
    std::ranges::transform(devices, std::back_inserter(infos), &ListedDevice::info);
    return infos;
}

analysis::LaneChooser lanes_for(device::Method method)
{
    return [method](const opencl::DeviceInfo& device) { return choose_lanes(device, std::nullopt, method); };
}

[[noreturn]] void serve_file(cluster::Ranks& ranks, const SearchFlags& search, const std::string& device)
{
    analysis::SearchPlan plan = plan_for(search);
    const std::vector<ListedDevice> devices = chosen_devices(device);
    expect_same_knowledge(ranks, search.network_file, *plan.setup.tablebases.tablebases);
    std::vector<std::string> identities;
    identities.reserve(devices.size());
    for (const ListedDevice& listed : devices)
        identities.push_back(identity(listed).dump(-1, ' ', false, Json::error_handler_t::replace));
    try {
        analysis::serve(ranks, infos_of(devices), identities, plan, lanes_for(search.method));
    } catch (const cluster::Ended&) {
        for (const std::string& complaint : plan.setup.tablebases.tablebases->take_complaints())
            remark(fmt::format("{}: {}", ranks.name(ranks.rank()), complaint));
        throw;
    }
}

class FileAnalysis {
public:
    FileAnalysis(std::vector<formats::Source> sources, const SearchFlags& search, const FileFlags& files,
                 const CommonOptions& options)
        : json_(options.json), wanted_(wanted_outputs(files, options.json)), plan_(plan_for(search)),
          input_bytes_(size_of(sources)),
          outputs_(wanted_, files, format_setup(sources, search, files, plan_.setup), sources, search.network_file),
          devices_(chosen_devices(options.device)), ranks_(options.ranks)
    {
        if (ranks_ != nullptr) {
            expect_same_knowledge(*ranks_, search.network_file, *plan_.setup.tablebases.tablebases);
            dispatcher_.emplace(*ranks_);
        }
        const auto is_wanted = std::bind_front(&device::Shard::owns, files.shard.value_or(device::Shard{}));
        input_ =
            std::make_shared<analysis::Input>(std::make_unique<formats::Reader>(sources, files.encoding, is_wanted));
        outputs_.look_for_player(sources, *input_);
    }

    ExitCode run()
    {
        if (input_->look_ahead(1) == 0U && input_->records() == 0) {
            while (const std::optional<formats::Record> record = input_->next())
                remark(record->describe(record->notes.back()));
            return ExitCode::bad_input;
        }
        totals_ = earlier_ = outputs_.resume(*input_, note_taker());

        if (input_->look_ahead(1) != 0U)
            prepare_devices();

        const Interrupt interrupt;
        const bool is_complete = search(interrupt);
        const bool has_player = outputs_.finish(is_complete, totals_);
        summarise(is_complete);
        if (has_lost_rank_ && !interrupt.requested())
            return ExitCode::failure;
        if (!is_complete)
            return interrupt.is_termination() ? ExitCode::terminated : ExitCode::interrupted;
        return totals_.bad_records + totals_.failures > 0 || !has_player ? ExitCode::bad_input : ExitCode::success;
    }

private:
    void prepare_devices()
    {
        const std::vector<opencl::DeviceInfo> devices = infos_of(devices_);
        analysis::size_teams(plan_, devices, dispatcher_ ? dispatcher_->workers() : 0, *input_);
        if (dispatcher_)
            dispatcher_->announce(plan_);
        batches_ = analysis::prepare(devices, plan_, lanes_for(plan_.setup.method));
        if (dispatcher_)
            helpers_ = dispatcher_->start();
    }

    analysis::NoteTaker note_taker()
    {
        return [this](const std::string& note) {
            progress_.clear();
            remark(note);
        };
    }

    bool search(const Interrupt& interrupt)
    {
        const auto print = [this](std::string_view text) {
            progress_.clear();
            print_text(text);
        };
        std::vector<analysis::Sink> sinks = outputs_.open(print);

        const Stopwatch stopwatch;
        const auto goes_on = [&](const analysis::Flow& flow) {
            progress_.update(
                [&] { return describe_progress(flow, input_bytes_, earlier_, plan_.recheck, stopwatch.elapsed()); });
            return !interrupt.requested();
        };
        bool is_complete = false;
        try {
            is_complete = analysis::analyse(input_, batches_, helpers_, sinks, {note_taker(), goes_on}, totals_);
        } catch (const cluster::Error& error) {
            note_taker()(error.what());
            has_lost_rank_ = true;
        }
        time_ = stopwatch.elapsed();
        remark_on(*plan_.setup.tablebases.tablebases);
        print(outputs_.printed() != nullptr && !json_ ? outputs_.printed()->footer() : "");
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
            remark(outputs_.printed() != nullptr ? "interrupted" : "interrupted: add --resume to go on");

        // Standard output is left to the results if they are for a program.
        const auto printed = std::ranges::find(wanted_, "-", &WantedOutput::path);
        const auto announce = [&](const std::string& line) {
            if (!json_ && (printed == wanted_.end() || printed->format == "text"))
                print_text(line + '\n');
            else
                remark(line);
        };
        if (totals_.problems > 0)
            announce(fmt::format("Solved {} of {}", totals_.solved, totals_.problems));
        if (totals_.possible_points > 0)
            announce(fmt::format("Scored {} of {} points", totals_.points, totals_.possible_points));
        // The totals complete the object whose first field is the results.
        if (json_ && printed != wanted_.end())
            print_text("]," + as_json(is_complete).dump(2, ' ', false, Json::error_handler_t::replace).substr(1) +
                       '\n');
        else
            Output(json_).json(as_json(is_complete));
    }

    [[nodiscard]] Json as_json(bool is_complete) const
    {
        Json devices = Json::array();
        const auto add = [&](Json device, int rank, unsigned teams, std::uint64_t positions) {
            if (ranks_ != nullptr)
                device.update({{"rank", rank}, {"machine", ranks_->machine(rank)}});
            device.update({{"teams", teams}, {"positions", positions}});
            devices.push_back(std::move(device));
        };
        for (const analysis::DeviceBatch& own : batches_)
            add(identity(devices_[own.device]), 0, own.batch->teams(), own.positions);
        if (helpers_.feed)
            for (const analysis::RemoteDevice& remote : dispatcher_->devices())
                add(Json::parse(remote.description), remote.rank, remote.teams, remote.positions);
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

    bool json_;
    std::vector<WantedOutput> wanted_;
    analysis::SearchPlan plan_;
    std::optional<std::uint64_t> input_bytes_;
    Outputs outputs_;
    std::vector<ListedDevice> devices_;
    std::shared_ptr<analysis::Input> input_;
    std::vector<analysis::DeviceBatch> batches_;
    cluster::Ranks* ranks_;
    std::optional<analysis::Dispatcher> dispatcher_;
    analysis::Helpers helpers_;
    bool has_lost_rank_ = false;

    ProgressLine progress_;
    Totals earlier_;
    Totals totals_;
    Seconds time_{};
};

} // namespace

void FileFlags::declare(Flags& flags)
{
    const std::string choices = fmt::format("{}", fmt::join(format_names, ", "));
    flags.add("--format", "FORMAT", choices + " (default: by the output's extension, or text)",
              [this, choices](const std::string& name) {
                  format = io::lower_case(name);
                  if (std::ranges::count(format_names, format) == 0)
                      throw std::invalid_argument(fmt::format("'{}' is not one of {}", name, choices));
              });
    OutputFlags::declare(flags, "Write the results here; may be given several times (default: standard output)");
    flags.add_text("--report", "FILE", report, "Also write a web page with boards, graphs and mistakes");
    add_shard_flag(flags, shard, "Take only every Nth game or position, from the Kth");
}

ExitCode analyse_file(std::span<const std::string> inputs, const SearchFlags& search, const FileFlags& files,
                      const CommonOptions& options)
{
    if (options.ranks != nullptr && options.ranks->rank() != 0)
        serve_file(*options.ranks, search, options.device);
    return FileAnalysis(sources_of(inputs), search, files, options).run();
}

} // namespace zugwarp::cli
