// One Syzygy file, which is checked before each piece of it is relied on.
#pragma once

#include "syzygy/header.hpp"

#include <atomic>
#include <filesystem>
#include <memory>
#include <mutex>
#include <optional>

namespace zugwarp::syzygy {

/// Any thread may use it. Members throw `Damage`.
class Table {
public:
    /// Of bytes that are known to be sound, and that outlive it.
    Table(std::string_view name, Bytes bytes, Kind kind, unsigned material);

    /// Checks the header alone, since a large set has terabytes. May also throw `std::system_error`.
    Table(const std::filesystem::path& path, Kind kind, unsigned material);

    [[nodiscard]] const std::string& name() const { return name_; }
    [[nodiscard]] Bytes bytes() const { return bytes_; }
    [[nodiscard]] unsigned material() const { return material_; }
    [[nodiscard]] bool is_built_in() const { return !mapping_; }
    [[nodiscard]] std::span<const shared::Part> parts() const { return header().parts; }

    /// Decodes every block, once. A device needs that, since it checks nothing.
    void check_whole() const;

    /// The true result may be higher, if a capture gives it.
    [[nodiscard]] int stored_wdl(shared::Ending ending) const;

    /// The plies less one, of an ending whose result is `wdl` and whose best move does not zero the count. Nothing if
    /// the table is for the other side to move.
    [[nodiscard]] std::optional<int> stored_dtz(shared::Ending ending, int wdl) const;

private:
    [[nodiscard]] const Header& header() const;
    [[nodiscard]] unsigned value_of(const shared::Part& part, std::uint64_t index) const;

    std::string name_;
    std::shared_ptr<const std::uint8_t> mapping_;
    Bytes bytes_;
    Kind kind_;
    unsigned material_;
    mutable std::mutex mutex_;
    mutable std::optional<Header> header_;
    mutable std::atomic<bool> is_checked_;
};

} // namespace zugwarp::syzygy
