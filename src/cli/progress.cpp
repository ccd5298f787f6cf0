#include "cli/progress.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <iostream>

#ifdef _WIN32
#include <io.h>
#else
#include <unistd.h>
#endif

namespace zugwarp::cli {
namespace {

constexpr int standard_error = 2;
constexpr training::Seconds progress_interval{0.25};

} // namespace

ProgressLine::ProgressLine() : is_visible_(isatty(standard_error) != 0) {}

ProgressLine::~ProgressLine()
{
    if (width_ > 0)
        std::cerr << '\r' << std::string(width_, ' ') << '\r';
}

void ProgressLine::update(const std::function<std::string()>& describe)
{
    if (!is_visible_ || since_update_.elapsed() < progress_interval)
        return;
    const std::string text = describe();
    width_ = std::max(width_, text.size());
    std::cerr << fmt::format("\r{:<{}}", text, width_);
    since_update_ = {};
}

} // namespace zugwarp::cli
