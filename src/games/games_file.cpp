#include "games/games_file.hpp"

#include "device/runtime/records.hpp"
#include "formats/games_reader.hpp"
#include "formats/text_records.hpp"
#include "io/crc32.hpp"
#include "io/little_endian.hpp"
#include "io/system/archive.hpp"
#include "io/text.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace zugwarp::games {
namespace {

using formats::GamesReader;
using io::crc32;
using io::put;

} // namespace

void GamesBlock::add(const device::PlayedGame& game, unsigned random_plies)
{
    put<std::uint16_t>(games_, game.moves.size());
    put<std::uint8_t>(games_, static_cast<int>(game.result));
    put<std::uint8_t>(games_, std::min<std::size_t>(random_plies, game.moves.size()));
    for (const device::PlayedMove& played : game.moves) {
        put<std::uint16_t>(plies_, device::encode(played.move) | (played.is_quiet ? shared::QUIET_MOVE : 0));
        put<std::int16_t>(plies_, played.score);
    }
}

void GamesBlock::clear()
{
    games_.clear();
    plies_.clear();
}

std::string GamesBlock::bytes() const
{
    std::vector<std::byte> block;
    put<std::uint32_t>(block, games_.size() / GamesReader::game_size);
    put<std::uint32_t>(block, plies_.size() / GamesReader::ply_size);
    put<std::uint64_t>(block, seed_);
    put<std::uint32_t>(block, nodes_per_move_);
    put<std::uint32_t>(block, crc32(plies_, crc32(games_, crc32(block))));
    block.insert(block.end(), games_.begin(), games_.end());
    block.insert(block.end(), plies_.begin(), plies_.end());
    return {reinterpret_cast<const char*>(block.data()), block.size()};
}

GamesWriter::GamesWriter(const std::filesystem::path& path, Kind kind)
    : file_(path), kind_(kind), opening_(kind == Kind::blocks ? GamesReader::file_header : "")
{
    try {
        if (file_.size() > 0)
            kind == Kind::blocks ? check_blocks() : check_pgn();
    } catch (const io::ReadError& error) {
        throw std::runtime_error(fmt::format("{}: {}", path.string(), error.what()));
    }
}

void GamesWriter::check_blocks()
{
    io::Stream bytes = io::Stream::of_file(file_.path());
    GamesReader reader(bytes);
    while (reader.next_block()) {
    }
    earlier_games_ = reader.summary().games;
    kept_bytes_ = reader.summary().bytes;
    if (kept_bytes_ > 0)
        opening_->clear();
}

void GamesWriter::check_pgn()
{
    constexpr std::size_t start_bytes = 512;
    io::Stream bytes = io::Stream::of_file(file_.path());
    const std::string_view start = bytes.peek(start_bytes).substr(0, start_bytes);
    // Text that is added to a compressed file, or to UTF-16, would spoil it.
    if (!io::is_text(start) || start.find('\0') != std::string_view::npos || io::Archive::is_in(bytes))
        throw io::ReadError("not plain PGN text, so no games are added to it");

    const bool is_blank = start.size() < start_bytes && io::is_blank(start);
    formats::TextRecords records(bytes, "");
    while (const std::optional<formats::RawRecord> record = records.next()) {
        if (earlier_games_ == 0 && std::holds_alternative<formats::PositionText>(*record))
            break;
        const auto* game = std::get_if<formats::PgnText>(&*record);
        earlier_games_ += game != nullptr && (!game->fault || !game->tags.empty()) ? 1 : 0;
    }
    if (earlier_games_ == 0 && !is_blank)
        throw io::ReadError("not a PGN file, so no games are added to it");

    kept_bytes_ = file_.size();
    const io::File file(file_.path(), io::File::Access::read);
    std::string end(std::min<std::uint64_t>(kept_bytes_, 4), '\0');
    file.seek(kept_bytes_ - end.size());
    end.resize(file.read(end));
    opening_ = end.ends_with("\n\n") || end.ends_with("\n\r\n") ? "" : end.ends_with('\n') ? "\n" : "\n\n";
}

void GamesWriter::append(std::string_view games)
{
    if (opening_) {
        file_.append(kept_bytes_);
        file_.write(*std::exchange(opening_, std::nullopt));
    }
    file_.write(games);
}

} // namespace zugwarp::games
