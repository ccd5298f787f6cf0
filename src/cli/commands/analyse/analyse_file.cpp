#include "cli/commands/analyse/analyse_file.hpp"

#include "analysis/pipeline.hpp"
#include "cli/flags/hardware.hpp"
#include "cli/flags/inputs.hpp"
#include "cli/flags/play.hpp"
#include "cli/terminal/interrupt.hpp"
#include "cli/terminal/progress.hpp"
#include "io/system/standard_streams.hpp"
#include "io/text.hpp"

#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

namespace zugwarp::cli {
namespace {

using analysis::Totals;

constexpr std::array<std::string_view, 7> format_names{"text", "json", "jsonl", "csv", "epd", "pgn", "html"};

std::string format_name(const FileFlags& files, bool json)
{
    if (json && files.output.empty()) {
        if (!files.format.empty() && !files.format.starts_with("json"))
            throw std::invalid_argument("with --json, --format " + files.format + " needs --output");
        return "json";
    }
    const std::string named = format_named_by(files.output, format_names);
    if (!named.empty() && named != "text" && !files.format.empty() && named != files.format)
        throw std::invalid_argument(
            fmt::format("{} names the format {}, but --format is {}", files.output, named, files.format));
    return !files.format.empty() ? files.format : !named.empty() ? named : json ? "jsonl" : "text";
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

std::string title_of(std::span<const formats::Source> sources)
{
    const std::string first = std::filesystem::path(sources.front().name).filename().string();
    return sources.size() == 1 ? first : fmt::format("{} and {} more", first, sources.size() - 1);
}

/// The positions that are still to be read are guessed from those that have been.
std::string describe_progress(const analysis::Flow& flow, std::optional<std::uint64_t> bytes, const Totals& earlier,
                              Seconds time)
{
    const auto done = static_cast<double>(earlier.positions + flow.positions_answered);
    const double speed = per_second(flow.positions_answered, time);
    std::string counts = fmt::format("{} positions, {} a second", abbreviate(done), abbreviate(speed));
    if (flow.positions_read == 0 || (!flow.is_input_over && !bytes))
        return counts;
    auto all = static_cast<double>(earlier.positions + flow.positions_read);
    if (!flow.is_input_over)
        all *= std::max(static_cast<double>(*bytes) / static_cast<double>(flow.bytes_read), 1.0);
    return fmt::format("{} {}{}", progress_bar(done / all), counts,
                       speed > 0 ? ", " + clock_text(Seconds((all - done) / speed)) + " left" : "");
}

class FileAnalysis {
public:
    FileAnalysis(std::vector<formats::Source> sources, const SearchFlags& search, const FileFlags& files,
                 const CommonOptions& options)
        : flags_(files), json_(options.json), format_name_(format_name(files, options.json)), plan_(plan_for(search)),
          input_bytes_(size_of(sources))
    {
        const std::string settings = describe_settings(search, plan_.setup);
        format_ = make_format(format_name_, settings, title_of(sources));
        report_ = make_format("html", settings, title_of(sources));
        claim_files(sources, search.network_file);
        devices_ = chosen_devices(options.device);
        const auto is_wanted = std::bind_front(&device::Shard::owns, files.shard.value_or(device::Shard{}));
        input_ = std::make_shared<analysis::Input>(
            std::make_unique<formats::Reader>(std::move(sources), files.encoding, is_wanted));
    }

    ExitCode run()
    {
        if (input_->look_ahead(1) == 0U && input_->records() == 0) {
            while (const std::optional<formats::Record> record = input_->next())
                remark(record->describe(record->notes.back()));
            return ExitCode::bad_input;
        }
        if (flags_.consent.resumes)
            earlier_ = analysis::ResultFile::resume(files_, flags_.consent.overwrites, *input_, note_taker());
        totals_ = earlier_;

        std::vector<opencl::DeviceInfo> devices;
        for (const ListedDevice& listed : devices_)
            devices.push_back(listed.info);
        batches_ = analysis::prepare(devices, plan_, *input_, [&](const opencl::DeviceInfo& device) {
            return choose_lanes(device, std::nullopt, plan_.setup.method);
        });

        const Interrupt interrupt;
        const bool is_complete = search(interrupt);
        const bool has_succeeded =
            is_complete && totals_.failures == 0 && (totals_.records > 0 || totals_.bad_records == 0);
        for (analysis::ResultFile& file : files_)
            if (const std::string news = file.finish(has_succeeded); !news.empty())
                remark(news);
        summarise(is_complete);
        if (!is_complete)
            return interrupt.is_termination() ? ExitCode::terminated : ExitCode::interrupted;
        return totals_.bad_records + totals_.failures > 0 ? ExitCode::bad_input : ExitCode::success;
    }

private:
    [[nodiscard]] std::unique_ptr<analysis::Format> make_format(std::string_view name, const std::string& settings,
                                                                const std::string& title) const
    {
        const unsigned lines = plan_.setup.lines;
        return name == "json"    ? analysis::make_json_format(settings, lines)
               : name == "jsonl" ? analysis::make_jsonl_format(settings, lines)
               : name == "csv"   ? analysis::make_csv_format(settings, lines)
               : name == "epd"   ? analysis::make_epd_format(settings)
               : name == "pgn"   ? analysis::make_pgn_format(settings)
               : name == "html"  ? analysis::make_report_format(settings, title, describe_limits(plan_.setup))
                                 : analysis::make_text_format(settings, lines);
    }

    void claim_files(std::span<formats::Source> sources, const std::string& network_file)
    {
        if (flags_.consent.resumes && flags_.output.empty())
            throw std::invalid_argument("--resume needs --output: the file to go on with");
        const std::string results = flags_.output.empty() ? io::standard_output_path().string() : flags_.output;
        const auto refuse_inputs = [&](const std::filesystem::path& path) {
            refuse_input(path, network_file);
            for (formats::Source& source : sources)
                refuse_input(path, source);
        };
        refuse_inputs(results);
        refuse_inputs(flags_.report);
        if (!flags_.output.empty())
            files_.emplace_back(flags_.output, *format_);
        if (io::is_same_file(results, flags_.report))
            throw std::invalid_argument("the results and the report need a file each");
        format_named_by(flags_.report, std::span(format_names).last(1));
        if (!flags_.report.empty())
            files_.emplace_back(flags_.report, *report_);
        for (const analysis::ResultFile& file : files_) {
            refuse_inputs(file.file().draft_path());
            flags_.consent.check(file.file());
        }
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
        std::vector<analysis::Sink> sinks;
        for (analysis::ResultFile& file : files_)
            sinks.push_back(file.open());
        if (flags_.output.empty()) {
            print(format_->header());
            sinks.push_back({format_.get(), print});
        }

        const Stopwatch stopwatch;
        const auto goes_on = [&](const analysis::Flow& flow) {
            progress_.update([&] { return describe_progress(flow, input_bytes_, earlier_, stopwatch.elapsed()); });
            return !interrupt.requested();
        };
        const bool is_complete = analysis::analyse(input_, batches_, sinks, {note_taker(), goes_on}, totals_);
        time_ = stopwatch.elapsed();
        print(flags_.output.empty() && !json_ ? format_->footer() : "");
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
        // The totals complete the object whose first field is the results.
        if (json_ && flags_.output.empty())
            print_text("]," + as_json(is_complete).dump(2, ' ', false, Json::error_handler_t::replace).substr(1) +
                       '\n');
        else
            Output(json_).json(as_json(is_complete));
    }

    [[nodiscard]] Json as_json(bool is_complete) const
    {
        Json devices = Json::array();
        for (const analysis::DeviceBatch& device_batch : batches_) {
            devices.push_back(identity(devices_[device_batch.device]));
            devices.back().update({{"teams", device_batch.batch->teams()}, {"positions", device_batch.positions}});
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
    analysis::SearchPlan plan_;
    std::optional<std::uint64_t> input_bytes_;
    std::shared_ptr<analysis::Input> input_;
    std::unique_ptr<analysis::Format> format_;
    std::unique_ptr<analysis::Format> report_;
    std::deque<analysis::ResultFile> files_;
    std::vector<ListedDevice> devices_;
    std::vector<analysis::DeviceBatch> batches_;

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
    flags.add("--output", "FILE", "Write the results here (default: standard output)",
              [this](const std::string& path) { output = path == "-" ? "" : path; });
    flags.add_text("--report", "FILE", report, "Also write a web page with boards, graphs and mistakes");
    consent.declare(flags, "Keep the whole records in the output, and go on from them");
    add_encoding_flag(flags, encoding);
    add_shard_flag(flags, shard, "Take only every Nth game or position, from the Kth");
}

ExitCode analyse_file(std::span<const std::string> inputs, const SearchFlags& search, const FileFlags& files,
                      const CommonOptions& options)
{
    return FileAnalysis(sources_of(inputs), search, files, options).run();
}

} // namespace zugwarp::cli
