// Progress for a person who is watching.
#pragma once

#include "io/clock.hpp"

#include <functional>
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

    /// Makes way for other text, until the next update.
    void clear();

private:
    bool is_visible_;
    std::size_t width_ = 0;
    Stopwatch since_update_;
};

/// As in "[#####---------------]  25%".
std::string progress_bar(double fraction);

/// As in "0:07" or "2:05:40".
std::string clock_text(Seconds time);

} // namespace zugwarp::cli
