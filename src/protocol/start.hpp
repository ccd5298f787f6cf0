// What the program gives the engine of a conversation.
#pragma once

#include "zugwarp/engine.hpp"

namespace zugwarp::protocol {

struct Start {
    std::string device = "auto";     ///< The first value of the Device option.
    std::filesystem::path program{}; ///< These two are as for `Engine`.
    cluster::Ranks* ranks = nullptr;
};

} // namespace zugwarp::protocol
