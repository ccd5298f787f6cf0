// Whole lines to the host, from any thread, and the log of the conversation.
#pragma once

#include <iosfwd>
#include <memory>
#include <mutex>
#include <string>
#include <string_view>

namespace zugwarp::protocol {

class Output {
public:
    explicit Output(std::ostream& stream) : stream_(stream) {}

    /// Adds a line end and flushes. No other thread's line comes between those of `text`.
    void send(std::string_view text);

    /// From now on, copies each line that is sent or heard to `log`, unless that is null.
    void keep_log(std::shared_ptr<std::ostream> log);

    /// Notes a line from the host.
    void heard(std::string_view line);

private:
    void write_log(char direction, std::string_view text);

    std::ostream& stream_;
    std::shared_ptr<std::ostream> log_;
    std::mutex mutex_;
};

/// Makes text from a user or a driver safe inside a protocol line: printable ASCII, and not too long.
std::string harmless(std::string_view text);

} // namespace zugwarp::protocol
