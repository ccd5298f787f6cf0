#include "device/perft/bulk_perft.hpp"

#include "device/runtime/kernels.hpp"
#include "zugwarp/shared/perft_records.h"

#include <fmt/core.h>

#include <algorithm>

namespace zugwarp::device {
namespace {

constexpr std::chrono::milliseconds launch_time{15};
constexpr unsigned workers_per_unit = 512;
constexpr unsigned positions_per_unit = 1 << 16;
constexpr unsigned most_positions = 1 << 23; ///< The children of so many can be tallied in 32 bits.
constexpr unsigned least_positions = shared::MAX_MOVES;
constexpr unsigned counted_plies = 2; ///< The last plies, which are never written to memory.

static_assert(std::uint64_t{most_positions} * shared::MAX_MOVES <= UINT32_MAX);

unsigned capacity_for(const opencl::DeviceInfo& device)
{
    constexpr std::size_t position_bytes = sizeof(shared::Block) / shared::BLOCK_POSITIONS;
    const std::uint64_t bytes = std::min(device.memory_bytes / 32, device.largest_buffer_bytes / 2);
    return static_cast<unsigned>(
        std::min(std::uint64_t{positions_per_unit} * device.compute_units, std::uint64_t{bytes / position_bytes}));
}

std::size_t blocks_for(std::size_t positions)
{
    return (positions + shared::BLOCK_POSITIONS - 1) / shared::BLOCK_POSITIONS;
}

void put_position(shared::Block& block, std::size_t column, const chess::Position& position)
{
    const chess::Colour mover = position.side_to_move();
    for (chess::Square square = 0; square < 64; ++square) {
        const auto mark = [&](unsigned plane, bool is_set) {
            block.planes[plane][column] |= is_set ? chess::bit(square ^ 8 * chess::home_rank(mover)) : 0;
        };
        const chess::Piece piece = position.piece_at(square);
        for (unsigned plane = 0; plane < shared::TYPE_PLANES; ++plane)
            mark(plane, (static_cast<unsigned>(piece.type) >> plane & 1) != 0);
        mark(shared::OURS_PLANE, piece.type != chess::PieceType::none && piece.colour == mover);
        mark(shared::RIGHTS_PLANE,
             (position.castling_rooks() & chess::bit(square)) != 0 || position.en_passant() == square);
    }
}

std::vector<shared::Block> children_of(const chess::Position& position, std::span<const chess::Move> moves)
{
    std::vector<shared::Block> blocks(blocks_for(moves.size()));
    for (std::size_t i = 0; i < moves.size(); ++i)
        put_position(blocks[i / shared::BLOCK_POSITIONS], i % shared::BLOCK_POSITIONS, position.after(moves[i]));
    return blocks;
}

std::uint64_t checked_sum(std::uint64_t leaves, std::uint64_t more)
{
    if (more > UINT64_MAX - leaves)
        throw std::overflow_error("the count does not fit 64 bits");
    return leaves + more;
}

} // namespace

BulkPerft::BulkPerft(const opencl::DeviceInfo& device, LaneBuild lanes, unsigned capacity)
    : queue_(device), lanes_(lane_count(lanes)),
      capacity_(std::clamp(capacity != 0 ? capacity : capacity_for(device), least_positions, most_positions)),
      program_(build_program(queue_, lanes, "entry/bulk_perft.cl")), expand_(program_.kernel("expand")),
      count_leaves_(program_.kernel("count_leaves")), tally_(queue_.allocate(sizeof(shared::Tally))),
      mailbox_(queue_.allocate_mailbox(sizeof(shared::Tally)))
{
    const auto geometry_bytes = queue_.allocate(sizeof(std::uint32_t));
    queue_.launch(program_.kernel("measure_geometry"), {1, lanes_}, geometry_bytes);
    geometry_ = queue_.allocate(queue_.read_record<std::uint32_t>(geometry_bytes));
    queue_.launch(program_.kernel("prepare_geometry"), {64 * 64 / lanes_, lanes_}, geometry_);
}

std::optional<std::uint64_t> BulkPerft::count(const chess::Position& position, unsigned depth, const Monitor& monitor,
                                              std::uint64_t so_far)
{
    if (depth > max_depth)
        throw std::invalid_argument(fmt::format("a perft's depth must be at most {}", max_depth));
    // The host plays the first ply, as the kernels' rules hold only for positions that follow from a move.
    const auto moves = position.legal_moves();
    if (depth <= 1 || moves.empty())
        return checked_sum(so_far, depth == 0 ? 1 : moves.size());
    const Batch batch{.plies_left = depth - 1, .size = static_cast<unsigned>(moves.size())};
    const auto blocks = children_of(position, moves);
    queue_.write(positions_of(batch.plies_left), std::as_bytes(std::span(blocks)));
    children_ = batch.size;
    leaves_ = so_far;
    queue_.write_record(tally_, shared::Tally{children_, static_cast<std::uint32_t>(leaves_),
                                              static_cast<std::uint32_t>(leaves_ >> 32)});

    if (batch.plies_left < counted_plies)
        return checked_sum(so_far, expand(batch.plies_left, 0, batch.size, 0));
    if (batch.plies_left == counted_plies)
        queue_.launch(count_leaves_, grid_for(batch.size), positions_of(counted_plies), batch.size, tally_, 0U,
                      geometry_);
    const bool is_complete = batch.plies_left == counted_plies || descend(batch, monitor);
    read_tally(queue_.post(tally_, mailbox_));
    return is_complete ? std::optional(leaves_) : std::nullopt;
}

/// The device idles for a moment whenever a ply above the last is refilled, which is seldom further up.
unsigned BulkPerft::capacity_of(unsigned plies_left) const
{
    const bool is_busy = plies_left == counted_plies || plies_left == counted_plies + 1;
    return is_busy ? capacity_ : std::max(capacity_ / 16, least_positions);
}

const opencl::Buffer& BulkPerft::positions_of(unsigned plies_left)
{
    opencl::Buffer& positions = plies_.at(plies_left).positions;
    if (positions.size() == 0)
        positions = queue_.allocate(blocks_for(capacity_of(plies_left)) * sizeof(shared::Block));
    return positions;
}

opencl::Grid BulkPerft::grid_for(unsigned positions) const
{
    return {std::min((positions + lanes_ - 1) / lanes_, workers_per_unit * queue_.device().compute_units), lanes_};
}

/// Expands the batch part by part. Each is sized by a guess at its children, and tried again smaller if they overflow.
bool BulkPerft::descend(const Batch& batch, const Monitor& monitor)
{
    double& fertility = plies_.at(batch.plies_left).fertility;
    const unsigned capacity = capacity_of(batch.plies_left - 1);
    for (unsigned first = 0; first < batch.size;) {
        const double share_done = batch.share_before + batch.share * first / batch.size;
        if (monitor && !monitor({leaves_, share_done}))
            return false;
        const unsigned wanted = std::min(pacer_.steps_for(launch_time), capacity / 4 * 3);
        const unsigned room = std::clamp(2 * wanted, least_positions, capacity);
        const unsigned count = std::clamp(static_cast<unsigned>(wanted / fertility), 1U, batch.size - first);
        const Batch children{batch.plies_left - 1, expand(batch.plies_left, first, count, room), share_done,
                             batch.share * count / batch.size};
        fertility = std::max(static_cast<double>(children.size) / count, 1.0);
        if (children.size > room)
            continue;
        if (children.plies_left > counted_plies && !descend(children, monitor))
            return false;
        first += count;
    }
    return true;
}

/// Returns the number of children, which are in the next ply if they have room. If that is the last, their leaves are
/// being counted, so the device has work while the host wakes and plans the next part.
unsigned BulkPerft::expand(unsigned plies_left, unsigned first, unsigned count, unsigned room)
{
    const opencl::Buffer& children = positions_of(plies_left - 1);
    const std::uint32_t tallied = children_;
    queue_.launch(expand_, grid_for(count), positions_of(plies_left), first, count, children, room, tally_, tallied,
                  geometry_);
    const opencl::Event posted = queue_.post(tally_, mailbox_);
    std::optional<opencl::Event> counting;
    if (plies_left - 1 == counted_plies) {
        counting = queue_.launch(count_leaves_, grid_for(room), children, room, tally_, tallied, geometry_);
        queue_.flush();
    }
    read_tally(posted);
    last_count_size_ = children_ - tallied;
    last_count_ = last_count_size_ <= room ? counting : std::nullopt;
    return children_ - tallied;
}

void BulkPerft::read_tally(const opencl::Event& posted)
{
    posted.wait();
    const shared::Tally tally = mailbox_.as<shared::Tally>().front();
    children_ = tally.children;
    // The device's total wraps, but what one launch has added to it is exact.
    leaves_ = checked_sum(leaves_, (std::uint64_t{tally.leaves_high} << 32 | tally.leaves_low) - leaves_);
    time_last_count();
}

void BulkPerft::time_last_count()
{
    if (!last_count_)
        return;
    const Seconds time = last_count_->duration();
    last_count_.reset();
    longest_launch_ = std::max(longest_launch_, time);
    // The few positions at the end of a batch do not fill the device, and would make it seem slow.
    if (last_count_size_ >= pacer_.steps_for(launch_time) / 4 || time > launch_time)
        pacer_.observe(last_count_size_, time);
}

} // namespace zugwarp::device
