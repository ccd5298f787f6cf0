// A game or a position of the input.
#pragma once

#include "chess/game.hpp"
#include "formats/epd/epd.hpp"
#include "formats/pgn/replay.hpp"

#include <utility>
#include <variant>

namespace zugwarp::formats {

struct Record {
    std::uint64_t number = 0;     ///< From 1, through all inputs, counting bad and unwanted records; 0 for a mere note.
    std::string file;             ///< For messages.
    std::uint64_t line = 0;       ///< Where it starts; 0 in a file without lines.
    std::uint64_t bytes_read = 0; ///< Of all inputs, when this had been read.
    bool is_failure = false;      ///< The note says that an input, or the rest of it, gave nothing.
    std::vector<io::LineNote> notes;
    MainLine main_line; ///< Has no moves for a position.

    /// Nothing if there is no game or position, for the reason in the last note.
    std::variant<std::monostate, PgnText, Epd> source;

    [[nodiscard]] const PgnText* game() const { return std::get_if<PgnText>(&source); }
    [[nodiscard]] const Epd* epd() const { return std::get_if<Epd>(&source); }
    [[nodiscard]] bool is_bad() const { return number != 0 && positions() == 0; }

    /// One before each move, and the last.
    [[nodiscard]] std::size_t positions() const { return game() || epd() ? main_line.moves.size() + 1 : 0; }

    /// Its share of memory, counted in positions.
    [[nodiscard]] std::size_t weight() const;

    /// Why it `is_bad`.
    [[nodiscard]] std::string fault() const { return notes.back().text.substr(notes.back().text.find(": ") + 2); }

    /// The text with the place of that line before it.
    [[nodiscard]] std::string describe(const io::LineNote& note) const;

    /// The position itself; or where a game's opening ends, which is after its last move unless the file tells.
    [[nodiscard]] chess::Position opening() const;

    /// Calls `visit(ply, game)` for the positions from `first` up to `end`.
    void visit_positions(std::size_t first, std::size_t end, const auto& visit) const
    {
        chess::Game game(main_line.start);
        for (std::size_t ply = 0; ply < end; ++ply) {
            if (ply > 0 && main_line.moves[ply - 1])
                game.play(*main_line.moves[ply - 1]);
            else if (ply > 0)
                game = chess::Game(game.position().after_pass());
            if (ply >= first)
                visit(ply, std::as_const(game));
        }
    }
};

} // namespace zugwarp::formats
