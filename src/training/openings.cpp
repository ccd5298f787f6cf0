#include "training/openings.hpp"

#include "chess/fen.hpp"
#include "chess/game.hpp"

#include <fmt/format.h>

#include <fstream>
#include <sstream>

namespace zugwarp::training {
namespace {

/// SplitMix64's step: a permutation in which every input bit reaches every output bit.
std::uint64_t scramble(std::uint64_t bits)
{
    bits += 0x9E3779B97F4A7C15;
    bits = (bits ^ (bits >> 30)) * 0xBF58476D1CE4E5B9;
    bits = (bits ^ (bits >> 27)) * 0x94D049BB133111EB;
    return bits ^ (bits >> 31);
}

/// Reads the four fields that EPD and FEN share. Nothing for an empty line or a comment.
std::optional<chess::Position> parse_book_line(const std::string& line)
{
    std::istringstream fields(line.substr(0, line.find_first_of(";#")));
    std::string fen;
    std::string field;
    for (int count = 0; count < 4 && fields >> field; ++count)
        fen += field + ' ';
    if (fen.empty())
        return std::nullopt;
    const chess::Position position = chess::parse_fen(fen);
    if (chess::Game(position).outcome())
        throw chess::InputError("the game is already over");
    return position;
}

} // namespace

std::uint64_t derive_seed(std::uint64_t seed, std::uint64_t index)
{
    return scramble(scramble(seed) + index);
}

std::vector<chess::Position> read_book(const std::filesystem::path& path)
{
    std::ifstream file(path);
    if (!file)
        throw std::runtime_error(fmt::format("{}: cannot be read", path.string()));
    std::vector<chess::Position> book;
    std::string line;
    for (int number = 1; std::getline(file, line); ++number) {
        try {
            if (const auto position = parse_book_line(line))
                book.push_back(*position);
        } catch (const chess::InputError& error) {
            throw std::runtime_error(fmt::format("{}, line {}: {}", path.string(), number, error.what()));
        }
    }
    if (book.empty())
        throw std::runtime_error(fmt::format("{}: the book has no positions", path.string()));
    return book;
}

Openings::Openings(std::uint64_t seed, std::vector<chess::Position> book) : seed_(seed), book_(std::move(book))
{
    // Not std::shuffle, whose order differs between standard libraries.
    for (std::size_t left = book_.size(); left > 1; --left)
        std::swap(book_[left - 1], book_[derive_seed(seed, left) % left]);
}

device::GameOrder Openings::operator[](std::uint64_t index) const
{
    device::GameOrder order;
    order.seed = derive_seed(seed_, index);
    if (book_.empty())
        order.random_plies = random_plies(index);
    else
        order.start = book_[index % book_.size()];
    return order;
}

std::optional<std::uint64_t> Openings::size() const
{
    return book_.empty() ? std::nullopt : std::optional<std::uint64_t>(book_.size());
}

} // namespace zugwarp::training
