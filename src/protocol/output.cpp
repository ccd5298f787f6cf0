#include "protocol/output.hpp"

#include <fmt/core.h>

#include <chrono>
#include <ostream>
#include <sstream>

namespace zugwarp::protocol {

void Output::send(std::string_view text)
{
    const std::scoped_lock lock(mutex_);
    stream_ << text << '\n' << std::flush;
    write_log('<', text);
}

void Output::keep_log(std::shared_ptr<std::ostream> log)
{
    const std::scoped_lock lock(mutex_);
    log_ = std::move(log);
}

void Output::heard(std::string_view line)
{
    const std::scoped_lock lock(mutex_);
    write_log('>', line);
}

void Output::write_log(char direction, std::string_view text)
{
    using namespace std::chrono;
    if (!log_)
        return;
    const hh_mm_ss time(floor<milliseconds>(system_clock::now().time_since_epoch()) % days(1));
    std::istringstream lines(std::string(text) + '\n');
    for (std::string line; std::getline(lines, line);)
        *log_ << fmt::format("{:02}:{:02}:{:02}.{:03} {} {}\n", time.hours().count(), time.minutes().count(),
                             time.seconds().count(), time.subseconds().count(), direction, line);
    log_->flush();
}

std::string harmless(std::string_view text)
{
    // The middle goes, since a message that quotes a long input says what is wrong before it or after it.
    constexpr std::size_t kept_at_each_end = 300;
    std::string line(text);
    if (line.size() > 2 * kept_at_each_end)
        line.replace(kept_at_each_end, line.size() - 2 * kept_at_each_end, "...");

    for (char& letter : line) {
        if (letter == '\n' || letter == '\t')
            letter = ' ';
        else if (letter < ' ' || letter > '~')
            letter = '?';
    }
    return line;
}

} // namespace zugwarp::protocol
