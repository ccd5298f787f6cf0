// Progress for a person who is watching.
#pragma once

#include "training/venue.hpp"

#include <string>

namespace zugwarp::cli {

/// One line on standard error that is rewritten as the work goes on, if that is a terminal.
class ProgressLine {
public:
    ProgressLine();
    ProgressLine(const ProgressLine&) = delete;
    ProgressLine& operator=(const ProgressLine&) = delete;
    ~ProgressLine();

    /// Calls `describe` only a few times a second.
    void update(const std::function<std::string()>& describe);

private:
    bool is_visible_;
    std::size_t width_ = 0;
    training::Stopwatch since_update_;
};

} // namespace zugwarp::cli
