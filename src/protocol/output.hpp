// Whole lines to the host, from any thread.
#pragma once

#include <iosfwd>
#include <mutex>
#include <string>
#include <string_view>

namespace zugwarp::protocol {

class Output {
public:
    explicit Output(std::ostream& stream) : stream_(stream) {}

    /// Adds a line end and flushes. No other thread's line comes between those of `text`.
    void send(std::string_view text);

private:
    std::ostream& stream_;
    std::mutex mutex_;
};

/// Makes text from a user or a driver safe inside a protocol line: printable ASCII, and not too long.
std::string harmless(std::string_view text);

} // namespace zugwarp::protocol
