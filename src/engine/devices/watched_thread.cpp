#include "engine/devices/watched_thread.hpp"

#include <fmt/core.h>

namespace zugwarp::engine {

Hang::Hang(std::chrono::seconds patience)
    : std::runtime_error(fmt::format("it has not answered for {} seconds", patience.count()))
{
}

WatchedThread::~WatchedThread()
{
    if (has_hung_)
        std::ignore = thread_.release();
}

void WatchedThread::throw_if_hung(std::chrono::seconds patience) const
{
    if (has_hung_)
        throw Hang(patience);
}

} // namespace zugwarp::engine
