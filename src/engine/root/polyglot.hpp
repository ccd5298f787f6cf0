// Opening books in the Polyglot format.
#pragma once

#include "chess/position.hpp"

#include <filesystem>
#include <fstream>

namespace zugwarp::engine {

struct BookMove {
    chess::Move move;
    unsigned weight = 0; ///< How often to play it, compared with the others. Never 0.
};

/// A book may have hundreds of megabytes, so it stays in its file. Use an object from one thread at a time.
class Book {
public:
    /// Throws `std::runtime_error` with the reason if the file cannot be a book.
    explicit Book(const std::filesystem::path& path);

    /// Only legal ones, whatever the file holds or has come to hold.
    std::vector<BookMove> moves(const chess::Position& position);

private:
    struct Entry {
        std::uint64_t key = 0;
        unsigned move = 0;
        unsigned weight = 0;
    };

    Entry read(std::uint64_t index);
    bool looks_sorted();

    std::ifstream file_;
    std::uint64_t entries_ = 0;
};

} // namespace zugwarp::engine
