// One person among the games, known by name.
#pragma once

#include "formats/record.hpp"

#include <set>

namespace zugwarp::analysis {

/// Two names match if they have the same words, in any order and case: "Tal, Mikhail" is "mikhail tal".
class Player {
public:
    /// Throws `std::invalid_argument` if the name has no word.
    explicit Player(std::string name);

    [[nodiscard]] const std::string& name() const { return name_; }

    /// The same for all names that match, and fit to stand among settings.
    [[nodiscard]] std::string key() const;

    [[nodiscard]] std::optional<chess::Colour> side_in(const formats::Record& record) const;

    /// 0 for a name that matches; otherwise by the letters that would have to change, in the name or in its words.
    [[nodiscard]] std::size_t distance_to(std::string_view name) const;

private:
    std::string name_;
    std::vector<std::string> words_;
};

/// Looks out for a player, and for the names that may have been meant.
class PlayerSearch {
public:
    explicit PlayerSearch(Player player) : player_(std::move(player)) {}

    void look_at(const formats::Record& record);

    [[nodiscard]] bool has_found() const { return has_found_; }

    /// Says that nobody has the name, and lists the nearest.
    [[nodiscard]] std::string complaint() const;

private:
    Player player_;
    bool has_found_ = false;
    std::set<std::pair<std::size_t, std::string>> nearest_; ///< With their distances.
};

} // namespace zugwarp::analysis
