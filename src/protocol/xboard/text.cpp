#include "protocol/xboard/text.hpp"

#include "chess/notation.hpp"
#include "protocol/output.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>

namespace zugwarp::protocol {
namespace {

/// The host sets these with commands of the protocol's own, or has no place for what they show, so they stay out of
/// its dialog.
constexpr std::array options_with_commands{"Hash",   "Host Memory",  "Threads",    "SyzygyPath",
                                           "Ponder", "UCI_Chess960", "UCI_ShowWDL"};

std::string control_text(const Option& option)
{
    switch (option.type) {
    case Option::Type::check:
        return option.value == "true" ? "-check 1" : "-check 0";
    case Option::Type::spin:
        return fmt::format("-spin {} {} {}", option.value, option.lowest, option.highest);
    case Option::Type::string: {
        // The protocol has no way to escape a quotation mark.
        std::string value = harmless(option.value);
        std::ranges::replace(value, '"', '\'');
        return fmt::format("{} {}", option.name.ends_with("File") ? "-file" : "-string", value);
    }
    case Option::Type::combo: {
        std::string text = "-combo";
        for (const std::string& choice : option.choices)
            text += fmt::format("{} {}{}", choice == option.choices.front() ? "" : " ///",
                                choice == option.value ? "*" : "", choice);
        return text;
    }
    case Option::Type::button:
        break;
    }
    return "-button";
}

int score_number(const Score& score)
{
    constexpr int mate = 100'000;
    if (!score.mate)
        return score.centipawns;
    return *score.mate + (*score.mate > 0 ? mate : -mate);
}

std::string line_text(const Progress& progress, const chess::Position& root)
{
    std::string text = fmt::to_string(fmt::join(san_line(root, chess::parse_uci_line(root, progress.pv)), " "));
    if (progress.score.bound != Score::Bound::exact)
        text += progress.score.bound == Score::Bound::lower ? " !" : " ?";
    return text;
}

auto centiseconds(std::chrono::milliseconds time)
{
    return time.count() / 10;
}

} // namespace

std::string xboard_features(std::span<const Option> options)
{
    std::string text = "feature done=0\n"
                       "feature myname=\"Zugwarp " ZUGWARP_VERSION "\" variants=\"normal,fischerandom\"\n"
                       "feature ping=1 setboard=1 playother=1 usermove=1 analyze=1 exclude=1 nps=1 debug=1\n"
                       "feature colors=0 sigint=0 sigterm=0 memory=1 smp=1 egt=\"syzygy\"";
    for (const Option& option : options)
        if (std::ranges::count(options_with_commands, option.name) == 0)
            text += fmt::format("\nfeature option=\"{} {}\"", xboard_name(option), control_text(option));
    return text;
}

std::string xboard_name(const Option& option)
{
    std::string name = option.name;
    std::ranges::replace(name, ' ', '_');
    return name;
}

std::string xboard_text(const Progress& progress, const chess::Position& root)
{
    return fmt::format("{} {} {} {} {} {} {}\t{}", progress.depth, score_number(progress.score),
                       centiseconds(progress.time), progress.nodes, progress.seldepth, progress.nodes_per_second,
                       progress.tablebase_hits, line_text(progress, root));
}

std::string xboard_status(const Progress& progress, std::size_t root_moves)
{
    // The workers are each at another root move, so none is named and none counts as left.
    return fmt::format("stat01: {} {} {} 0 {}", centiseconds(progress.time), progress.nodes, progress.depth,
                       root_moves);
}

std::string xboard_text(chess::Outcome outcome, const chess::Position& last)
{
    switch (outcome) {
    case chess::Outcome::checkmate:
        return last.side_to_move() == chess::Colour::black ? "1-0 {White mates}" : "0-1 {Black mates}";
    case chess::Outcome::stalemate:
        return "1/2-1/2 {Stalemate}";
    case chess::Outcome::repetition:
        return "1/2-1/2 {Draw by repetition}";
    case chess::Outcome::fifty_moves:
        return "1/2-1/2 {Draw by fifty move rule}";
    case chess::Outcome::material:
        break;
    }
    return "1/2-1/2 {Draw by insufficient material}";
}

std::string xboard_text(const DeviceReport& device)
{
    return fmt::format("# device {}, lanes {}, workers {}, hash {} MiB", harmless(device.name), device.lanes,
                       device.workers, device.hash_mib);
}

std::string xboard_text(const Message& message)
{
    // Never bare, since xboard reads results and failures into any line that it does not know.
    return (message.severity == Message::Severity::error ? "tellusererror " : "# ") + harmless(message.text);
}

} // namespace zugwarp::protocol
