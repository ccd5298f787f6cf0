#include "cli/commands/bench/sharing.hpp"

#include "cli/flags/checks.hpp"
#include "cli/flags/destination.hpp"
#include "cli/terminal/platform.hpp"

#include <fmt/chrono.h>
#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

#include <algorithm>

namespace zugwarp::cli {
namespace {

/// A driver's words may hold anything.
std::string cell(const Json& value)
{
    auto text = value.get<std::string>();
    std::ranges::replace_if(
        text, [](char each) { return each == '|' || each == '\n' || each == '\r'; }, ' ');
    return text;
}

/// The cells from the lane build to the self-test.
std::string measurements(const Json& device)
{
    if (device.contains("error"))
        return fmt::format("- | - | - | - | - | failed: {}", cell(device["error"]));
    const Json& team = device["all_workers"];
    const auto failures = device["failed_checks"].get<std::vector<std::string>>();
    return fmt::format("`{}` | {} | {} | {} | {:.1f} ms | {}", cell(device["lanes"]),
                       abbreviate(device["one_worker"]["nps"].get<double>()), team["workers"].dump(),
                       abbreviate(team["nps"].get<double>()), team["longest_launch_ms"].get<double>(),
                       failures.empty() ? "passed" : fmt::format("failed: {}", fmt::join(failures, ", ")));
}

} // namespace

Json circumstances(const std::string& network_file)
{
    return {{"version", ZUGWARP_VERSION},
            {"network", network_fingerprint(network_file)},
            {"date", fmt::format("{:%FT%TZ}", fmt::gmtime(std::time(nullptr)))},
            {"system", system_name()}};
}

Json failed_checks(const opencl::DeviceInfo& info, device::LaneBuild lanes)
{
    Json names = Json::array();
    for (const device::CheckResult& check : run_checks(info, lanes))
        if (!check.passed)
            names.push_back(check.name);
    return names;
}

std::string markdown_rows(const Json& report)
{
    std::string rows;
    for (const Json& device : report["devices"]) {
        const std::string signature = device.contains("signature") ? ", " + device["signature"].dump() : "";
        rows += fmt::format("| {} | {} {} | {} | {} | {}{} | {:.10} |\n", cell(device["name"]),
                            cell(device["platform"]), cell(device["driver"]), cell(report["system"]),
                            measurements(device), cell(report["version"]), signature, cell(report["date"]));
    }
    return rows;
}

} // namespace zugwarp::cli
