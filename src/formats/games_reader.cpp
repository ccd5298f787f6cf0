#include "formats/games_reader.hpp"

#include "chess/types.hpp"
#include "formats/pgn/writer.hpp"
#include "io/crc32.hpp"
#include "io/little_endian.hpp"

#include <fmt/core.h>

namespace zugwarp::formats {
namespace {

using io::take;
using Bytes = std::span<const std::byte>;

constexpr std::size_t block_header_size = 24;
constexpr std::size_t checksum_offset = 20;

Bytes peek(io::Stream& stream, std::uint64_t count)
{
    return std::as_bytes(std::span(stream.peek(count).substr(0, count)));
}

/// Whether the table of games, as far as the body goes, agrees with the header's counts. This tells a torn block
/// from one whose damaged count merely points past the end of the file.
bool table_fits(Bytes body, std::uint64_t games, std::uint64_t plies)
{
    std::uint64_t listed = 0;
    for (; games > 0 && body.size() >= GamesReader::game_size; --games) {
        listed += take<std::uint16_t>(body);
        if (take<std::uint8_t>(body) > std::size(pgn_results) - 1)
            return false;
        take<std::uint8_t>(body); // Any number of random plies will do.
    }
    return games == 0 ? listed == plies : listed <= plies;
}

std::string coordinates(int code)
{
    constexpr std::array<std::string_view, 8> promotions{"", "p", "n", "b", "r", "q", "k", "k"};
    return (chess::square_name(code & 63) + chess::square_name(code >> 6 & 63)).append(promotions.at(code >> 12 & 7));
}

} // namespace

GamesReader::GamesReader(io::Stream& bytes) : bytes_(bytes)
{
    const std::string_view header = bytes.peek(file_header.size()).substr(0, file_header.size());
    if (file_header.starts_with(header)) {
        summary_.bytes = header == file_header ? header.size() : 0;
        bytes.skip(header.size());
        return;
    }
    if (!header.starts_with(magic) || header.size() < file_header.size())
        throw io::ReadError("not a Zugwarp games file");
    Bytes version = std::as_bytes(std::span(header.substr(magic.size())));
    throw io::ReadError(
        fmt::format("games file version {}, but this program reads version 1", take<std::uint32_t>(version)));
}

bool GamesReader::next_block()
{
    Bytes counts = peek(bytes_, block_header_size);
    if (counts.size() < block_header_size)
        return false;
    const auto games = take<std::uint32_t>(counts);
    const auto plies = take<std::uint32_t>(counts);
    const auto damage = [&](std::string_view reason) {
        return io::ReadError(fmt::format("the block at byte {} is damaged: {}", summary_.bytes, reason));
    };
    // The table comes first, since a damaged count may be huge.
    if (!table_fits(peek(bytes_, block_header_size + games * game_size).subspan(block_header_size), games, plies))
        throw damage("its games do not match its header");
    const std::uint64_t size = block_header_size + games * game_size + plies * ply_size;
    const Bytes block = peek(bytes_, size);
    if (block.size() < size)
        return false;
    Bytes checksum = block.subspan(checksum_offset);
    const Bytes body = block.subspan(block_header_size);
    if (io::crc32(body, io::crc32(block.first(checksum_offset))) != take<std::uint32_t>(checksum))
        throw damage("its checksum does not match");

    bytes_.skip(size);
    games_ = body.first(games * game_size);
    plies_ = body.subspan(games_.size());
    summary_ = {summary_.games + games, summary_.plies + plies, summary_.bytes + size};
    return true;
}

std::optional<PgnText> GamesReader::next()
{
    while (games_.empty())
        if (!next_block())
            return std::nullopt;
    PgnText game;
    const std::uint64_t round = summary_.games - games_.size() / game_size + 1;
    const auto plies = take<std::uint16_t>(games_);
    game.is_game = game.ends_with_result = true;
    game.result = pgn_results.at(take<std::uint8_t>(games_));
    game.opening_plies = take<std::uint8_t>(games_);
    game.tags = {{"Event", "Zugwarp self-play"},   {"Site", "?"},        {"Date", "????.??.??"},
                 {"Round", std::to_string(round)}, {"White", "Zugwarp"}, {"Black", "Zugwarp"},
                 {"Result", game.result}};
    for (int ply = 0; ply < plies; ++ply) {
        game.tokens.push_back({PgnToken::Kind::move, coordinates(take<std::uint16_t>(plies_))});
        take<std::int16_t>(plies_); // The score.
    }
    return game;
}

} // namespace zugwarp::formats
