// The game that an xboard host and the engine have in common, which the protocol changes a move at a time.
#pragma once

#include "chess/game.hpp"

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace zugwarp::protocol {

class Scoresheet {
public:
    Scoresheet(const chess::Position& start, bool chess960) : start_(start), game_(start), chess960_(chess960) {}

    [[nodiscard]] const chess::Game& game() const { return game_; }
    [[nodiscard]] const chess::Position& position() const { return game_.position(); }
    [[nodiscard]] std::size_t plies() const { return moves_.size(); }

    /// Takes a legal move.
    void play(chess::Move move);

    /// Throws `std::invalid_argument`, and changes nothing, if fewer plies have been played.
    void take_back(std::size_t plies);

    /// The legal move that `text` names, in coordinates or in algebraic notation.
    [[nodiscard]] std::optional<chess::Move> read(std::string_view text) const;

    /// A legal move for the host: in coordinates, but for castling in Chess960.
    [[nodiscard]] std::string write(chess::Move move) const;

    /// The game as `Engine::set_position` takes it, whatever the engine's UCI_Chess960 says.
    [[nodiscard]] std::string first_fen() const;
    [[nodiscard]] std::vector<std::string> uci_moves() const;

private:
    chess::Position start_;
    std::vector<chess::Move> moves_;
    chess::Game game_;
    bool chess960_;
};

} // namespace zugwarp::protocol
