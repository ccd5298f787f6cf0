// Random games, written in random ways and then damaged.
#include "chess/fen.hpp"
#include "chess/notation.hpp"
#include "support/catch.hpp"
#include "support/made_up_answers.hpp"

#include <random>

using namespace zugwarp::chess;
using zugwarp::formats::Record;
using zugwarp::testing::records_of;

namespace {

using Moves = std::vector<std::optional<Move>>;
using Letters = std::array<std::string, 5>; // King, queen, rook, bishop, knight.

const std::array<Letters, 9> alphabets{{{"K", "Q", "R", "B", "N"},
                                        {"♔", "♕", "♖", "♗", "♘"},
                                        {"♚\ufe0e", "♛\ufe0e", "♜\ufe0e", "♝\ufe0e", "♞\ufe0e"},
                                        {"K", "D", "T", "L", "S"},
                                        {"R", "D", "T", "F", "C"},
                                        {"R", "D", "T", "A", "C"},
                                        {"K", "D", "T", "L", "P"},
                                        {"K", "H", "W", "G", "S"},
                                        {"Кр", "Ф", "Л", "С", "К"}}};

class Author {
public:
    explicit Author(unsigned seed) : random_(seed) {}

    std::size_t below(std::size_t count) { return random_() % count; }
    std::string any(std::initializer_list<const char*> choices) { return choices.begin()[below(choices.size())]; }

    /// It castles when it can, and goes on until every kind of piece has moved, which settles the language.
    Moves play()
    {
        for (;;) {
            Moves moves;
            Position position;
            unsigned kinds = 0;
            for (std::size_t plies = 30 + below(60); plies > 0 && position.has_legal_move(); --plies) {
                const std::vector<Move> legal = position.legal_moves();
                const auto castling =
                    std::ranges::find_if(legal, [&](Move move) { return position.is_castling(move); });
                const Move move = castling != legal.end() ? *castling : legal[below(legal.size())];
                kinds |= castling != legal.end() ? 0 : 1 << static_cast<int>(position.piece_at(move.from).type);
                moves.emplace_back(move);
                position = position.after(move);
            }
            if (kinds == 0b1111110)
                return moves;
        }
    }

    /// Each number, move, comment and so on by itself, so that damage can be done between them.
    std::vector<std::string> spell(const Moves& moves, bool has_tags, bool has_result)
    {
        style_ = below(alphabets.size() + 3);
        std::vector<std::string> words;
        if (has_tags)
            words = {"\n[Event \"e\"]\n", any({"[WhiteElo 2100]\n", "[White \"a \"b\"\"]\n", "[Black 'c']\n\n"})};
        const std::string dot = any({".", ".", ""});
        Position position;
        for (const std::optional<Move>& move : moves) {
            const std::string number = std::to_string(position.fullmove_number());
            if (position.side_to_move() == Colour::white)
                words.push_back(((number == "1" ? "\n" : "") + number).append(dot));
            else if (below(8) == 0)
                words.push_back(number + any({"...", "…", ". ..."}));
            words.push_back(spell(*move, position));
            if (below(6) == 0)
                words.push_back(
                    any({"D", "RR", "~", "~=", "+--", "--+", "!?", "$14", "±", "{a {b} c}", "{c}", "; c\n"}));
            else if (below(12) == 0)
                words.insert(words.end(), {"(", move_number(ply_of(position)), spell(*move, position), ")"});
            position = position.after(*move);
        }
        if (has_result)
            words.push_back(any({"*", "1-0", "1 - 0", "0–1", "½-½", "1/2 - 1/2"}) + '\n');
        return words;
    }

    std::string join(std::span<const std::string> words)
    {
        std::string text;
        for (const std::string& word : words)
            text += word + (word.size() > 2 && below(10) == 0 ? "\n" : any({" ", " ", "\t", "\u00a0"}));
        return text + '\n';
    }

private:
    std::string spell(Move move, const Position& position)
    {
        std::string san = to_san(move, position);
        if (position.is_castling(move))
            return san.starts_with("O-O-O") ? any({"O-O-O", "0-0-0", "О-О-О"}) : any({"O-O", "O–O", "О-О"});
        if (style_ == alphabets.size())
            return to_uci(move, position, false);
        if (style_ == alphabets.size() + 1)
            return square_name(move.from) + '-' + to_uci(move, position, false).substr(2);
        if (style_ == alphabets.size() + 2 && san.find_first_of("Bb") != 0)
            std::ranges::transform(san, san.begin(), [](char letter) { return std::toupper(letter); });
        std::string text;
        for (const char letter : san) {
            const std::size_t piece = std::string_view("KQRBN").find(letter);
            text += piece < 5 && style_ < alphabets.size() ? alphabets.at(style_).at(piece) : std::string(1, letter);
        }
        return text;
    }

    std::mt19937 random_;
    std::size_t style_ = 0;
};

std::string notes_of(std::span<const Record> records)
{
    std::string text;
    for (const Record& record : records)
        for (const auto& note : record.notes)
            if (note.text.find("letters are read as") == std::string::npos || record.is_bad())
                text += note.text + '\n';
    return text;
}

} // namespace

TEST_CASE("Random games in random spellings are read back as the same moves", "[formats]")
{
    Author author(GENERATE(range(0U, 100U)));
    std::vector<Moves> games;
    std::string text;
    for (int game = 0; game < 4; ++game)
        text += author.join(author.spell(games.emplace_back(author.play()), author.below(2) == 0, author.below(3) > 0));

    const std::vector<Record> records = records_of(text);
    CAPTURE(text, notes_of(records));
    REQUIRE(records.size() == games.size());
    for (std::size_t game = 0; game < games.size(); ++game)
        REQUIRE((records[game].game() && records[game].main_line.moves == games[game]));
}

TEST_CASE("A damaged game is reported or keeps its moves, and the next is unharmed", "[formats]")
{
    Author author(GENERATE(range(0U, 100U)));
    const Moves moves = author.play();
    const std::vector<std::string> sound = author.spell(moves, true, true);
    const Moves next = author.play();
    const std::vector<std::string> next_words = author.spell(next, true, true);
    // No number follows the last moves, so their loss leaves no trace for any reader.
    const std::string last_number = std::to_string((moves.size() + 1) / 2);
    const auto is_last_number = [&](const std::string& word) {
        return word == last_number || word == last_number + '.';
    };
    const auto guarded = static_cast<std::size_t>(std::ranges::find_if(sound, is_last_number) - sound.begin());

    for (int trial = 0; trial < 21; ++trial) {
        std::vector<std::string> words = sound;
        const std::size_t place = 4 + author.below(guarded - 4);
        const auto first = words.begin() + static_cast<std::ptrdiff_t>(place);
        const auto end =
            first + static_cast<std::ptrdiff_t>(1 + author.below(std::min<std::size_t>(guarded - place, 8)));
        switch (trial % 7) {
        case 0:
            words.erase(first);
            break;
        case 1:
            words.erase(first, end);
            break;
        case 2:
            words.insert(end, sound.begin() + (first - words.begin()), sound.begin() + (end - words.begin()));
            break;
        case 3:
            words.insert(first, author.any({"{", "{oops", "}", "(", ")", "[", "*", "1-0"}));
            break;
        case 4:
            first->resize(author.below(first->size()));
            words.erase(first + 1, words.end());
            break;
        case 5:
            words.erase(first, words.end());
            words.insert(words.end(), next_words.begin() + 2, next_words.end());
            break;
        default:
            words.pop_back();
        }
        const std::string text = author.join(words) + author.join(next_words);
        const std::vector<Record> records = records_of(text);
        CAPTURE(text);
        const auto is_game = [](const Record& record) { return record.game() != nullptr; };
        const bool is_kept = std::ranges::count_if(records, is_game) == 2 && records[0].main_line.moves == moves;
        REQUIRE((is_kept || !notes_of(records).empty()));
        REQUIRE(records.back().main_line.moves == next);
    }
}
