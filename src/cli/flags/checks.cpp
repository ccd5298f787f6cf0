#include "cli/flags/checks.hpp"

#include "cli/terminal/platform.hpp"
#include "device/preflight/preflight.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace zugwarp::cli {
namespace {

constexpr std::array methods{device::Method::alpha_beta, device::Method::best_first};

std::vector<device::CheckResult> driver_failure(const std::string& cause)
{
    return {{.name = "driver", .passed = false, .detail = cause}};
}

std::vector<device::CheckResult> check_here(const opencl::DeviceInfo& info, device::LaneBuild lanes)
{
    try {
        device::Searcher searcher(info, lanes, {.workers = 1, .hash_mib = 1});
        return device::full_selftest(searcher);
    } catch (const opencl::Error& error) {
        return driver_failure(error.what());
    }
}

} // namespace

std::vector<device::CheckResult> run_checks(const opencl::DeviceInfo& info, device::LaneBuild lanes)
{
    const device::Preflight preflight(own_program());
    for (const device::Method method : methods)
        if (const auto cause = preflight.recheck({info, lanes, method}))
            return driver_failure(fmt::format("{}: {}", to_string(method), *cause));

    std::vector<device::CheckResult> checks = check_here(info, lanes);
    const auto failed = std::ranges::find(checks, false, &device::CheckResult::passed);
    if (failed != checks.end() && device::needs_proof(lanes))
        for (const device::Method method : methods)
            preflight.note_failure({info, lanes, method}, "the self-test failed: " + failed->detail);
    return checks;
}

} // namespace zugwarp::cli
