#include "cli/terminal/progress.hpp"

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
constexpr Seconds progress_interval{0.25};

} // namespace

ProgressLine::ProgressLine() : is_visible_(isatty(standard_error) != 0) {}

ProgressLine::~ProgressLine()
{
    clear();
}

void ProgressLine::clear()
{
    if (width_ > 0)
        std::cerr << '\r' << std::string(width_, ' ') << '\r';
    width_ = 0;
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

std::string progress_bar(double fraction)
{
    constexpr std::size_t width = 20;
    const auto percent = static_cast<std::size_t>(100 * std::clamp(fraction, 0.0, 1.0));
    return fmt::format("[{:-<{}}] {:>3}%", std::string(percent * width / 100, '#'), width, percent);
}

std::string clock_text(Seconds time)
{
    const auto seconds = std::chrono::ceil<std::chrono::seconds>(time).count();
    if (seconds < 3600)
        return fmt::format("{}:{:02}", seconds / 60, seconds % 60);
    return fmt::format("{}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60);
}

} // namespace zugwarp::cli
