// The error that the module raises as `zugwarp.PositionError`.
#pragma once

#include <cstdint>
#include <stdexcept>
#include <string>

namespace zugwarp::python {

class BadPosition : public std::invalid_argument {
public:
    BadPosition(std::uint64_t place, std::string given, const std::string& reason)
        : std::invalid_argument(reason), index(place), text(std::move(given))
    {
    }

    std::uint64_t index; ///< In the caller's iterable, from 0.
    std::string text;
};

} // namespace zugwarp::python
