#include "device/games/game_batch.hpp"

#include "device/games/speeds.hpp"
#include "device/runtime/records.hpp"
#include "device/runtime/rounds.hpp"
#include "syzygy/material.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <cmath>

namespace zugwarp::device {
namespace {

using namespace std::chrono_literals;

constexpr std::uint64_t judge_nodes = 500;

/// The most nodes that one worker spends on a move.
double worker_nodes(const GamesSetup& setup)
{
    return std::max(static_cast<double>(setup.nodes_per_move) / setup.team_size,
                    Seconds(setup.time_per_move).count() * nominal_speed);
}

constexpr std::uint64_t buckets_per_mib = mib / shared::BUCKET_BYTES;

/// For a player who names no size: room for the nodes of a few moves.
std::uint64_t usual_buckets(const GamesSetup& setup)
{
    const auto move_nodes = static_cast<std::uint64_t>(worker_nodes(setup) * setup.team_size);
    return std::bit_ceil(std::max<std::uint64_t>(move_nodes, 1024));
}

/// A side that is split has the slices that several devices would have halfway through a move.
Seconds usual_slice(const GamesSetup& setup)
{
    constexpr Seconds longest_split{0.002};
    const Seconds move_time(worker_nodes(setup) / nominal_speed);
    return setup.split ? std::clamp<Seconds>(move_time / 2 / sharing_slices, shortest_slice, longest_split)
                       : slice_time(worker_nodes(setup));
}

shared::Sharing sharing_of(const Split& split, const GamesSetup& setup)
{
    if (split.teams == 1)
        return {.outbox = 0, .depth = 0, .teams = 1, .stride = 0, .delay = 0};
    const auto delay = static_cast<unsigned>(std::ceil(split.delay / usual_slice(setup) - 1e-6));
    return {.outbox = split.outbox, .depth = split.depth, .teams = split.teams, .stride = 0, .delay = delay};
}

/// How many tables a game has.
unsigned tables_of_game(const GamesSetup& setup)
{
    return (setup.shares_memory ? 1 : 2) * setup.split.value_or(Split{}).teams;
}

/// How many times a device's workers play by default. Two programs take turns on it, each with the games in which it
/// is to move. A sampler plays more at once, which mixes its positions better.
unsigned crowding(const Kernels& kernels, const GamesSetup& setup)
{
    return setup.sampling != 0 ? 3 : kernels.programs().size() > 1 ? 2 : 1;
}

/// Slices are shortened only for more games than the default.
unsigned extra_turns(const Kernels& kernels, const GamesSetup& setup, const Workspace& workspace)
{
    return turns_for(kernels.device(), std::max(workspace.layout.workers / crowding(kernels, setup), 1U));
}

/// The usual tables shrink to fit the device. Those of a named size leave room for fewer games instead.
Layout plan_games(const Kernels& kernels, const GamesSetup& setup)
{
    const auto& device = kernels.device();
    const std::uint64_t players = tables_of_game(setup);
    const std::uint64_t room = buffer_room(device);
    const std::uint64_t table_room = std::min(room, largest_table) / shared::BUCKET_BYTES / players;
    const std::uint64_t outbox = outbox_buckets(sharing_of(setup.split.value_or(Split{}), setup));
    if (outbox >= table_room)
        throw std::invalid_argument("the outboxes of so long a delay do not fit this device");
    const std::uint64_t named_buckets = std::max<std::uint64_t>(setup.hash_mib * buckets_per_mib, 1) + outbox;
    if (named_buckets > table_room)
        throw std::invalid_argument(fmt::format("hash must be at most {} on this device, not {}",
                                                (table_room - outbox) / buckets_per_mib, setup.hash_mib));

    std::uint64_t stack_bytes = 0;
    for (const ShapedProgram& program : kernels.programs())
        stack_bytes += std::uint64_t{setup.team_size} * program.sizes.stack;
    const std::uint64_t history_bytes = players * histories_for(setup.team_size) * kernels.sizes().history;
    const std::uint64_t wanted = setup.concurrency != 0
                                     ? setup.concurrency
                                     : crowding(kernels, setup) * resident_workers(device) / setup.team_size;
    const std::uint64_t teams = std::max<std::uint64_t>(
        std::min({wanted, room / std::max(stack_bytes, history_bytes), table_room / named_buckets}), 1);
    const std::uint64_t buckets = std::min(std::max(usual_buckets(setup) + outbox, named_buckets), table_room / teams);
    return {static_cast<unsigned>(teams), static_cast<unsigned>(teams * setup.team_size),
            static_cast<unsigned>(teams * players * histories_for(setup.team_size)),
            static_cast<unsigned>(teams * players * buckets)};
}

PlayedGame to_played_game(const shared::GameRecord& record, std::uint64_t id)
{
    PlayedGame game{id, {}, static_cast<GameResult>(record.result), static_cast<Ending>(record.ending), record.nodes};
    game.moves.reserve(record.plies);
    for (const auto& ply : std::span(record.moves).first(std::min<std::size_t>(record.plies, shared::MAX_GAME_PLIES)))
        game.moves.push_back({decode_move(ply.move), ply.score, (ply.move & shared::QUIET_MOVE) != 0});
    return game;
}

BuildOptions build_for(const GamesSetup& setup)
{
    return {.entry = "entry/games.cl",
            .is_tuned = setup.is_tuned,
            .method = setup.method,
            .sampling = setup.sampling,
            .is_sharing = setup.split.has_value(),
            .checkouts = setup.checkouts};
}

} // namespace

GameBatch::GameBatch(const opencl::DeviceInfo& device, LaneBuild lanes, const GamesSetup& setup)
    : setup_(setup), kernels_(device, lanes, setup.networks, build_for(setup), setup.tablebases),
      workspace_(kernels_, plan_games(kernels_, setup)), referee_(kernels_.kernel("referee")), orders_(teams()),
      ids_(teams()), orders_buffer_(kernels_.allocate(std::span(orders_).size_bytes())),
      games_buffer_(kernels_.allocate(teams() * sizeof(shared::GameRecord))),
      games_(kernels_.queue().allocate_mailbox(teams() * sizeof(shared::GameRecord)))
{
    if (setup.time_per_move.count() != 0 && !kernels_.has_timer()) {
        std::vector<std::size_t> first_networks; // Of each program.
        for (std::size_t i = 0; i < setup.networks.size(); ++i) {
            shared::Searchers searchers{};
            kernels_.choose_network(searchers, i);
            if (searchers.network == 0)
                first_networks.push_back(i);
        }
        speeds_ = measure_speeds(device, lanes, setup, first_networks);
    }
    if (setup.split) {
        deliver_ = kernels_.kernel("deliver_entries");
        advance_ = kernels_.kernel("advance_entries");
    }
    if (setup.sampling != 0) {
        samples_.resize(std::size_t{workspace_.layout.workers} * shared::SAMPLES_PER_WORKER);
        samples_buffer_ = kernels_.allocate(std::span(samples_).size_bytes());
        sample_count_buffer_ = kernels_.allocate(sizeof sample_count_);
    }
}

void GameBatch::start_game(unsigned team, const GameOrder& game)
{
    auto& order = orders_[team];
    ++order.serial;
    order.random_plies = std::min<unsigned>(game.random_plies, shared::MAX_GAME_PLIES);
    order.winning_score = game.winning_score;
    order.idle_plies = game.idle_plies;
    order.most_plies = std::min<unsigned>(game.most_plies, shared::MAX_GAME_PLIES);
    order.seed = game.seed;
    order.start = encode(game.start);
    const shared::Probing probing = kernels_.tablebases().probing(setup_.tablebases, syzygy::count_men(game.start));
    order.tablebase_men = probing.men;
    for (unsigned colour = 0; colour < 2; ++colour) {
        order.memories[colour] = memory_of(team, colour, game.players.at(colour));
        order.searchers[colour] = searchers_of(game.players.at(colour));
        order.searchers[colour].probing = probing;
        order.searchers[colour].probing.men = std::min(probing.men, game.players.at(colour).tablebase_men);
    }
    order.searchers[shared::JUDGE] = default_searchers();
    order.searchers[shared::JUDGE].budget.soft_nodes = judge_nodes;
    ids_[team] = game.id;
}

void GameBatch::start_round()
{
    const auto& queue = kernels_.queue();
    queue.write(orders_buffer_, std::as_bytes(std::span(orders_)));
    const Seconds time = usual_slice(setup_);
    const unsigned shares = setup_.split ? setup_.split->outbox / shared::SHARED_PER_WORKER : 0;
    const unsigned parts = setup_.split.value_or(Split{}).teams;
    slice_ = setup_.split ? split_slice(time)
                          : slice_lasting(time / extra_turns(kernels_, setup_, workspace_), kernels_, pacer_);
    for (Seconds queued{}; queued < round_time; queued += time) {
        for (std::size_t program = 0; program < kernels_.programs().size(); ++program)
            last_search_ = workspace_.search(kernels_, workspace_.layout.workers, setup_.team_size, slice_, program);
        if (shares != 0) {
            const std::size_t groups = std::size_t{teams()} * shares;
            kernels_.launch(deliver_, groups * parts, workspace_.roots, shares, parts, workspace_.table);
            kernels_.launch(advance_, groups, workspace_.roots, shares, workspace_.table);
        }
        kernels_.launch(referee_, teams(), orders_buffer_, games_buffer_, workspace_.roots, setup_.team_size,
                        workspace_.workers, kernels_.geometry(), kernels_.tablebases().buffer());
    }
    posted_ = queue.post(games_buffer_, games_);
}

std::vector<PlayedGame> GameBatch::finish_round()
{
    std::ignore = posted_.wait(100us, Clock::time_point::max(), {});
    pacer_.observe_busy(slice_.nodes, Seconds(last_search_.duration()) / extra_turns(kernels_, setup_, workspace_));
    std::vector<PlayedGame> ended;
    for (unsigned team = 0; team < teams(); ++team) {
        const auto& record = games_.as<shared::GameRecord>()[team];
        auto& id = ids_[team];
        if (id && record.serial == orders_[team].serial && record.ending != shared::NOT_ENDED) {
            ended.push_back(to_played_game(record, *id));
            id.reset();
        }
    }
    if (setup_.sampling != 0)
        gather_samples();
    return ended;
}

/// The delay counts slices, so each is a fixed share of a move, however many workers take turns.
shared::Slice GameBatch::split_slice(Seconds time) const
{
    if (kernels_.has_timer() && setup_.nodes_per_move == 0)
        return slice_lasting(time, kernels_, pacer_);
    const double speed = speeds_.empty() ? nominal_speed : speeds_.front();
    return {std::max(static_cast<unsigned>(time.count() * speed), 1U), ~0U, 0};
}

void GameBatch::gather_samples()
{
    kernels_.clear(sample_count_buffer_);
    kernels_.launch(kernels_.kernel("gather_samples"), workspace_.layout.workers, workspace_.stacks.front(),
                    samples_buffer_, sample_count_buffer_);
    sample_count_ = kernels_.queue().read_record<std::uint32_t>(sample_count_buffer_);
    if (sample_count_ != 0)
        kernels_.queue().read(samples_buffer_, std::as_writable_bytes(std::span(samples_).first(sample_count_)));
}

shared::Memory GameBatch::memory_of(unsigned team, unsigned colour, const Player& player) const
{
    const unsigned tables = tables_of_game(setup_);
    const std::uint64_t buckets = player.hash_mib != 0 ? player.hash_mib * buckets_per_mib : usual_buckets(setup_);
    const unsigned first = team * tables + (setup_.shares_memory ? 0 : colour * tables / 2);
    return workspace_.memory(kernels_, first, teams() * tables, setup_.team_size, buckets,
                             sharing_of(player.split, setup_));
}

shared::Searchers GameBatch::searchers_of(const Player& player) const
{
    const bool has_budget = player.nodes != 0 || player.time.count() > 0;
    const bool tuning_fits = player.tuning.empty() || (setup_.is_tuned && player.tuning.size() == tunables().size());
    const Split most = setup_.split.value_or(Split{});
    const Split& split = player.split;
    const bool split_fits =
        split.teams == 1 || (split.teams <= most.teams && split.outbox <= most.outbox && split.delay <= most.delay);
    if (!has_budget || !tuning_fits || !split_fits || player.workers < 1 || player.workers > setup_.team_size ||
        player.network >= setup_.networks.size() || player.method > setup_.method || player.hash_mib > setup_.hash_mib)
        throw std::invalid_argument("a player does not fit the games that were set up");

    auto searchers = default_searchers();
    auto& budget = searchers.budget;
    searchers.workers = player.workers;
    kernels_.choose_network(searchers, player.network);
    searchers.is_best_first = player.method == Method::best_first;
    std::ranges::transform(player.tuning, searchers.tuning, [](int value) { return static_cast<short>(value); });
    if (player.nodes != 0) {
        budget.soft_nodes = player.nodes / player.workers;
        budget.nodes = budget.soft_nodes * (player.finishes_iteration ? 4 : 1);
    } else if (kernels_.has_timer()) {
        budget.nanoseconds = player.time.count();
    } else {
        budget.nodes = budget.soft_nodes =
            static_cast<std::uint64_t>(Seconds(player.time).count() * speeds_.at(searchers.shape));
    }
    return searchers;
}

} // namespace zugwarp::device
