#include "analysis/resume/authorship.hpp"

#include "analysis/output/wording.hpp"
#include "io/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

namespace zugwarp::analysis {
namespace {

constexpr std::string_view vocabulary =
    "bestmove null score cp mate bound exact lower upper depth seldepth pv nodes lines outcome judgement checkmate "
    "stalemate repetition fifty moves insufficient material inaccuracy mistake blunder acn Ce Pv bm dm pm From Better "
    "accuracy inaccuracies mistakes blunders no WhiteAccuracy BlackAccuracy eval The move played is an Settings "
    "ZugwarpSettings settings network time multipv search BestFirst workers per position hash recheck player "
    "san loss clock kind wdl opening Opening ECO Leaves the book Clearly best refutation Refutation It Clock s "
    "hanging piece allowed missed lost spoilt ending hangs knight bishop rook queen allows in misses win of loses "
    "spoils won tenable pawn";

/// The runs of letters, among which is any byte beyond ASCII.
std::vector<std::string_view> words_of(std::string_view text)
{
    const auto is_letter = [](char byte) {
        return (byte & 0x80) != 0 || ((byte | 0x20) >= 'a' && (byte | 0x20) <= 'z');
    };
    std::vector<std::string_view> words;
    for (auto start = text.begin(); (start = std::find_if(start, text.end(), is_letter)) != text.end();)
        start = words.emplace_back(start, std::find_if_not(start, text.end(), is_letter)).end();
    return words;
}

/// The settings that the others lack.
std::string apart_from(std::string_view settings, std::string_view others)
{
    std::string apart;
    while (!settings.empty())
        if (const std::string_view one = io::take_word(settings);
            fmt::format(" {} ", others).find(fmt::format(" {} ", one)) == std::string::npos)
            apart.append(apart.empty() ? "" : " ") += one;
    return apart;
}

} // namespace

std::string_view settings_in(std::string_view text)
{
    constexpr std::size_t longest = 300;
    const std::size_t start = text.rfind("network=");
    text = start == std::string_view::npos ? "" : text.substr(start, longest);
    const std::size_t end = text.find_first_of("\"\n");
    return end == std::string_view::npos ? "" : text.substr(0, end);
}

std::string compare_settings(std::string_view earlier, std::string_view present)
{
    if (earlier == present)
        return {};
    const std::string then = apart_from(earlier, present);
    const std::string now = apart_from(present, earlier);
    return then.empty()  ? fmt::format("it was made without {}", now)
           : now.empty() ? fmt::format("it was made with {}, which this run lacks", then)
                         : fmt::format("it was made with {}, and this run has {}", then, now);
}

std::string find_added_word(std::string_view torn, std::string_view own_text)
{
    std::set<std::string_view> known;
    for (const std::string_view text : {vocabulary, own_text})
        for (const std::string_view word : words_of(text))
            known.insert(word);
    for (const std::string_view word : words_of(torn)) {
        const auto next = known.lower_bound(word);
        const bool is_last = word.end() == torn.end();
        const bool is_known = next != known.end() && (is_last ? next->starts_with(word) : *next == word);
        if (!is_known && word.find_first_not_of("abcdefghxKQRBNPOkqrnpw") != std::string_view::npos)
            return fmt::format("it has text that this program did not write: '{}'", io::shortened(word));
    }
    return {};
}

Inspection inspect_row(const Review& review, std::string_view rest, bool is_whole, bool is_sound)
{
    if (!is_whole)
        return {find_added_word(rest, opening_of(review)), settings_in(rest)};
    return {is_sound ? "" : "its analysis is missing or has been changed", settings_in(rest)};
}

} // namespace zugwarp::analysis
