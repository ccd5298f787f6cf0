// The ways to write reviews, and to know them again.
#pragma once

#include "analysis/review/player.hpp"
#include "analysis/review/review.hpp"

#include <memory>

namespace zugwarp::analysis {

/// What a format makes of the part of an entry that follows its lead.
struct Inspection {
    std::string fault{};         ///< Why this program cannot have written it for this record; empty if it can.
    std::string_view settings{}; ///< Empty if it names none.
};

/// A file is a header, each record's entries, and a footer. An entry ends a line, and its lead follows from the input
/// and the mark alone. So a later run can tell from the file itself how far an earlier one got, and what it scored.
class Format {
public:
    /// `settings` are as `settings_in` finds them. The header or each record states them.
    explicit Format(std::string settings) : settings_(std::move(settings)) {}
    virtual ~Format() = default;

    [[nodiscard]] const std::string& settings() const { return settings_; }

    [[nodiscard]] virtual std::string header() const { return {}; }
    [[nodiscard]] virtual std::string footer() const { return {}; }
    [[nodiscard]] virtual std::size_t entries(const Record& record) const { return record.positions(); }

    /// Uses only what an `outline` has, and the mark.
    virtual void write_lead(std::string& text, const Review& review, std::size_t entry) const = 0;
    virtual void write_rest(std::string& text, const Review& review, std::size_t entry) const = 0;

    /// Changes entries, or a lead, to stand straight after the header.
    virtual void make_first(std::string& /*text*/) const {}

    virtual void write(std::string& text, const Review& review) const
    {
        for (std::size_t entry = 0; entry < entries(review.record); ++entry) {
            write_lead(text, review, entry);
            write_rest(text, review, entry);
        }
    }

    /// The size of the header that a file starts with, if that is not `header()` but this format can go on from it.
    virtual std::optional<std::size_t> adopt_header(std::string_view /*start*/) { return std::nullopt; }

    /// Whether the record was rightly left out of a file that goes on with this text.
    [[nodiscard]] virtual bool has_nothing_for(const Record& /*record*/, std::string_view /*text*/) const
    {
        return false;
    }

    /// The size of the entry that the text starts with; 0 if the text ends first.
    [[nodiscard]] virtual std::size_t entry_size(const Record& /*record*/, std::string_view text) const
    {
        return text.find('\n') + 1;
    }

    /// The line ends that would complete the last entry of a file, if it is better kept than made again.
    [[nodiscard]] virtual std::string_view missing_end(std::string_view /*text*/) const { return {}; }

    /// Every lead that the entry can have with this mark.
    [[nodiscard]] virtual std::vector<std::string> leads(const Review& review, std::size_t entry) const
    {
        std::string lead;
        write_lead(lead, review, entry);
        return {lead};
    }

    /// Unless `is_whole`, the file ends inside this entry.
    [[nodiscard]] virtual Inspection inspect(const Review& review, std::size_t entry, std::string_view rest,
                                             bool is_whole) const = 0;

protected:
    std::string settings_;
};

/// `lines` is how many were asked for in each position.
std::unique_ptr<Format> make_text_format(std::string settings, unsigned lines);
std::unique_ptr<Format> make_jsonl_format(std::string settings, unsigned lines);
std::unique_ptr<Format> make_csv_format(std::string settings, unsigned lines);
std::unique_ptr<Format> make_epd_format(std::string settings);
std::unique_ptr<Format> make_pgn_format(std::string settings);

/// One object, whose `results` are the rows of JSON Lines.
std::unique_ptr<Format> make_json_format(std::string settings, unsigned lines);

/// The missed chances, or those of the player, as games that start where the chance was.
std::unique_ptr<Format> make_puzzle_format(const std::string& settings, std::optional<Player> player = {});

struct PageSetup {
    std::string title;
    std::string subtitle;
    std::optional<Player> player{}; ///< Whose season the page opens with.
    bool is_read_back = false; ///< The reviews are the games' own, so a game with other annotations is another game.
};

/// One HTML page, which can be opened at any stage of its writing.
std::unique_ptr<Format> make_report_format(const std::string& settings, PageSetup setup);

/// The settings of a format that depends on the player.
inline std::string with_player(const std::string& settings, const std::optional<Player>& player)
{
    return player ? settings + " player=" + player->key() : settings;
}

} // namespace zugwarp::analysis
