// The tags and words that a review adds to a game, by which it is known again.
#pragma once

#include "formats/pgn/reader.hpp"

#include <algorithm>
#include <array>

namespace zugwarp::analysis {

constexpr std::array<std::string_view, 2> accuracy_tags{"WhiteAccuracy", "BlackAccuracy"};
constexpr std::string_view settings_tag = "ZugwarpSettings";

constexpr std::string_view book_phrase = "Leaves the book.";
constexpr std::string_view puzzle_phrase = "Clearly best.";
constexpr std::string_view refutation_phrase = "The refutation.";
constexpr std::string_view verdict_start = "The move played is ";
constexpr std::string_view explanation_start = "The move played ";

inline bool is_analysis_tag(const formats::PgnTag& tag)
{
    return tag.name == settings_tag || std::ranges::count(accuracy_tags, tag.name) != 0;
}

inline bool was_analysed(const formats::PgnText& game)
{
    return std::ranges::any_of(game.tags, is_analysis_tag);
}

/// Takes the phrase off the start of the text, across the end of a line too. Returns whether it was there.
inline bool take_phrase(std::string_view& text, std::string_view phrase)
{
    const auto is_same = [](char one, char other) { return (one == '\n' ? ' ' : one) == other; };
    if (!std::ranges::equal(text.substr(0, phrase.size()), phrase, is_same))
        return false;
    text.remove_prefix(std::min(text.find_first_not_of(" \n", phrase.size()), text.size()));
    return true;
}

} // namespace zugwarp::analysis
