#include "engine/root/polyglot.hpp"

#include "engine/root/polyglot_keys.hpp"

#include <algorithm>
#include <span>

namespace zugwarp::engine {
namespace {

using namespace chess;

constexpr std::size_t entry_size = 16;

// Where each part of `polyglot_keys` begins.
constexpr int castling_keys = 768;
constexpr int en_passant_keys = 772;
constexpr int turn_key = 780;

/// Polyglot asks only whether a pawn stands ready to take en passant, and not whether that is legal.
bool has_pawn_beside(const Position& position, Square passed)
{
    const Colour us = position.side_to_move();
    return std::ranges::any_of(std::array{file_of(passed) - 1, file_of(passed) + 1}, [&](int file) {
        return file >= 0 && file < 8 &&
               position.piece_at(square_at(file, us == Colour::white ? 4 : 3)) == Piece{PieceType::pawn, us};
    });
}

std::uint64_t key_of(const Position& position)
{
    std::uint64_t key = position.side_to_move() == Colour::white ? polyglot_keys[turn_key] : 0;
    for (Square square = 0; square < 64; ++square) {
        const auto [type, colour] = position.piece_at(square);
        const bool is_white = colour == Colour::white;
        if (type != PieceType::none)
            key ^= polyglot_keys[(static_cast<int>(type) - 1) * 128 + (is_white ? 64 : 0) + square];
        if ((position.castling_rooks() & bit(square)) != 0)
            key ^= polyglot_keys[castling_keys + (is_white ? 0 : 2) + (square < position.king_square(colour) ? 1 : 0)];
    }
    if (const std::optional<Square> square = position.passed_square(); square && has_pawn_beside(position, *square))
        key ^= polyglot_keys[en_passant_keys + file_of(*square)];
    return key;
}

/// Castling is king-takes-rook here too, and a promotion counts from 1 for a knight.
unsigned code_of(Move move)
{
    const int promotion = move.promotion == PieceType::none ? 0 : static_cast<int>(move.promotion) - 1;
    return promotion << 12 | move.from << 6 | move.to;
}

std::uint64_t big_endian(std::span<const char> bytes)
{
    std::uint64_t value = 0;
    for (const char byte : bytes)
        value = value << 8 | static_cast<unsigned char>(byte);
    return value;
}

} // namespace

Book::Book(const std::filesystem::path& path)
{
    const auto expect = [&](bool holds, const char* reason) {
        if (!holds)
            throw std::runtime_error(path.string() + ": " + reason);
    };
    expect(std::filesystem::exists(path), "no such file");
    if (std::filesystem::is_regular_file(path))
        file_.open(path, std::ios::binary);
    expect(file_.is_open(), "cannot be read as a file");

    const std::uint64_t size = std::filesystem::file_size(path);
    entries_ = size / entry_size;
    expect(size > 0 && size % entry_size == 0, "wrong length for a Polyglot book");
    expect(looks_sorted(), "the keys are out of order, so this is no Polyglot book or a damaged one");
}

std::vector<BookMove> Book::moves(const Position& position)
{
    const std::uint64_t key = key_of(position);
    std::uint64_t first = 0;
    for (std::uint64_t end = entries_; first < end;) {
        const std::uint64_t middle = (first + end) / 2;
        if (read(middle).key < key)
            first = middle + 1;
        else
            end = middle;
    }

    const std::vector<Move> legal = position.legal_moves();
    std::vector<BookMove> found;
    for (std::uint64_t index = first; index < entries_; ++index) {
        const Entry entry = read(index);
        if (entry.key != key)
            break;
        if (const auto move = std::ranges::find(legal, entry.move, code_of); move != legal.end() && entry.weight > 0)
            found.push_back({*move, entry.weight});
    }
    return found;
}

/// What cannot be read is zero, which matches no position.
Book::Entry Book::read(std::uint64_t index)
{
    std::array<char, entry_size> entry{};
    file_.clear();
    file_.seekg(static_cast<std::streamoff>(index * entry_size)).read(entry.data(), entry.size());
    const std::span bytes(entry);
    return {big_endian(bytes.first(8)), static_cast<unsigned>(big_endian(bytes.subspan(8, 2))),
            static_cast<unsigned>(big_endian(bytes.subspan(10, 2)))};
}

/// The format has no signature, but a few hundred keys are enough to tell a book from any other file.
bool Book::looks_sorted()
{
    constexpr std::uint64_t samples = 256;
    std::vector<std::uint64_t> keys;
    for (std::uint64_t index = 0; index < entries_; index += entries_ / samples + 1)
        keys.push_back(read(index).key);
    return std::ranges::is_sorted(keys);
}

} // namespace zugwarp::engine
