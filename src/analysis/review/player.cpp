#include "analysis/review/player.hpp"

#include "io/text.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cctype>
#include <numeric>

namespace zugwarp::analysis {
namespace {

constexpr std::size_t names_listed = 5;
constexpr std::size_t longest_name = 80; // Of those that are compared letter by letter, or shown.

std::vector<std::string> name_words(std::string_view name)
{
    std::string text = io::lower_case(name);
    std::ranges::replace_if(
        text, [](char letter) { return letter == ',' || letter == '.'; }, ' ');
    std::vector<std::string> words;
    for (std::string_view rest = text; !(rest = io::trimmed(rest)).empty();)
        words.emplace_back(io::take_word(rest));
    std::ranges::sort(words);
    return words;
}

std::string joined(const std::vector<std::string>& words)
{
    return io::shortened(fmt::to_string(fmt::join(words, "+")), longest_name);
}

/// Levenshtein's.
std::size_t edits_between(std::string_view one, std::string_view other)
{
    std::vector<std::size_t> row(other.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const char letter : one) {
        std::size_t diagonal = row[0]++;
        for (std::size_t at = 1; at < row.size(); ++at) {
            const std::size_t change = diagonal + (letter == other[at - 1] ? 0 : 1);
            diagonal = std::exchange(row[at], std::min({change, row[at] + 1, row[at - 1] + 1}));
        }
    }
    return row.back();
}

} // namespace

Player::Player(std::string name) : name_(std::move(name)), words_(name_words(name_))
{
    if (words_.empty())
        throw std::invalid_argument("a player's name is needed");
}

std::string Player::key() const
{
    std::string key = joined(words_);
    std::ranges::replace_if(
        key, [](unsigned char byte) { return byte < 0x80 && std::isalnum(byte) == 0 && byte != '+' && byte != '-'; },
        '_');
    return key;
}

std::optional<chess::Colour> Player::side_in(const formats::Record& record) const
{
    if (record.game() && name_words(record.game()->tag("White")) == words_)
        return chess::Colour::white;
    if (record.game() && name_words(record.game()->tag("Black")) == words_)
        return chess::Colour::black;
    return std::nullopt;
}

std::size_t Player::distance_to(std::string_view name) const
{
    const std::vector<std::string> theirs = name_words(name.substr(0, longest_name));
    std::size_t by_words = theirs == words_ ? 0 : 1;
    for (const std::string& word : words_) {
        std::size_t least = word.size();
        for (const std::string& their : theirs)
            least = std::min(least, their.find(word) != std::string::npos ? (their == word ? 0 : 1)
                                                                          : edits_between(word, their));
        by_words += least;
    }
    return std::min(by_words, edits_between(joined(words_), joined(theirs)));
}

void PlayerSearch::look_at(const formats::Record& record)
{
    has_found_ = has_found_ || player_.side_in(record).has_value();
    if (has_found_ || !record.game())
        return;
    for (const std::string& name : {record.game()->tag("White"), record.game()->tag("Black")})
        if (!name.empty() && name != "?")
            nearest_.emplace(player_.distance_to(name), io::shortened(name, longest_name));
    while (nearest_.size() > names_listed)
        nearest_.erase(std::prev(nearest_.end()));
}

std::string PlayerSearch::complaint() const
{
    std::string text = fmt::format("no game has the player '{}'", io::shortened(player_.name(), longest_name));
    for (std::string_view separator = "; the nearest names are "; const auto& [distance, name] : nearest_)
        text += fmt::format("{}'{}'", std::exchange(separator, ", "), name);
    return nearest_.empty() ? text + "; the input names no players" : text;
}

} // namespace zugwarp::analysis
