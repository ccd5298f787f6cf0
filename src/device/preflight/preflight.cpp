#include "device/preflight/preflight.hpp"

#include "device/checks/bench.hpp"
#include "device/checks/selftest.hpp"
#include "device/preflight/system/process.hpp"
#include "io/crc32.hpp"

#include <fmt/core.h>

namespace zugwarp::device {
namespace {

// What the child says. A driver may print too, so the words are looked for anywhere.
constexpr std::string_view has_begun = "[preflight begun]";
constexpr std::string_view has_passed = "[preflight passed]";
constexpr std::string_view cannot_tell = "[preflight cannot tell]";
constexpr std::string_view failed_because = "[preflight failed]";

/// A file in the cache is never empty.
constexpr char verdict_mark = '>';

/// Sums up all that a verdict depends on. So a child of another version, or with other drivers, finds no candidate.
std::string key_of(const Candidate& candidate)
{
    const opencl::DeviceInfo& device = candidate.device;
    const std::string facts =
        fmt::format("{}\n{}\n{}\n{}\n{}\n{}\n{}\n{}", device.platform, device.name, device.driver, device.uuid,
                    compiler_options(device, candidate.lanes), to_string(candidate.method), expected_signature(),
                    program_source(BuildOptions().entry));
    return fmt::format("{:08x}", io::crc32(std::as_bytes(std::span(facts))));
}

std::optional<Candidate> candidate_with(std::string_view key)
{
    for (const opencl::DeviceInfo& device : opencl::find_devices())
        for (const LaneBuild lanes : possible_lane_builds(device))
            for (const Method method : {Method::alpha_beta, Method::best_first})
                if (const Candidate candidate{device, lanes, method}; key_of(candidate) == key)
                    return candidate;
    return std::nullopt;
}

std::string build_and_check(const Candidate& candidate)
{
    try {
        Searcher searcher(candidate.device, candidate.lanes, {.workers = 1, .hash_mib = 1}, nnue::default_network(),
                          {.method = candidate.method});
        quick_selftest(searcher);
        if (needs_proof(candidate.lanes))
            short_selftest(searcher);
        return std::string(has_passed);
    } catch (const opencl::BadBuild& error) {
        return fmt::format("{}{}", failed_because, error.what());
    } catch (const opencl::OutOfMemory&) {
        return std::string(cannot_tell);
    } catch (const std::exception& error) {
        // The device may only be busy, or closed to a second process.
        return needs_proof(candidate.lanes) ? fmt::format("{}{}", failed_because, error.what())
                                            : std::string(cannot_tell);
    }
}

/// Nothing if the child runs out of patience. Looks are counted, or a computer that wakes from sleep would see a hang.
std::optional<Process::End> await(Process& child, std::chrono::seconds patience, const std::stop_token& stop)
{
    constexpr std::chrono::milliseconds interval{10};
    for (auto looks = patience / interval; looks > 0 && !stop.stop_requested(); --looks)
        if (auto end = child.wait(interval))
            return end;
    return std::nullopt;
}

} // namespace

Preflight::Preflight(std::filesystem::path program, opencl::BinaryCache verdicts, std::chrono::seconds patience)
    : program_(std::move(program)), verdicts_(std::move(verdicts)), patience_(patience)
{
}

bool Preflight::clears(const Candidate& candidate, const Speaker& remark, const std::stop_token& stop) const
{
    const std::string key = key_of(candidate);
    const std::optional<Verdict> earlier = recall(key);
    const std::optional<Verdict> verdict = earlier ? earlier : ask_child(key, candidate.lanes, stop);
    if (!verdict)
        return !needs_proof(candidate.lanes);
    if (!verdict->empty())
        remark(fmt::format("passing over lane build '{}' on {}{}: {}", to_string(candidate.lanes),
                           candidate.device.name, earlier ? " until 'zugwarp selftest' passes" : "",
                           verdict->substr(0, verdict->find('\n'))));
    return verdict->empty();
}

std::optional<std::string> Preflight::recheck(const Candidate& candidate) const
{
    const std::optional<Verdict> verdict = ask_child(key_of(candidate), candidate.lanes);
    return verdict && !verdict->empty() ? verdict : std::nullopt;
}

bool Preflight::has_failed(const Candidate& candidate) const
{
    return !recall(key_of(candidate)).value_or("").empty();
}

void Preflight::note_failure(const Candidate& candidate, const std::string& cause) const
{
    remember(key_of(candidate), cause);
}

std::optional<Preflight::Verdict> Preflight::recall(const std::string& key) const
{
    const std::optional<opencl::Binary> bytes = verdicts_.load(key);
    return bytes ? std::optional(Verdict(bytes->begin() + 1, bytes->end())) : std::nullopt;
}

void Preflight::remember(const std::string& key, const Verdict& verdict) const
{
    const std::string marked = verdict_mark + verdict;
    verdicts_.store(key, {marked.begin(), marked.end()});
}

std::optional<Preflight::Verdict> Preflight::ask_child(const std::string& key, LaneBuild lanes,
                                                       const std::stop_token& stop) const
{
    std::optional<Process> child;
    try {
        child.emplace(program_, std::to_array<std::string>({preflight_command, key}));
    } catch (const std::system_error&) {
        return std::nullopt;
    }
    const std::optional<Process::End> end = await(*child, patience_, stop);
    const std::string& output = child->output();
    const auto says = [&](std::string_view word) { return output.find(word) != std::string::npos; };
    if (stop.stop_requested() || !says(has_begun) || says(cannot_tell))
        return std::nullopt;

    Verdict verdict;
    bool lasts = true;
    if (says(failed_because)) {
        // A full disk fails a build too, so a build that the device may need gets another chance at the next start.
        verdict = output.substr(output.find(failed_because) + failed_because.size());
        lasts = needs_proof(lanes);
    } else if (!says(has_passed)) {
        verdict = !end            ? fmt::format("the driver did not answer for {} seconds", patience_.count())
                  : end->was_told ? fmt::format("its check was ended ({})", end->how)
                                  : fmt::format("the driver crashed ({})", end->how);
        lasts = !end || !end->was_told;
    }
    if (lasts)
        remember(key, verdict);
    return verdict;
}

void answer_preflight(std::string_view key, const Speaker& say)
{
    behave_as_child();
    if (const std::optional<Candidate> candidate = candidate_with(key)) {
        say(std::string(has_begun));
        say(build_and_check(*candidate));
    }
}

} // namespace zugwarp::device
