#include "cli/commands/analyse/outputs.hpp"

#include "cli/flags/inputs.hpp"
#include "cli/terminal/output.hpp"
#include "io/system/standard_streams.hpp"

#include <algorithm>

namespace zugwarp::cli {
namespace {

std::unique_ptr<analysis::Format> make_format(std::string_view name, const FormatSetup& setup)
{
    const auto& [settings, lines, page] = setup;
    return name == "json"      ? analysis::make_json_format(settings, lines)
           : name == "jsonl"   ? analysis::make_jsonl_format(settings, lines)
           : name == "csv"     ? analysis::make_csv_format(settings, lines)
           : name == "epd"     ? analysis::make_epd_format(settings)
           : name == "pgn"     ? analysis::make_pgn_format(settings)
           : name == "html"    ? analysis::make_report_format(settings, page)
           : name == "puzzles" ? analysis::make_puzzle_format(settings, page.player)
                               : analysis::make_text_format(settings, lines);
}

std::filesystem::path path_of(const std::string& output)
{
    return output == "-" ? io::standard_output_path() : std::filesystem::path(output);
}

bool can_be_read_twice(const formats::Source& source)
{
    std::error_code ignored;
    return !source.bytes && std::filesystem::is_regular_file(source.path, ignored);
}

} // namespace

void OutputFlags::declare(Flags& flags, const std::string& output_help)
{
    flags.add_repeated("--output", "FILE", outputs, output_help);
    flags.add_text("--puzzles", "FILE", puzzles, "Also write the missed chances that have one best move, as PGN");
    flags.add("--player", "NAME", "Open the web page with this person's season, and give only their puzzles",
              [this](const std::string& name) { player.emplace(name); });
    consent.declare(flags, "Keep the whole records in the outputs, and go on from them");
    add_encoding_flag(flags, encoding);
}

std::string title_of(std::span<const formats::Source> sources)
{
    const std::string first = std::filesystem::path(sources.front().name).filename().string();
    return sources.size() == 1 ? first : fmt::format("{} and {} more", first, sources.size() - 1);
}

Outputs::Outputs(std::vector<WantedOutput> wanted, const OutputFlags& flags, const FormatSetup& setup,
                 std::span<formats::Source> sources, const std::string& network_file)
    : flags_(flags)
{
    if (!flags.puzzles.empty())
        wanted.insert(wanted.begin(), {flags.puzzles, "puzzles"});
    const auto is_personal = [](const auto& output) { return output.format == "html" || output.format == "puzzles"; };
    if (flags.player && std::ranges::none_of(wanted, is_personal))
        throw std::invalid_argument(
            "--player is for the web page and the puzzles: add --output FILE.html or --puzzles FILE");
    if (flags.consent.resumes && std::ranges::count(wanted, "-", &WantedOutput::path) != 0)
        throw std::invalid_argument("--resume needs --output: the file to go on with");

    const auto refuse_inputs = [&](const std::filesystem::path& path) {
        refuse_input(path, network_file);
        for (formats::Source& source : sources)
            refuse_input(path, source);
    };
    for (const WantedOutput& output : wanted)
        refuse_inputs(path_of(output.path));
    for (std::size_t index = 0; const WantedOutput& output : wanted) {
        for (const WantedOutput& other : std::span(wanted).first(index++))
            if ((output.path == "-" && other.path == "-") ||
                io::is_same_file(path_of(output.path), path_of(other.path)))
                throw std::invalid_argument(
                    fmt::format("the outputs need a file each, and {} is named twice", output.path));
        if (is_personal(output))
            format_named_by(output.path, std::array<std::string_view, 1>{output.format == "html" ? "html" : "pgn"});
        analysis::Format& format = *formats_.emplace_back(make_format(output.format, setup));
        if (output.path == "-")
            printed_ = &format;
        else
            files_.emplace_back(output.path, format);
    }
    for (const analysis::ResultFile& file : files_) {
        refuse_inputs(file.file().draft_path());
        for (const analysis::ResultFile& other : files_)
            if (io::is_same_file(file.file().draft_path(), other.file().path()))
                throw std::invalid_argument(fmt::format("{} is another output's draft", other.file().path().string()));
        flags.consent.check(file.file());
    }
}

void Outputs::look_for_player(std::span<const formats::Source> sources, analysis::Input& input)
{
    if (!flags_.player)
        return;
    const auto search = std::make_shared<analysis::PlayerSearch>(*flags_.player);
    if (!std::ranges::all_of(sources, can_be_read_twice)) {
        input.watch([search](const formats::Record& record) { search->look_at(record); });
        player_search_ = search;
        return;
    }
    formats::Reader reader({sources.begin(), sources.end()}, flags_.encoding);
    for (std::optional<formats::Record> record; !search->has_found() && (record = reader.next());)
        search->look_at(*record);
    if (!search->has_found())
        throw std::invalid_argument(search->complaint());
}

analysis::Totals Outputs::resume(analysis::Input& input, const analysis::NoteTaker& take_note)
{
    if (!flags_.consent.resumes)
        return {};
    return analysis::ResultFile::resume(files_, flags_.consent.overwrites, input, take_note);
}

std::vector<analysis::Sink> Outputs::open(const std::function<void(std::string_view)>& print)
{
    std::vector<analysis::Sink> sinks;
    for (analysis::ResultFile& file : files_)
        sinks.push_back(file.open());
    if (printed_ != nullptr) {
        print(printed_->header());
        sinks.push_back({printed_, print});
    }
    return sinks;
}

bool Outputs::finish(bool is_complete, const analysis::Totals& totals)
{
    const bool lacks_player = is_complete && player_search_ && !player_search_->has_found();
    if (lacks_player)
        remark(player_search_->complaint());
    const bool has_succeeded =
        is_complete && !lacks_player && totals.failures == 0 && (totals.records > 0 || totals.bad_records == 0);
    for (analysis::ResultFile& file : files_)
        if (const std::string news = file.finish(has_succeeded); !news.empty())
            remark(news);
    if (has_succeeded && !flags_.puzzles.empty() && flags_.puzzles != "-" && files_.front().file().is_regular() &&
        std::filesystem::is_empty(flags_.puzzles))
        remark("no missed chance has one clearly best move, so there are no puzzles");
    return !lacks_player;
}

} // namespace zugwarp::cli
