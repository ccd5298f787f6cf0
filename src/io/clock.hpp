// How the host measures time.
#pragma once

#include <chrono>

namespace zugwarp {

using Clock = std::chrono::steady_clock;
using Seconds = std::chrono::duration<double>;

class Stopwatch {
public:
    [[nodiscard]] Seconds elapsed() const { return Clock::now() - start_; }

private:
    Clock::time_point start_ = Clock::now();
};

} // namespace zugwarp
