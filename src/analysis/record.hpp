// A game or a position of the input.
#pragma once

#include "chess/epd.hpp"
#include "chess/game.hpp"
#include "chess/pgn_replay.hpp"

#include <utility>
#include <variant>

namespace zugwarp::analysis {

struct Record {
    std::uint64_t number = 0;     ///< From 1, counting bad records and other shards' too; 0 for text that was skipped.
    std::uint64_t bytes_read = 0; ///< Of the input, when this had been read.
    std::vector<chess::LineNote> notes;
    chess::MainLine main_line; ///< Has no moves for a position.

    /// Nothing if there is nothing to analyse, for the reason in the last note.
    std::variant<std::monostate, chess::PgnText, chess::Epd> source;

    [[nodiscard]] const chess::PgnText* game() const { return std::get_if<chess::PgnText>(&source); }
    [[nodiscard]] const chess::Epd* epd() const { return std::get_if<chess::Epd>(&source); }
    [[nodiscard]] bool is_bad() const { return number != 0 && positions() == 0; }

    /// One before each move, and the last.
    [[nodiscard]] std::size_t positions() const { return game() || epd() ? main_line.moves.size() + 1 : 0; }

    /// Its share of memory, counted in positions.
    [[nodiscard]] std::size_t weight() const;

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

} // namespace zugwarp::analysis
