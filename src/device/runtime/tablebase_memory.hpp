// The tables of results in a device's memory, laid out as zugwarp/shared/syzygy/directory.h says.
#pragma once

#include "opencl/queue.hpp"
#include "syzygy/tablebases.hpp"
#include "zugwarp/shared/records.h"
#include "zugwarp/shared/syzygy/directory.h"

namespace zugwarp::device {

/// What is to be written where. It refers to the tables, and to itself.
struct TablebaseImage {
    explicit TablebaseImage(std::span<const syzygy::Table* const> tables);

    std::unique_ptr<shared::Directory> directory = std::make_unique<shared::Directory>();
    std::vector<shared::Part> parts;
    std::vector<std::pair<std::uint64_t, std::span<const std::byte>>> pieces; ///< With their offsets.
    std::uint64_t size = 0;
};

/// The part of a use that decides which tables a device gets, if it may take `all_mib` for everything. 0 is no limit.
syzygy::Use tables_within(const syzygy::Use& use, std::uint64_t all_mib);

/// Checks those that the device would get. A large set takes minutes, which loading them then does not.
void check_tablebases(const opencl::DeviceInfo& device, const syzygy::Use& use);

class TablebaseMemory {
public:
    TablebaseMemory() = default;

    /// Loads as many as the use allows and the device takes.
    TablebaseMemory(const opencl::Queue& queue, const syzygy::Use& use);

    [[nodiscard]] const opencl::Buffer& buffer() const { return buffer_; }

    /// What a search may look up, from a position that has so many men. It would see no progress in the tables of that
    /// position, so it takes only those of fewer.
    [[nodiscard]] shared::Probing probing(const syzygy::Use& use, unsigned root_men) const;

private:
    void load(const opencl::Queue& queue, std::span<const syzygy::Table* const> tables);

    opencl::Buffer buffer_;
    unsigned most_men_ = 0;
};

} // namespace zugwarp::device
