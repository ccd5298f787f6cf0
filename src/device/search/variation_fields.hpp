// How a line of play travels between ranks.
#pragma once

#include "cluster/wire.hpp"
#include "device/search/variation.hpp"

template <>
inline constexpr auto zugwarp::cluster::fields<zugwarp::device::Variation> = [] {
    using Line = zugwarp::device::Variation;
    return std::tuple(&Line::depth, &Line::seldepth, &Line::score, &Line::mate_plies, &Line::is_lower_bound, &Line::pv,
                      &Line::is_certain);
}();
