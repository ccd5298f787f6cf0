// Takes positions from Python: FENs, and python-chess's boards by their bitboards, since `Board.fen()` is slow.
#pragma once

#include "result.hpp"

#include <nanobind/nanobind.h>

namespace zugwarp::python {

/// Needs the GIL. Its members throw a `BadPosition`, or a `TypeError` for what is no position at all.
class PositionReader {
public:
    /// `first_index` is how many items have been read from the iterator before.
    PositionReader(nanobind::handle iterator, std::uint64_t first_index);

    /// Steps to the next item, if there is one.
    bool advance();

    /// The item as text, which is not yet checked.
    [[nodiscard]] std::string fen() const;

    /// The item, with the earlier positions that it could repeat.
    [[nodiscard]] Question question() const;

private:
    nanobind::handle iterator_;
    nanobind::object board_type_;
    nanobind::object item_;
    std::uint64_t count_; ///< Including the item.
};

} // namespace zugwarp::python
