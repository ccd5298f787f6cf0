// Reads the header of a Syzygy file.
#pragma once

#include "zugwarp/shared/syzygy/part.h"

#include <array>
#include <span>
#include <stdexcept>
#include <string_view>
#include <vector>

namespace zugwarp::syzygy {

using Bytes = std::span<const std::uint8_t>;

/// A file's blocks start on a cache line.
constexpr std::size_t line_bytes = 64;

constexpr std::uint64_t whole_lines(std::uint64_t bytes)
{
    return (bytes + line_bytes - 1) / line_bytes * line_bytes;
}

/// A file that is not a whole and sound table. The message says why.
class Damage : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

inline void insist(bool holds, const char* otherwise)
{
    if (!holds)
        throw Damage(otherwise);
}

/// Wins, draws and losses; or the distances to a move that zeroes the fifty-move count.
enum class Kind { wdl, dtz };

/// Bits of a part's `flags`. All but the last are for distances.
enum Flag : std::uint8_t {
    is_for_black = 1,
    is_mapped = 2,
    has_wins_in_plies = 4,
    has_losses_in_plies = 8,
    has_wide_map = 16,
    has_sole_value = 128,
};

/// What only the host needs to know of a part.
struct Extent {
    std::uint64_t values = 0;
    std::uint32_t blocks = 0;
    std::uint64_t block_lengths = 0; ///< More than `blocks`, if the last span's middle lies beyond the values.

    /// What the values stand for: in wins, losses, cursed wins and blessed losses.
    std::array<std::vector<std::uint16_t>, 4> maps;

    [[nodiscard]] std::uint64_t spans(const shared::Part& part) const
    {
        return part.span_bits == 0 ? 0 : ((values - 1) >> part.span_bits) + 1;
    }
};

struct Header {
    std::vector<shared::Part> parts;
    std::vector<Extent> extents;
};

/// Throws `Damage` unless the header is for this material, in either colouring, and describes a file of this length.
/// Every index that `shared::locate` then gives is among its part's values.
Header read_header(Bytes file, Kind kind, unsigned material);

} // namespace zugwarp::syzygy
