// A search whose root is in the tablebases. They say what each move is worth, and it only looks for a mate, or for the
// most testing way to draw.
#pragma once

#include "device/search/types.hpp"
#include "syzygy/prober.hpp"

#include <map>

namespace zugwarp::device {

/// Changes nothing if the root is not in the tables.
class TablebaseRoot {
public:
    /// Ranks the moves that the limits allow, by their tablebases.
    TablebaseRoot(const chess::Game& game, const SearchLimits& limits);

    /// Those that the search is to choose among, best first. None if the root is not in the tables.
    [[nodiscard]] std::vector<chess::Move> candidates() const;

    void restrict(SearchLimits& limits) const;

    /// With the tables' scores, in the tables' order, and with lines that keep their results.
    [[nodiscard]] Snapshot judge(Snapshot snapshot);

private:
    [[nodiscard]] bool has_distances() const { return ranked_.front().dtz.has_value(); }
    [[nodiscard]] bool is_as_good_as_best(const syzygy::RankedMove& move) const;
    [[nodiscard]] Variation line_of(const syzygy::RankedMove& ranked, const Variation* searched);
    [[nodiscard]] std::vector<chess::Move> while_result_holds(std::span<const chess::Move> line) const;
    [[nodiscard]] const std::vector<chess::Move>& best_play_after(chess::Move move);

    syzygy::Use use_;
    unsigned lines_;
    bool follows_search_ = false; ///< All safe wins count as equally quick.
    std::vector<syzygy::RankedMove> ranked_;
    std::optional<chess::Game> game_;                        ///< Kept only with those.
    std::map<unsigned, std::vector<chess::Move>> best_play_; ///< By the first move's number.
};

} // namespace zugwarp::device
