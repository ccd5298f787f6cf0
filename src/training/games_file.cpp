#include "training/games_file.hpp"

#include "device/crc32.hpp"
#include "device/little_endian.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cerrno>
#include <system_error>

namespace zugwarp::training {
namespace {

using device::crc32;
using device::put;
using device::take;
using Bytes = std::span<const std::byte>;

constexpr std::string_view magic = "ZUGWGAME";
constexpr std::uint32_t format_version = 1;
constexpr std::size_t block_header_size = 24;
constexpr std::size_t checksum_offset = 20;
constexpr std::uint64_t game_size = 4;
constexpr std::uint64_t ply_size = 4;

std::vector<std::byte> file_header()
{
    std::vector<std::byte> header;
    for (const char letter : magic)
        put<std::uint8_t>(header, letter);
    put<std::uint32_t>(header, format_version);
    return header;
}

int encode(const device::PlayedMove& played)
{
    const auto [from, to, promotion] = played.move;
    return from | to << 6 | static_cast<int>(promotion) << 12 | static_cast<int>(played.is_quiet) << 15;
}

/// Up to `count` bytes. It grows as it reads, since a damaged count may be huge.
std::vector<std::byte> read_bytes(std::istream& file, std::uint64_t count)
{
    constexpr std::uint64_t piece = 1 << 20;
    std::vector<std::byte> bytes;
    while (bytes.size() < count && file) {
        const std::size_t filled = bytes.size();
        bytes.resize(std::min(filled + piece, count));
        file.read(reinterpret_cast<char*>(&bytes[filled]), static_cast<std::streamsize>(bytes.size() - filled));
        bytes.resize(filled + static_cast<std::size_t>(file.gcount()));
    }
    if (file.bad())
        throw std::runtime_error("cannot be read");
    return bytes;
}

/// Whether the header is whole. The start of one is what a run leaves if it is killed at once.
bool check_file_header(std::istream& file)
{
    const auto expected = file_header();
    const auto header = read_bytes(file, expected.size());
    const auto matching = static_cast<std::size_t>(std::ranges::mismatch(header, expected).in1 - header.begin());
    if (matching == header.size())
        return matching == expected.size();
    if (matching < magic.size() || header.size() < expected.size())
        throw std::runtime_error("not a Zugwarp games file");
    Bytes version = Bytes(header).subspan(magic.size());
    throw std::runtime_error(fmt::format("games file version {}, but this program reads version {}",
                                         take<std::uint32_t>(version), format_version));
}

/// Whether the table of games, as far as the body goes, agrees with the header's counts. This tells a torn block
/// from one whose damaged count merely points past the end of the file.
bool table_fits(Bytes body, std::uint64_t games, std::uint64_t plies)
{
    std::uint64_t listed = 0;
    for (; games > 0 && body.size() >= game_size; --games) {
        listed += take<std::uint16_t>(body);
        if (take<std::uint8_t>(body) > static_cast<int>(device::GameResult::white_wins))
            return false;
        take<std::uint8_t>(body); // Any number of random plies will do.
    }
    return games == 0 ? listed == plies : listed <= plies;
}

/// Adds the next block to `summary`, or returns false if the file ends before the block does.
bool check_block(std::istream& file, GamesSummary& summary)
{
    const auto header = read_bytes(file, block_header_size);
    if (header.size() < block_header_size)
        return false;
    Bytes counts = header;
    Bytes checksum = counts.subspan(checksum_offset);
    const auto games = take<std::uint32_t>(counts);
    const auto plies = take<std::uint32_t>(counts);
    const std::uint64_t size = games * game_size + plies * ply_size;
    const auto body = read_bytes(file, size);

    const auto damage = [&](std::string_view reason) {
        return std::runtime_error(fmt::format("the block at byte {} is damaged: {}", summary.bytes, reason));
    };
    if (!table_fits(body, games, plies))
        throw damage("its games do not match its header");
    if (body.size() < size)
        return false;
    if (crc32(body, crc32(Bytes(header).first(checksum_offset))) != take<std::uint32_t>(checksum))
        throw damage("its checksum does not match");
    summary.games += games;
    summary.plies += plies;
    summary.bytes += block_header_size + size;
    return true;
}

} // namespace

void GamesBlock::add(const device::PlayedGame& game, unsigned random_plies)
{
    put<std::uint16_t>(games_, game.moves.size());
    put<std::uint8_t>(games_, static_cast<int>(game.result));
    put<std::uint8_t>(games_, std::min<std::size_t>(random_plies, game.moves.size()));
    for (const device::PlayedMove& played : game.moves) {
        put<std::uint16_t>(plies_, encode(played));
        put<std::int16_t>(plies_, played.score);
    }
}

void GamesBlock::clear()
{
    games_.clear();
    plies_.clear();
}

std::vector<std::byte> GamesBlock::bytes() const
{
    std::vector<std::byte> block;
    put<std::uint32_t>(block, games_.size() / game_size);
    put<std::uint32_t>(block, plies_.size() / ply_size);
    put<std::uint64_t>(block, seed_);
    put<std::uint32_t>(block, nodes_per_move_);
    put<std::uint32_t>(block, crc32(plies_, crc32(games_, crc32(block))));
    block.insert(block.end(), games_.begin(), games_.end());
    block.insert(block.end(), plies_.begin(), plies_.end());
    return block;
}

GamesSummary check_games_file(const std::filesystem::path& path)
{
    try {
        if (!std::filesystem::is_regular_file(path))
            throw std::runtime_error("not a file");
        std::ifstream file(path, std::ios::binary);
        if (!file)
            throw std::runtime_error("cannot be read");
        GamesSummary summary;
        if (check_file_header(file)) {
            summary.bytes = file_header().size();
            while (check_block(file, summary)) {
            }
        }
        return summary;
    } catch (const std::runtime_error& error) {
        throw std::runtime_error(fmt::format("{}: {}", path.string(), error.what()));
    }
}

GamesWriter::GamesWriter(std::filesystem::path path) : path_(std::move(path))
{
    if (std::filesystem::exists(path_)) {
        found_ = check_games_file(path_);
        std::filesystem::resize_file(path_, found_.bytes);
    }
    file_.open(path_, std::ios::binary | std::ios::app);
    if (found_.bytes == 0)
        write(file_header());
}

void GamesWriter::append(const GamesBlock& block)
{
    if (!block.empty())
        write(block.bytes());
}

void GamesWriter::write(Bytes bytes)
{
    if (!file_.write(reinterpret_cast<const char*>(bytes.data()), std::ssize(bytes)).flush())
        throw std::system_error(errno, std::generic_category(), fmt::format("{}: cannot be written", path_.string()));
}

} // namespace zugwarp::training
