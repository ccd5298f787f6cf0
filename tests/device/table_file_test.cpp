#include "device/search/table_file.hpp"
#include "support/catch.hpp"
#include "support/scratch_file.hpp"

using namespace zugwarp;
using Entries = std::vector<shared::TableEntry>;

TEST_CASE("Saving adds to a saved table, and the deeper of two entries stays", "[table-file]")
{
    constexpr std::size_t part_size = 100'000;
    const testing::ScratchFile file;
    std::mt19937_64 random(1);
    std::vector<shared::TableEntry> expected(400'000); // By key; more than a block.
    for (const unsigned percent : {70, 0, 2, 60}) {
        Entries table;
        for (std::uint64_t index = 0; index < expected.size(); ++index) {
            if (random() % 100 >= percent)
                continue;
            table.push_back({index << 40, 0, static_cast<std::int16_t>(percent),
                             static_cast<std::uint8_t>(random() % 3), shared::BOUND_EXACT});
            if (table.back().depth >= expected[index].depth)
                expected[index] = table.back();
        }
        std::span<const shared::TableEntry> left = table;
        device::save_table(file.path, [&] {
            const auto part = left.first(std::min(left.size(), part_size));
            left = left.subspan(part.size());
            return part.empty() ? std::nullopt : std::optional(Entries(part.begin(), part.end()));
        });
    }

    Entries saved;
    device::load_table(file.path, [&](auto part) { saved.insert(saved.end(), part.begin(), part.end()); });
    std::erase_if(expected, [](const shared::TableEntry& entry) { return entry.bound == shared::BOUND_NONE; });
    CHECK(std::ranges::equal(saved, expected, [](const shared::TableEntry& a, const shared::TableEntry& b) {
        return a.key == b.key && a.score == b.score && a.depth == b.depth;
    }));
}
