// A set of Syzygy tables: those in some folders, and for the rest of up to four men the built-in ones.
#pragma once

#include "syzygy/table.hpp"

#include <functional>
#include <map>
#include <set>

namespace zugwarp::syzygy {

/// Any thread may use it. A table that proves damaged, at any time, is left out from then on.
class Tablebases {
public:
    Tablebases();

    /// `folders` are joined as in the variable PATH. Throws `std::runtime_error` if one is missing or none has a table.
    explicit Tablebases(const std::filesystem::path& folders);

    static std::shared_ptr<const Tablebases> built_in();

    /// For a user's argument: the built-in ones if it is empty, and `std::invalid_argument` if it is bad.
    static std::shared_ptr<const Tablebases> open(const std::string& folders);

    /// Calls `read` with the table for this material, and if it throws `Damage`, with the next. False if none is left.
    bool with_table(Kind kind, unsigned material, const std::function<void(const Table&)>& read) const;

    /// The tables of results for a device, each checked in whole: the most useful ones of at most so many men that fit
    /// `bytes`. The built-in ones cost nothing. Those of fewer men come first.
    [[nodiscard]] std::vector<const Table*> choose(unsigned men, std::uint64_t bytes) const;

    /// The most men of any table of results, and how many files there are beside the built-in ones.
    [[nodiscard]] unsigned most_men() const { return most_men_; }
    [[nodiscard]] std::size_t files() const { return files_; }

    /// A checksum of which endings have tables of which kind, wherever they lie.
    [[nodiscard]] std::uint32_t fingerprint() const;

    /// A sentence on all that has been left out since the last call.
    [[nodiscard]] std::vector<std::string> take_complaints() const;

private:
    void add_folder(const std::filesystem::path& folder);
    void add_built_in();
    void add(Kind kind, std::unique_ptr<Table> table);
    void complain(const std::string& name, std::string_view reason) const;
    [[nodiscard]] const Table* find(Kind kind, unsigned material) const;

    std::multimap<std::pair<Kind, unsigned>, std::unique_ptr<Table>> tables_; ///< The first of a key is preferred.
    unsigned most_men_ = 0;
    std::size_t files_ = 0;
    mutable std::mutex mutex_;
    mutable std::set<std::string> damaged_;
    mutable std::vector<std::string> complaints_;
};

/// Which tables are used, and how.
struct Use {
    std::shared_ptr<const Tablebases> tablebases = Tablebases::built_in();
    unsigned men = shared::MAX_ENDING_MEN;
    unsigned depth = 1; ///< That a node with just so many men needs.
    bool has_fifty_move_rule = true;
    std::uint64_t memory_mib = 0; ///< On a device; 0 suits it.

    bool operator==(const Use&) const = default;
};

} // namespace zugwarp::syzygy
