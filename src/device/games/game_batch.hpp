// The device's teams, each playing one game after another.
#pragma once

#include "device/games/games.hpp"
#include "device/runtime/pacer.hpp"
#include "device/runtime/workspace.hpp"
#include "zugwarp/shared/game_records.h"

namespace zugwarp::device {

class GameBatch {
public:
    /// Builds the kernels, and sets up as many teams as `setup` asks for and the device has room for.
    /// `setup` must outlive this.
    GameBatch(const opencl::DeviceInfo& device, LaneBuild lanes, const GamesSetup& setup);

    [[nodiscard]] unsigned teams() const { return workspace_.layout.teams; }
    [[nodiscard]] bool is_playing(unsigned team) const { return ids_[team].has_value(); }

    /// Gives an idle team a game, which begins in the next round.
    void start_game(unsigned team, const GameOrder& game);

    /// Queues some slices of every game, and a copy of the records after them.
    void start_round();

    /// Waits for the round, and returns the games that ended in it.
    std::vector<PlayedGame> finish_round();

    /// What the searches of the last finished round drew.
    [[nodiscard]] std::span<const shared::Sample> samples() const { return std::span(samples_).first(sample_count_); }

private:
    void gather_samples();
    [[nodiscard]] shared::Slice split_slice(Seconds time) const;
    [[nodiscard]] shared::Memory memory_of(unsigned team, unsigned colour, const Player& player) const;
    [[nodiscard]] shared::Searchers searchers_of(const Player& player) const;

    const GamesSetup& setup_;
    Kernels kernels_;
    Workspace workspace_;
    opencl::Kernel referee_;
    opencl::Kernel deliver_;
    opencl::Kernel advance_;
    std::vector<shared::Order> orders_;
    std::vector<std::optional<std::uint64_t>> ids_;
    opencl::Buffer orders_buffer_;
    opencl::Buffer games_buffer_;
    opencl::Mailbox games_;
    opencl::Buffer samples_buffer_;
    opencl::Buffer sample_count_buffer_;
    std::vector<shared::Sample> samples_;
    std::uint32_t sample_count_ = 0;
    Pacer pacer_;
    shared::Slice slice_{};
    opencl::Event last_search_;
    opencl::Event posted_;
    std::vector<double> speeds_; ///< For each shape, on a device without a timer.
};

} // namespace zugwarp::device
