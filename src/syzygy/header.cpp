#include "syzygy/header.hpp"

#include "io/little_endian.hpp"
#include "syzygy/material.hpp"
#include "zugwarp/shared/syzygy/index.h"

#include <algorithm>
#include <numeric>

namespace zugwarp::syzygy {
namespace {

using namespace shared;

constexpr std::uint32_t wdl_magic = 0x5D23E871;
constexpr std::uint32_t dtz_magic = 0xA50C66D7;
constexpr std::size_t checksum_bytes = 16;
constexpr unsigned no_order = 15;

constexpr const char* wrong_length = "it has the wrong length";
constexpr const char* bad_header = "its header is damaged";

class Cursor {
public:
    explicit Cursor(Bytes file) : file_(file) {}

    /// Returns where the bytes start.
    std::uint64_t skip(std::uint64_t bytes)
    {
        insist(bytes <= file_.size() - offset_, wrong_length);
        offset_ += bytes;
        return offset_ - bytes;
    }

    template <typename Integer = std::uint8_t>
    unsigned take()
    {
        auto field = std::as_bytes(file_.subspan(skip(sizeof(Integer))));
        return io::take<Integer>(field);
    }

    void align(std::uint64_t unit) { skip((unit - offset_ % unit) % unit); }

private:
    Bytes file_;
    std::uint64_t offset_ = 0;
};

unsigned count_singles(unsigned material)
{
    unsigned singles = 0;
    for (unsigned code = 0; code < 2 * BLACK_CODE; ++code)
        singles += count_of(material, code) == 1 ? 1 : 0;
    return singles;
}

/// `codes` lists the men in the order of their groups.
void form_groups(Part& part, std::span<const unsigned> codes, unsigned pawn_groups)
{
    Ending men{};
    for (const unsigned code : codes)
        men.codes = men.codes << 4 | code;
    part.material = material_of(men);
    for (const unsigned code : codes)
        insist(std::ranges::count(codes, code) == count_of(part.material, code), bad_header);

    if (pawn_groups == 0) {
        Group& lead = part.groups[part.group_count++];
        for (const unsigned code : codes.first(count_singles(part.material) >= 3 ? 3 : 2)) {
            insist(count_of(part.material, code) == 1, bad_header);
            lead.codes |= code << 4 * lead.size++;
        }
        codes = codes.subspan(lead.size);
    }
    while (!codes.empty()) {
        const Group group{0, codes.front(), count_of(part.material, codes.front())};
        insist(group.size <= codes.size() && std::ranges::count(codes.first(group.size), group.codes) == group.size &&
                   is_pawn_group(&group) == (part.group_count < pawn_groups),
               bad_header);
        part.groups[part.group_count++] = group;
        codes = codes.subspan(group.size);
    }
}

/// `orders` says which digits of the index the first group and a second one of pawns are. Returns how many values
/// the part has.
std::uint64_t set_factors(Part& part, unsigned file, std::array<unsigned, 2> orders)
{
    const std::span groups(part.groups, part.group_count);
    const unsigned placed_groups = orders[1] == no_order ? 1 : 2;
    insist(orders[0] < groups.size() && orders[0] != orders[1] && (placed_groups == 1 || orders[1] < groups.size()),
           bad_header);
    std::vector<unsigned> placings{is_pawn_group(part.groups) ? pawn_placings_before(56 + file, groups[0].size)
                                   : groups[0].size == 2      ? unsigned{KING_PAIRS}
                                                              : unsigned{TRIPLES}};
    for (unsigned taken = groups[0].size; const Group& group : groups.subspan(1)) {
        placings.push_back(binomial((is_pawn_group(&group) ? 48 : 64) - taken, group.size));
        taken += group.size;
    }

    std::uint64_t values = 1;
    for (unsigned digit = 0, next = placed_groups; digit < groups.size(); ++digit) {
        const unsigned group = digit == orders[0] ? 0 : digit == orders[1] ? 1 : next++;
        groups[group].factor = values;
        values *= placings[group];
    }
    return values;
}

/// A byte has the first side's number in its low half, and the second's in its high half.
void read_men(Cursor& cursor, Header& header, unsigned file, unsigned sides, unsigned material)
{
    const unsigned pawn_groups =
        std::min(count_of(material, PAWN), 1U) + std::min(count_of(material, unsigned{PAWN} + BLACK_CODE), 1U);
    const unsigned first_order = cursor.take();
    const unsigned second_order = pawn_groups == 2 ? cursor.take() : 0xFF;
    std::vector<unsigned> both(count_men(material));
    std::ranges::generate(both, [&] { return cursor.take(); });
    for (unsigned side = 0; side < sides; ++side) {
        const auto half = [side](unsigned byte) { return byte >> 4 * side & 15; };
        std::vector<unsigned> codes(both.size());
        std::ranges::transform(both, codes.begin(), half);
        Part& part = header.parts.emplace_back();
        part.sides = sides;
        form_groups(part, codes, pawn_groups);
        const Part& first = header.parts.front();
        insist(either_way(part.material) == either_way(material) && part.material == first.material &&
                   (pawn_groups == 0 || part.groups[0].codes == first.groups[0].codes) &&
                   (pawn_groups == 2) == (half(second_order) != no_order),
               bad_header);
        header.extents.emplace_back().values = set_factors(part, file, {half(first_order), half(second_order)});
    }
}

/// The symbols are numbered from the longest codes to the shortest, and the file has the first of each length.
void read_codes(Cursor& cursor, Part& part)
{
    const unsigned longest = cursor.take();
    const unsigned shortest = cursor.take();
    insist(shortest >= 1 && shortest <= longest && longest <= MAX_CODE_BITS, bad_header);
    for (unsigned length = shortest; length <= longest; ++length)
        part.first_symbols[length] = static_cast<std::uint16_t>(cursor.take<std::uint16_t>());
    std::uint64_t least = 0;
    for (unsigned length = longest - 1; length >= shortest; --length) {
        insist(part.first_symbols[length] >= part.first_symbols[length + 1], bad_header);
        least = (least + part.first_symbols[length] - part.first_symbols[length + 1]) / 2;
        insist(least >> length == 0, bad_header);
        part.least_codes[length] = static_cast<unsigned>(least << (MAX_CODE_BITS - length));
    }
    for (unsigned byte = 0, length = longest; byte < std::size(part.least_lengths); ++byte) {
        while (length > shortest && (byte << 24 | 0xFFFFFF) >= part.least_codes[length - 1])
            --length;
        part.least_lengths[byte] = static_cast<std::uint8_t>(length);
    }
}

/// `room` is the most values that the symbol may stand for, which ends a cycle. `counts` keeps what is known.
unsigned count_values(const Part& part, Bytes file, std::span<unsigned> counts, unsigned symbol, unsigned room)
{
    insist(symbol < counts.size() && room > 0, bad_header);
    unsigned& count = counts[symbol];
    if (count != 0)
        return count;
    const unsigned pair = pair_of(&part, file.data(), symbol);
    count = pair >> 12 == MAX_SYMBOLS ? 1
                                      : count_values(part, file, counts, pair & MAX_SYMBOLS, room - 1) +
                                            count_values(part, file, counts, pair >> 12, room - 1);
    insist(count <= room, bad_header);
    return count;
}

void read_symbols(Cursor& cursor, Part& part, Bytes file, Kind kind)
{
    part.symbol_count = cursor.take<std::uint16_t>();
    insist(part.symbol_count <= MAX_SYMBOLS, bad_header);
    part.pairs = cursor.skip(std::uint64_t{PAIR_BYTES} * part.symbol_count);
    cursor.align(2);
    std::vector<unsigned> counts(part.symbol_count);
    for (unsigned symbol = 0; symbol < part.symbol_count; ++symbol) {
        part.extra_values[symbol] = static_cast<std::uint8_t>(count_values(part, file, counts, symbol, 256) - 1);
        const unsigned value = pair_of(&part, file.data(), symbol) & MAX_SYMBOLS;
        insist(kind == Kind::dtz || counts[symbol] > 1 || value <= WDL_WIN - WDL_LOSS, bad_header);
    }
}

void read_compression(Cursor& cursor, Part& part, Extent& extent, Bytes file, Kind kind)
{
    part.flags = cursor.take();
    if ((part.flags & has_sole_value) != 0) {
        const unsigned value = cursor.take();
        part.sole_value = kind == Kind::wdl ? value : 0;
        insist(part.sole_value <= WDL_WIN - WDL_LOSS, bad_header);
        return;
    }
    part.block_bits = cursor.take();
    part.span_bits = cursor.take();
    insist(part.block_bits >= 3 && part.block_bits <= 16 && part.span_bits >= 1 && part.span_bits <= 30, bad_header);
    extent.block_lengths = cursor.take();
    extent.blocks = cursor.take<std::uint32_t>();
    extent.block_lengths += extent.blocks;
    read_codes(cursor, part);
    read_symbols(cursor, part, file, kind);
}

void read_maps(Cursor& cursor, const Part& part, Extent& extent)
{
    const bool is_wide = (part.flags & has_wide_map) != 0;
    const auto take = [&] { return is_wide ? cursor.take<std::uint16_t>() : cursor.take(); };
    cursor.align(is_wide ? 2 : 1);
    for (std::vector<std::uint16_t>& map : extent.maps) {
        map.resize(take());
        std::ranges::generate(map, take);
    }
}

} // namespace

Header read_header(Bytes file, Kind kind, unsigned material)
{
    Cursor cursor(file);
    insist(cursor.take<std::uint32_t>() == (kind == Kind::wdl ? wdl_magic : dtz_magic), "it is not a Syzygy table");
    insist(file.size() % line_bytes == checksum_bytes, wrong_length);
    insist(std::ranges::count(file.last(checksum_bytes), 0) != checksum_bytes, "its end is missing");
    cursor.skip(1); // What the name says too.

    Header header;
    const unsigned sides = kind == Kind::wdl && material != colours_swapped(material) ? 2 : 1;
    const unsigned files = count_of(material, PAWN) + count_of(material, unsigned{PAWN} + BLACK_CODE) != 0 ? 4 : 1;
    header.parts.reserve(std::size_t{files} * sides);
    for (unsigned pawn_file = 0; pawn_file < files; ++pawn_file)
        read_men(cursor, header, pawn_file, sides, material);
    cursor.align(2);

    const auto for_each_part = [&](const auto& read) {
        for (std::size_t i = 0; i < header.parts.size(); ++i)
            read(header.parts[i], header.extents[i]);
    };
    for_each_part([&](Part& part, Extent& extent) { read_compression(cursor, part, extent, file, kind); });
    for_each_part([&](Part& part, Extent& extent) {
        if (kind == Kind::dtz && (part.flags & is_mapped) != 0)
            read_maps(cursor, part, extent);
    });
    cursor.align(2);
    for_each_part(
        [&](Part& part, Extent& extent) { part.sparse_index = cursor.skip(SPARSE_ENTRY_BYTES * extent.spans(part)); });
    for_each_part([&](Part& part, Extent& extent) { part.block_lengths = cursor.skip(2 * extent.block_lengths); });
    for_each_part([&](Part& part, Extent& extent) {
        cursor.align(line_bytes);
        part.blocks = cursor.skip(std::uint64_t{extent.blocks} << part.block_bits);
    });
    cursor.align(line_bytes);
    insist(cursor.skip(checksum_bytes) + checksum_bytes == file.size(), wrong_length);
    return header;
}

} // namespace zugwarp::syzygy
