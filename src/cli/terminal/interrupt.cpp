#include "cli/terminal/interrupt.hpp"

#include <atomic>
#include <csignal>

namespace zugwarp::cli {
namespace {

/// A signal handler is given no context, so this has to be static.
std::atomic<int>& last_signal()
{
    static constinit std::atomic<int> signal = 0;
    return signal;
}

// `timeout` sends SIGTERM twice: to the program, and then to its group.
void note(int signal)
{
    last_signal() = signal;
    std::signal(signal, signal == SIGTERM ? note : SIG_DFL);
}

} // namespace

Interrupt::Interrupt()
{
    last_signal() = 0;
    std::signal(SIGINT, note);
    std::signal(SIGTERM, note);
}

// After a request the result is still to be written, so a repeated SIGTERM stays harmless.
Interrupt::~Interrupt()
{
    std::signal(SIGINT, SIG_DFL);
    if (!requested())
        std::signal(SIGTERM, SIG_DFL);
}

bool Interrupt::requested() const
{
    return last_signal() != 0;
}

bool Interrupt::is_termination() const
{
    return last_signal() == SIGTERM;
}

} // namespace zugwarp::cli
