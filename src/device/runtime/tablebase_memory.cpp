#include "device/runtime/tablebase_memory.hpp"

#include "device/runtime/workspace.hpp"
#include "syzygy/material.hpp"

namespace zugwarp::device {
namespace {

/// All of five men, and some of six.
constexpr std::uint64_t most_by_default = 1024 * mib;

std::uint64_t budget_for(const opencl::DeviceInfo& device, const syzygy::Use& use)
{
    const std::uint64_t wanted =
        use.memory_mib != 0 ? use.memory_mib * mib : std::min(most_by_default, device.memory_bytes / 8);
    return std::min({wanted, device.largest_buffer_bytes / 16 * 15, device.memory_bytes / 2});
}

} // namespace

syzygy::Use tables_within(const syzygy::Use& use, std::uint64_t all_mib)
{
    syzygy::Use wanted{.tablebases = use.tablebases, .men = use.men, .memory_mib = use.memory_mib};
    if (all_mib != 0 && use.tablebases->files() != 0) {
        const std::uint64_t share =
            use.memory_mib != 0 ? std::min(use.memory_mib, all_mib / 2) : std::min(all_mib / 4, most_by_default / mib);
        wanted.memory_mib = std::max<std::uint64_t>(share, 1);
    }
    return wanted;
}

void check_tablebases(const opencl::DeviceInfo& device, const syzygy::Use& use)
{
    std::ignore = use.tablebases->choose(use.men, budget_for(device, use));
}

TablebaseImage::TablebaseImage(std::span<const syzygy::Table* const> tables)
{
    std::size_t part_count = 0;
    for (const syzygy::Table* table : tables)
        part_count += table->parts().size();
    size = syzygy::whole_lines(sizeof(shared::Directory) + part_count * sizeof(shared::Part));
    for (const syzygy::Table* table : tables) {
        for (const unsigned material : {table->material(), shared::colours_swapped(table->material())})
            directory->entries[shared::slot_of(directory.get(), material)] = {material,
                                                                              static_cast<unsigned>(parts.size())};
        for (shared::Part part : table->parts()) {
            for (shared::ulong* offset : {&part.sparse_index, &part.block_lengths, &part.blocks, &part.pairs})
                *offset += size;
            parts.push_back(part);
        }
        pieces.emplace_back(size, std::as_bytes(table->bytes()));
        size += syzygy::whole_lines(table->bytes().size());
    }
    pieces.emplace_back(0, std::as_bytes(std::span(directory.get(), 1)));
    if (!parts.empty())
        pieces.emplace_back(sizeof(shared::Directory), std::as_bytes(std::span(parts)));
}

TablebaseMemory::TablebaseMemory(const opencl::Queue& queue, const syzygy::Use& use)
{
    for (std::uint64_t budget = budget_for(queue.device(), use);; budget /= 2) {
        try {
            load(queue, use.tablebases->choose(use.men, budget));
            return;
        } catch (const opencl::OutOfMemory&) {
            buffer_ = {};
            if (budget < mib)
                throw;
        }
    }
}

void TablebaseMemory::load(const opencl::Queue& queue, std::span<const syzygy::Table* const> tables)
{
    const TablebaseImage image(tables);
    buffer_ = queue.allocate(image.size);
    for (const auto& [offset, bytes] : image.pieces)
        queue.write(buffer_, bytes, offset);
    most_men_ = tables.empty() ? 0 : syzygy::count_men(tables.back()->material());
}

shared::Probing TablebaseMemory::probing(const syzygy::Use& use, unsigned root_men) const
{
    const unsigned men = std::min({use.men, most_men_, root_men - 1});
    return {men, men == use.men ? use.depth : 0, use.has_fifty_move_rule ? 0U : 1U};
}

} // namespace zugwarp::device
