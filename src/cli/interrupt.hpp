// Ctrl-C as a request to finish early.
#pragma once

namespace zugwarp::cli {

/// While one lives, the first Ctrl-C is only noted; a second ends the program as usual. Have one at a time.
class Interrupt {
public:
    Interrupt();
    Interrupt(const Interrupt&) = delete;
    Interrupt& operator=(const Interrupt&) = delete;
    ~Interrupt();

    [[nodiscard]] bool requested() const;
};

} // namespace zugwarp::cli
