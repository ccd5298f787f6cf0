// The file in which `zugwarp tune` keeps its result, and from which it goes on.
#pragma once

#include "cli/flags/destination.hpp"
#include "cli/terminal/output.hpp"
#include "games/matches/spsa.hpp"

namespace zugwarp::cli {

/// What `--json` prints and the file holds. `conditions` are all that a run must share with this one to go on from it.
Json as_json(const games::TuningPlan& plan, const games::Tuning& tuning, const Json& conditions);

class TuningFile {
public:
    /// Claims the file. Throws `std::invalid_argument` if it may not be written, or cannot be resumed.
    TuningFile(const std::string& path, const Consent& consent, const Json& conditions);

    [[nodiscard]] const std::optional<games::Tuning>& earlier() const { return earlier_; }

    /// Whether it holds nothing but this tuning, and so may be saved before the run has succeeded.
    [[nodiscard]] bool is_own() const { return is_own_; }

    /// A failure gets a remark and the answer false, so that a full disk does not cost the result as well.
    bool save(const Json& result);

private:
    io::OutputFile file_;
    std::optional<games::Tuning> earlier_;
    bool is_own_ = false;
};

} // namespace zugwarp::cli
