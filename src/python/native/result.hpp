// A position that is asked about, and the answer as Python gets it.
#pragma once

#include "device/search/batch.hpp"

namespace zugwarp::python {

struct Question {
    chess::Game game;
    bool is_chess960 = false;
};

struct ResultLine {
    std::string moves; ///< Three bytes each, as `chess.Move` takes them: from, to, and the promotion or 0.
    Score score;
    Chances chances;
    unsigned depth = 0;
    unsigned seldepth = 0;
};

struct Result {
    std::string fen;
    bool is_whites_move = true;
    bool is_chess960 = false;
    std::uint64_t nodes = 0;
    std::optional<chess::Outcome> outcome;
    std::vector<ResultLine> lines; ///< Best first. Without a legal move there is one, whose score is the result.
};

/// Checks the device's lines against the rules. Throws an `opencl::Error` if a first move is not legal.
Result result_of(const Question& question, const device::Answer& answer);

} // namespace zugwarp::python
