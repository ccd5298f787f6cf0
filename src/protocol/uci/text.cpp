#include "protocol/uci/text.hpp"

#include "protocol/output.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace zugwarp::protocol {
namespace {

std::string type_text(const Option& option)
{
    switch (option.type) {
    case Option::Type::check:
        return fmt::format("check default {}", option.value);
    case Option::Type::spin:
        return fmt::format("spin default {} min {} max {}", option.value, option.lowest, option.highest);
    case Option::Type::string:
        return fmt::format("string default {}", option.value.empty() ? "<empty>" : harmless(option.value));
    case Option::Type::combo:
        return fmt::format("combo default {} var {}", option.value, fmt::join(option.choices, " var "));
    case Option::Type::button:
        break;
    }
    return "button";
}

std::string score_text(const Score& score)
{
    std::string text = score.mate ? fmt::format("mate {}", *score.mate) : fmt::format("cp {}", score.centipawns);
    if (score.bound != Score::Bound::exact)
        text += score.bound == Score::Bound::lower ? " lowerbound" : " upperbound";
    return text;
}

} // namespace

std::string uci_greeting(std::span<const Option> options)
{
    std::string text = "id name Zugwarp " ZUGWARP_VERSION "\nid author the Zugwarp developers\n";
    for (const Option& option : options)
        text += fmt::format("option name {} type {}\n", option.name, type_text(option));
    return text + "uciok";
}

std::string uci_text(const Progress& progress)
{
    if (progress.pv.empty())
        return fmt::format("info depth {} score {}", progress.depth, score_text(progress.score));
    const std::string place = progress.multipv != 0 ? fmt::format(" multipv {}", progress.multipv) : "";
    const auto& chances = progress.chances;
    const std::string wdl = chances ? fmt::format(" wdl {} {} {}", chances->win, chances->draw, chances->loss) : "";
    return fmt::format("info depth {} seldepth {}{} score {}{} nodes {} nps {} hashfull {} tbhits {} time {} pv {}",
                       progress.depth, progress.seldepth, place, score_text(progress.score), wdl, progress.nodes,
                       progress.nodes_per_second, progress.hashfull, progress.tablebase_hits, progress.time.count(),
                       fmt::join(progress.pv, " "));
}

std::string uci_text(const BestMove& best)
{
    return "bestmove " + best.move.value_or("(none)") + (best.ponder ? " ponder " + *best.ponder : "");
}

std::string uci_text(const PerftResult& result)
{
    std::string text;
    for (const auto& [move, leaves] : result.branches)
        text += fmt::format("{}: {}\n", move, leaves);
    return text + fmt::format("\nNodes searched: {}\n", result.leaves);
}

std::string uci_text(const Evaluation& evaluation)
{
    return fmt::format("info string evaluation {} cp for the side to move", evaluation.centipawns);
}

std::string uci_text(const DeviceReport& device)
{
    return fmt::format("info string device {}, lanes {}, workers {}, hash {} MiB", harmless(device.name), device.lanes,
                       device.workers, device.hash_mib);
}

std::string uci_text(const Message& message)
{
    return fmt::format("info string {}{}", message.severity == Message::Severity::error ? "error: " : "",
                       harmless(message.text));
}

} // namespace zugwarp::protocol
