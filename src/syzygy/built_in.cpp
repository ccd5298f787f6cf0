#include "syzygy/built_in.hpp"

#include "io/little_endian.hpp"

asm(".data\n"
    ".balign 64\n"
    "zugwarp_pack_begin: .incbin \"" PACK_FILE "\"\n"
    "zugwarp_pack_end:\n"
    ".text\n");
extern const std::uint8_t pack_begin[] asm("zugwarp_pack_begin");
extern const std::uint8_t pack_end[] asm("zugwarp_pack_end");

namespace zugwarp::syzygy {

std::vector<PackedFile> built_in_files()
{
    constexpr std::size_t name_bytes = 56;
    std::vector<PackedFile> files;
    for (Bytes rest(+pack_begin, +pack_end); !rest.empty();) {
        auto field = std::as_bytes(rest.subspan(name_bytes));
        const auto size = io::take<std::uint64_t>(field);
        files.push_back({reinterpret_cast<const char*>(rest.data()), rest.subspan(line_bytes, size)});
        rest = rest.subspan(line_bytes + whole_lines(size));
    }
    return files;
}

} // namespace zugwarp::syzygy
