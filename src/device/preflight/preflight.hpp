// Has a child process make a device's first build and check it, since a driver's compiler may crash or never return.
#pragma once

#include "device/runtime/lanes.hpp"
#include "device/runtime/method.hpp"
#include "opencl/binary_cache.hpp"

#include <chrono>
#include <functional>
#include <stop_token>

namespace zugwarp::device {

/// The engine's program, with the built-in network. It stands for the other programs of its lane build.
struct Candidate {
    opencl::DeviceInfo device;
    LaneBuild lanes = LaneBuild::one;
    Method method = Method::alpha_beta;
};

/// For work that may be silent for long, such as a build or the filling of a big table.
constexpr std::chrono::seconds setup_patience{180};

using Speaker = std::function<void(const std::string&)>;

/// Verdicts are kept until the driver or the kernels change.
class Preflight {
public:
    /// `program` is Zugwarp's own. Without it, only the verdicts that it has left are known.
    explicit Preflight(std::filesystem::path program,
                       opencl::BinaryCache verdicts = opencl::BinaryCache::of_user("verdicts"),
                       std::chrono::seconds patience = setup_patience);

    /// Whether this process may use the build, which can take as long as building it. If it has failed, one `remark`
    /// says why. Without a verdict, any build may be used but one that `needs_proof`. A stop ends the child, and
    /// leaves no verdict.
    [[nodiscard]] bool clears(const Candidate& candidate, const Speaker& remark,
                              const std::stop_token& stop = {}) const;

    /// Checks again, whatever the verdict was. Returns why the build failed, if it did.
    [[nodiscard]] std::optional<std::string> recheck(const Candidate& candidate) const;

    [[nodiscard]] bool has_failed(const Candidate& candidate) const;
    void note_failure(const Candidate& candidate, const std::string& cause) const;

private:
    /// Empty for a pass, or else the cause of the failure.
    using Verdict = std::string;

    [[nodiscard]] std::optional<Verdict> recall(const std::string& key) const;
    void remember(const std::string& key, const Verdict& verdict) const;
    [[nodiscard]] std::optional<Verdict> ask_child(const std::string& key, LaneBuild lanes,
                                                   const std::stop_token& stop = {}) const;

    std::filesystem::path program_;
    opencl::BinaryCache verdicts_;
    std::chrono::seconds patience_;
};

/// The program is started with this word and a key, and must then `answer_preflight`.
constexpr auto preflight_command = "preflight";

/// The child's part. `say` writes to standard output at once.
void answer_preflight(std::string_view key, const Speaker& say);

} // namespace zugwarp::device
