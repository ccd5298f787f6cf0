// Ctrl-C and SIGTERM as a request to finish early.
#pragma once

namespace zugwarp::cli {

/// While one lives, they are only noted, but a second Ctrl-C ends the program as usual. Have one at a time.
class Interrupt {
public:
    Interrupt();
    Interrupt(const Interrupt&) = delete;
    Interrupt& operator=(const Interrupt&) = delete;
    ~Interrupt();

    [[nodiscard]] bool requested() const;
    [[nodiscard]] bool is_termination() const;
};

} // namespace zugwarp::cli
