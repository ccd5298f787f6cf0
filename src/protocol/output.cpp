#include "protocol/output.hpp"

#include <ostream>

namespace zugwarp::protocol {

void Output::send(std::string_view text)
{
    const std::scoped_lock lock(mutex_);
    stream_ << text << '\n' << std::flush;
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
