// The middle of repeated measurements.
#pragma once

#include <algorithm>
#include <numeric>
#include <vector>

namespace zugwarp::device {

/// `values` must not be empty.
inline double median(std::vector<double> values)
{
    std::ranges::sort(values);
    return std::midpoint(values[(values.size() - 1) / 2], values[values.size() / 2]);
}

} // namespace zugwarp::device
