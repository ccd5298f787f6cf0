#include "syzygy/table.hpp"

#include "io/system/file.hpp"
#include "zugwarp/shared/syzygy/index.h"

#include <algorithm>

namespace zugwarp::syzygy {
namespace {

using namespace shared;

constexpr const char* bad_index = "its index is damaged";
constexpr const char* bad_data = "its data is damaged";

/// With this, `find_block` stays among the blocks.
void check_index(const Part& part, const Extent& extent, Bytes file)
{
    std::uint64_t span = 0;
    std::uint64_t start = 0;
    for (std::uint32_t block = 0; block < extent.block_lengths; ++block) {
        for (; span < extent.spans(part); ++span) {
            const BlockPlace place = sparse_entry(&part, file.data(), span);
            if (place.block != block)
                break;
            insist(start + place.offset == (2 * span + 1) << (part.span_bits - 1), bad_index);
        }
        start += values_in_block(&part, file.data(), block);
        insist(block + 1 != extent.blocks || start >= extent.values, bad_index);
    }
    insist(span == extent.spans(part) && (extent.blocks != 0 || span == 0), bad_index);
}

bool are_zeros(Bytes bytes)
{
    return std::ranges::count(bytes, 0) == std::ssize(bytes);
}

/// Its symbols must give as many values as the index says, though the last may give more, and leave only zeros.
void check_block(const Part& part, Bytes file, std::uint32_t block)
{
    CodeReader reader = start_of_block(&part, block);
    const std::uint64_t start = reader.next;
    const Bytes bytes = file.subspan(start, std::size_t{1} << part.block_bits);
    std::uint64_t bits = 0;
    for (int left = values_in_block(&part, file.data(), block); left > 0;
         left -= part.extra_values[reader.symbol] + 1) {
        reader = with_next_symbol(&part, file.data(), reader);
        bits = 8 * (reader.next - start) - reader.count;
        insist(reader.symbol < part.symbol_count && bits <= 8 * bytes.size(), bad_data);
    }
    const Bytes rest = bytes.subspan(bits / 8);
    insist(rest.empty() || ((rest.front() & 0xFF >> bits % 8) == 0 && are_zeros(rest.subspan(1))), bad_data);

    // Zeros are the code of the rarest symbol, so in a large alphabet a run of them is a hole in a download.
    insist(part.least_codes[12] == 0 || bits <= 128 || !are_zeros(bytes), bad_data);
}

} // namespace

Table::Table(std::string_view name, Bytes bytes, Kind kind, unsigned material)
    : name_(name), bytes_(bytes), kind_(kind), material_(material), is_checked_(true)
{
}

Table::Table(const std::filesystem::path& path, Kind kind, unsigned material)
    : name_(path.string()), kind_(kind), material_(material), is_checked_(false)
{
    const io::File file(path, io::File::Access::read);
    insist(file.size() != 0, "it is empty");
    bytes_ = {(mapping_ = file.map()).get(), file.size()};
    std::ignore = read_header(bytes_, kind, material);
}

const Header& Table::header() const
{
    const std::scoped_lock lock(mutex_);
    if (!header_) {
        Header header = read_header(bytes_, kind_, material_);
        for (std::size_t i = 0; i < header.parts.size() && !is_checked_; ++i)
            check_index(header.parts[i], header.extents[i], bytes_);
        header_ = std::move(header);
    }
    return *header_;
}

void Table::check_whole() const
{
    const auto& [parts, extents] = header();
    for (std::size_t i = 0; i < parts.size() && !is_checked_; ++i)
        for (std::uint32_t block = 0; block < extents[i].blocks; ++block)
            check_block(parts[i], bytes_, block);
    is_checked_ = true;
}

unsigned Table::value_of(const Part& part, std::uint64_t index) const
{
    if (part.span_bits == 0)
        return part.sole_value;
    const BlockPlace place = find_block(&part, bytes_.data(), index);
    if (!is_checked_)
        check_block(part, bytes_, place.block);
    return value_at(&part, bytes_.data(), place);
}

int Table::stored_wdl(Ending ending) const
{
    const std::span<const Part> all = parts();
    const Location location = locate(all.data(), ending);
    return WDL_LOSS + static_cast<int>(value_of(all[location.part], location.index));
}

std::optional<int> Table::stored_dtz(Ending ending, int wdl) const
{
    const auto& [parts, extents] = header();
    const Location location = locate(parts.data(), ending);
    const Part& part = parts[location.part];
    const bool serves_both = material_ == colours_swapped(material_) && parts.size() == 1;
    if ((part.flags & is_for_black) != location.side && !serves_both)
        return std::nullopt;

    unsigned value = value_of(part, location.index);
    const bool is_cursed = wdl % 2 != 0;
    if ((part.flags & is_mapped) != 0) {
        const auto& map = extents[location.part].maps.at((is_cursed ? 2 : 0) + (wdl < 0 ? 1 : 0));
        insist(value < map.size(), bad_data);
        value = map[value];
    }
    const bool is_in_plies = !is_cursed && (part.flags & (wdl > 0 ? has_wins_in_plies : has_losses_in_plies)) != 0;
    return static_cast<int>(is_in_plies ? value : 2 * value);
}

} // namespace zugwarp::syzygy
