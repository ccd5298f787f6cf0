#include "cli/interrupt.hpp"

#include <atomic>
#include <csignal>

namespace zugwarp::cli {
namespace {

/// A signal handler is given no context, so this flag has to be static.
std::atomic_flag& pressed()
{
    static constinit std::atomic_flag flag;
    return flag;
}

void note_press(int signal)
{
    pressed().test_and_set();
    std::signal(signal, SIG_DFL);
}

} // namespace

Interrupt::Interrupt()
{
    pressed().clear();
    std::signal(SIGINT, note_press);
}

Interrupt::~Interrupt()
{
    std::signal(SIGINT, SIG_DFL);
}

bool Interrupt::requested() const
{
    return pressed().test();
}

} // namespace zugwarp::cli
