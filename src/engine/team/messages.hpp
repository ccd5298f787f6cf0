// What rank 0 and another rank tell each other in one search.
#pragma once

#include "device/search/types.hpp"
#include "device/search/variation_fields.hpp"

#include <string>

namespace zugwarp::engine {

struct OptionValue {
    std::string name;
    std::string value;

    bool operator==(const OptionValue&) const = default;
};

/// The part of a search that falls to one rank. It has no deadline: rank 0 keeps the clock.
struct Task {
    std::string fen; ///< The oldest position that may yet be repeated.
    std::vector<chess::Move> moves;
    device::SearchLimits limits; ///< Only the `fields` below travel.
    unsigned tablebase_men = 0;
    bool shares = false;
};

/// From rank 0. Any but `entries` ends the search before it.
struct Order {
    enum class Kind : std::uint8_t { prepare, clear, search, entries, stop };

    Kind kind = Kind::stop;
    std::uint64_t serial = 0; ///< Of the request or the search, for its replies.
    std::vector<OptionValue> options{};
    std::optional<Task> task{};
    std::vector<std::uint32_t> entries{};
};

/// To rank 0: once to `prepare`, and after the slices of a search.
struct Reply {
    std::uint64_t serial = 0;
    bool is_last = false;
    std::optional<std::string> failure{};
    std::vector<std::string> remarks{};
    DeviceShare device{};
    std::uint64_t speed = 0;
    std::uint32_t network = 0; ///< Its checksum.
    std::optional<device::Snapshot> snapshot{};
    std::vector<std::uint32_t> entries{};
};

std::vector<std::uint32_t> to_words(std::span<const device::SharedEntry> entries);
std::vector<device::SharedEntry> to_entries(std::span<const std::uint32_t> words);

Task to_task(const chess::Game& game, const device::SearchLimits& limits);
chess::Game game_of(const Task& task);

} // namespace zugwarp::engine

namespace zugwarp::cluster {

template <>
inline constexpr auto fields<device::Snapshot> = [] {
    using device::Snapshot;
    return std::tuple_cat(fields<device::Variation>,
                          std::tuple(&Snapshot::alternatives, &Snapshot::nodes, &Snapshot::tablebase_hits,
                                     &Snapshot::hashfull, &Snapshot::focus, &Snapshot::finished));
}();

template <>
inline constexpr auto fields<device::SearchLimits> = [] {
    using Limits = device::SearchLimits;
    return std::tuple(&Limits::depth, &Limits::nodes, &Limits::root_moves, &Limits::lines, &Limits::mate_plies,
                      &Limits::is_plain, &Limits::load_percent, &Limits::first_worker);
}();

template <>
inline constexpr auto fields<DeviceShare> = std::tuple(&DeviceShare::rank, &DeviceShare::index, &DeviceShare::name,
                                                       &DeviceShare::workers);

template <>
inline constexpr auto fields<engine::OptionValue> = std::tuple(&engine::OptionValue::name, &engine::OptionValue::value);

template <>
inline constexpr auto fields<engine::Task> = [] {
    using engine::Task;
    return std::tuple(&Task::fen, &Task::moves, &Task::limits, &Task::tablebase_men, &Task::shares);
}();

template <>
inline constexpr auto fields<engine::Order> = [] {
    using engine::Order;
    return std::tuple(&Order::kind, &Order::serial, &Order::options, &Order::task, &Order::entries);
}();

template <>
inline constexpr auto fields<engine::Reply> = [] {
    using engine::Reply;
    return std::tuple(&Reply::serial, &Reply::is_last, &Reply::failure, &Reply::remarks, &Reply::device, &Reply::speed,
                      &Reply::network, &Reply::snapshot, &Reply::entries);
}();

} // namespace zugwarp::cluster
