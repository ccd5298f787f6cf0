#include "formats/languages.hpp"

#include "formats/move_reader.hpp"
#include "io/text.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace zugwarp::formats {
namespace {

constexpr std::string_view english_letters = "KQRBN";
constexpr std::string_view remark_start = "the piece letters are read as ";

struct Language {
    std::string_view name;
    std::array<std::string_view, 5> letters; ///< In the order of the English ones. A space parts two spellings.
};

/// The first is English as some write it: with a P for a pawn, or with a capital for its file, as in "Exd5".
constexpr Language languages[] = {
    {"English", {"K", "Q", "R", "B", "N"}},
    {"German", {"K", "D", "T", "L", "S"}}, // Also Danish, Norwegian, Swedish, Croatian and Serbian.
    {"French", {"R", "D", "T", "F", "C"}},
    {"Spanish or Italian", {"R", "D", "T", "A", "C"}},
    {"Portuguese", {"R", "D", "T", "B", "C"}},
    {"Dutch", {"K", "D", "T", "L", "P"}},
    {"Polish", {"K", "H", "W", "G", "S"}},
    {"Czech", {"K", "D", "V", "S", "J"}},
    {"Hungarian", {"K", "V", "B", "F", "H"}},
    {"Romanian", {"R", "D", "T", "N", "C"}},
    {"Finnish", {"K", "D", "T", "L", "R"}},
    {"Icelandic", {"K", "D", "H", "B", "R"}},
    {"Turkish", {"Ş", "V", "K", "F", "A"}},
    {"Greek", {"Ρ", "Β", "Π", "Α", "Ι"}},
    {"Russian", {"Кр Кp Kр Kp", "Ф", "Л", "С C", "К K"}}, // With Latin letters that look the same.
};

/// A move's text, cut at its piece letters.
struct Parts {
    std::string_view mover;
    std::string_view path;
    std::string_view promotion;
};

Parts split(std::string_view text)
{
    const auto starts_with_letter = [](std::string_view part) {
        return !part.empty() && ((part.front() >= 'A' && part.front() <= 'Z') || (part.front() & 0x80) != 0);
    };
    const std::size_t end = text.find_last_of("12345678") + 1;
    const std::size_t start = starts_with_letter(text) ? text.find_first_of("abcdefghx12345678:-") : 0;
    // In a move that is all capitals, a file cannot be told from a piece.
    if (end < 2 || start > end - 2 || text[end - 2] < 'a')
        return {{}, text, {}};
    std::string_view promotion = text.substr(std::min(text.find_first_not_of("=/", end), text.size()));
    promotion = promotion.substr(0, promotion.find_first_of("+#!?"));
    if (!starts_with_letter(promotion))
        return {text.substr(0, start), text.substr(start), {}};
    return {text.substr(0, start), text.substr(start, end - start), promotion};
}

bool is_english(std::string_view letter)
{
    return letter.empty() || (letter.size() == 1 && english_letters.find(letter) != std::string_view::npos);
}

std::optional<std::string> letter_in_english(std::string_view letter, const Language& language)
{
    if (letter.empty())
        return "";
    for (std::size_t piece = 0; piece < language.letters.size(); ++piece)
        for (std::string_view spellings = language.letters[piece]; !spellings.empty();)
            if (io::take_word(spellings) == letter)
                return std::string(1, english_letters[piece]);
    return std::nullopt;
}

std::optional<std::string> move_in_english(std::string_view text, const Language& language)
{
    const auto [mover, path, promotion] = split(text);
    std::optional<std::string> first = letter_in_english(mover, language);
    if (&language == languages && mover.size() == 1 && mover.find_first_of("ACDEFGHP") == 0)
        first = io::lower_case(mover);
    const std::optional<std::string> last = letter_in_english(promotion, language);
    return first && last ? std::optional(first->append(path) + *last) : std::nullopt;
}

struct Reading {
    std::string name;
    std::vector<std::string> moves;
    std::size_t playable = 0;
};

/// The different ways to read all the letters.
std::vector<Reading> readings_of(std::span<const std::string> moves)
{
    std::vector<Reading> readings;
    for (const Language& language : languages) {
        Reading reading{std::string(language.name), {}};
        for (const std::string& move : moves) {
            std::optional<std::string> english = move_in_english(move, language);
            if (!english)
                break;
            reading.moves.push_back(std::move(*english));
        }
        if (const auto same = std::ranges::find(readings, reading.moves, &Reading::moves); same != readings.end())
            same->name += " or " + reading.name;
        else if (reading.moves.size() == moves.size())
            readings.push_back(std::move(reading));
    }
    return readings;
}

} // namespace

bool has_foreign_letter(std::string_view text)
{
    const auto [mover, path, promotion] = split(text);
    if (is_english(mover) && is_english(promotion))
        return false;
    return std::ranges::any_of(languages, [text](const Language& language) {
        const std::optional<std::string> english = move_in_english(text, language);
        return english && looks_like_move(*english);
    });
}

bool could_be_move(std::string_view text)
{
    return looks_like_move(text) || has_foreign_letter(text);
}

Translation in_english(std::vector<std::string> moves,
                       const std::function<std::size_t(std::span<const std::string>)>& count_playable)
{
    for (std::string& move : moves)
        move = plain_notation(move);
    const auto foreign = std::ranges::find_if(moves, has_foreign_letter);
    if (foreign == moves.end())
        return {std::move(moves), {}};
    std::vector<Reading> readings = readings_of(moves);
    if (readings.empty())
        throw chess::InputError(fmt::format("'{}' is not a move in English, and no other language has all the piece "
                                            "letters that stand with it",
                                            io::shortened(*foreign)));

    // Who writes a pawn's move as "e4" hardly means a pawn by "Pf3" or "Dxe5", so English then comes last.
    const auto is_plain_pawn_move = [](const std::string& move) { return move.find_first_of("abcdefgh") == 0; };
    const bool doubts_english =
        readings.front().name == languages->name && std::ranges::any_of(moves, is_plain_pawn_move);
    if (doubts_english)
        std::rotate(readings.begin(), readings.begin() + 1, readings.end());
    for (Reading& reading : readings)
        reading.playable = count_playable(reading.moves);
    const auto best = std::ranges::max_element(readings, {}, &Reading::playable);
    const auto rival = std::ranges::find(best + 1, readings.end(), moves.size(), &Reading::playable);
    if (rival != readings.end() && !(doubts_english && rival + 1 == readings.end()))
        throw chess::InputError(fmt::format("the piece letters, as in {}, can be read as {} or else as {}",
                                            io::shortened(*foreign), best->name, rival->name));
    return {std::move(best->moves), std::string(remark_start) + best->name};
}

bool is_about_language(std::string_view remark)
{
    return remark.starts_with(remark_start);
}

} // namespace zugwarp::formats
