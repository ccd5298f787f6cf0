// The parent's part, with shell scripts for children. tests/protocol/test_uci_faults.py has the real child.
#include "device/preflight/preflight.hpp"
#include "support/catch.hpp"
#include "support/scratch_file.hpp"

using namespace zugwarp;
using namespace zugwarp::testing;
using device::LaneBuild;

namespace {

struct Parent {
    /// Whether the build may be used, if the child runs `script`.
    bool clears(LaneBuild lanes, const std::string& script, std::chrono::seconds patience = device::setup_patience)
    {
        program.write("#!/bin/sh\n" + script);
        std::filesystem::permissions(program.path, std::filesystem::perms::owner_all);
        remarks.clear();
        return device::Preflight(program.path, opencl::BinaryCache(folder.path), patience)
            .clears({gpu, lanes}, [&](const std::string& remark) { remarks.push_back(remark); });
    }

    opencl::DeviceInfo gpu;
    ScratchFile program;
    ScratchFile folder;
    std::vector<std::string> remarks;
};

const std::string begins = "printf '[preflight begun]'; ";
const std::string passes = begins + "echo a driver chatters; printf '[preflight passed]'";
const std::string crashes = begins + "kill -SEGV $$";

} // namespace

TEST_CASE("A pass or a crash is remembered for its build and its driver alone", "[preflight]")
{
    Parent parent;
    CHECK(parent.clears(LaneBuild::portable, passes));
    CHECK(parent.clears(LaneBuild::portable, crashes));
    CHECK(parent.remarks.empty());

    CHECK_FALSE(parent.clears(LaneBuild::subgroup, crashes));
    CHECK_FALSE(parent.clears(LaneBuild::subgroup, passes));
    REQUIRE(parent.remarks.size() == 1);
    CHECK(parent.remarks[0].ends_with("the driver crashed (Segmentation fault)"));

    parent.gpu.driver = "newer";
    CHECK(parent.clears(LaneBuild::subgroup, passes));
}

TEST_CASE("A child that never answers is given up, and not waited for again", "[preflight]")
{
    Parent parent;
    CHECK_FALSE(parent.clears(LaneBuild::portable, begins + "read line", std::chrono::seconds(2)));
    CHECK_FALSE(parent.clears(LaneBuild::portable, passes));
    CHECK(parent.remarks.at(0).ends_with("the driver did not answer for 2 seconds"));
}

TEST_CASE("A child that is killed condemns the build for this start only", "[preflight]")
{
    Parent parent;
    CHECK_FALSE(parent.clears(LaneBuild::portable, begins + "kill -KILL $$"));
    CHECK(parent.clears(LaneBuild::portable, passes));
}

TEST_CASE("Wrong answers are remembered of the sub-group build, which a device can do without", "[preflight]")
{
    Parent parent;
    const auto lanes = GENERATE(LaneBuild::subgroup, LaneBuild::portable);
    CHECK_FALSE(parent.clears(lanes, begins + "printf '[preflight failed]wrong key'"));
    CHECK(parent.remarks.at(0).ends_with(": wrong key"));
    CHECK(parent.clears(lanes, passes) == (lanes == LaneBuild::portable));
}

TEST_CASE("Without a verdict, every build but the sub-group one is used, in silence", "[preflight]")
{
    Parent parent;
    const std::string script = GENERATE(std::string("exit 2"), begins + "printf '[preflight cannot tell]'");
    CHECK(parent.clears(LaneBuild::nvidia, script));
    CHECK_FALSE(parent.clears(LaneBuild::subgroup, script));
    CHECK(parent.remarks.empty());

    const device::Preflight without_program({}, opencl::BinaryCache(parent.folder.path));
    CHECK(without_program.clears({parent.gpu, LaneBuild::portable}, {}));
    CHECK_FALSE(without_program.clears({parent.gpu, LaneBuild::subgroup}, {}));
}
