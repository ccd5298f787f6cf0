// zugwarp selftest: checks a device's answers in each lane build that it can run.
#include "cli/commands/subcommand.hpp"
#include "cli/flags/checks.hpp"
#include "cli/flags/hardware.hpp"

#include <nlohmann/json.hpp>

namespace zugwarp::cli {
namespace {

Json check_build(const opencl::DeviceInfo& info, device::LaneBuild lanes, const Output& output)
{
    output.line("Lane build: {}", to_string(lanes));
    bool passed = true;
    Json checks = Json::array();
    for (const device::CheckResult& check : run_checks(info, lanes)) {
        output.line("  {:<6}  {:<20}  {}", check.passed ? "ok" : "FAILED", check.name, check.detail);
        checks.push_back({{"name", check.name}, {"passed", check.passed}, {"detail", check.detail}});
        passed &= check.passed;
    }
    return {{"lanes", to_string(lanes)}, {"passed", passed}, {"checks", checks}};
}

class Selftest : public Subcommand {
public:
    void declare(Flags& flags) override { add_lanes_flag(flags, lanes_, "Check this lane build only"); }

    [[nodiscard]] Sharing sharing() const override { return Sharing::none; }

    ExitCode run(const CommonOptions& options) override
    {
        const Output output(options.json);
        const ListedDevice listed = one_device(options.device);
        const auto builds = lanes_ ? std::vector{choose_lanes(listed.info, lanes_)} : device::lane_builds(listed.info);

        output.line("{}", heading(listed));
        bool passed = true;
        Json results = Json::array();
        for (const device::LaneBuild lanes : builds) {
            results.push_back(check_build(listed.info, lanes, output));
            passed &= results.back()["passed"].get<bool>();
        }
        output.line("{}", passed ? "All checks passed." : "Some checks FAILED.");
        output.json({{"device", identity(listed)}, {"passed", passed}, {"builds", results}});
        return passed ? ExitCode::success : ExitCode::failure;
    }

private:
    std::optional<device::LaneBuild> lanes_;
};

} // namespace

std::unique_ptr<Subcommand> make_selftest()
{
    return std::make_unique<Selftest>();
}

} // namespace zugwarp::cli
