#include "zugwarp/engine.hpp"

#include "chess/fen.hpp"
#include "chess/notation.hpp"
#include "engine/jobs.hpp"
#include "engine/log_file.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <stdexcept>

namespace zugwarp {
namespace {

bool is_endless(const Limits& limits)
{
    return limits.infinite || !(limits.depth || limits.nodes || limits.mate || limits.move_time ||
                                limits.white.remaining || limits.black.remaining);
}

} // namespace

/// Everything that concerns the device passes through the search thread's queue, which is what keeps it in order.
struct Engine::State {
    /// What happened to it last. Many GUIs begin a new game before each analysis, which must not undo a load.
    enum class Table { empty, searched, loaded };

    State(Listener listener, const std::filesystem::path& program, cluster::Ranks* ranks)
        : has_peers(ranks != nullptr), notifier(std::move(listener)), keeper(notifier, program, ranks)
    {
    }

    /// Costs nothing if the keeper has been asked for the same already.
    void request_device()
    {
        const engine::DeviceRequest request = engine::device_request(settings, has_peers);
        if (std::exchange(requested, request) != request)
            search_thread.post([this, request] { keeper.prepare(request); });
    }

    engine::Job make_job(bool is_endless, bool is_pondering)
    {
        request_device();
        return {game, settings, std::make_shared<engine::JobControl>(is_endless, is_pondering), keeper, notifier};
    }

    /// A job that takes over from an endless one, and that `stop` can reach.
    engine::Job begin_job(bool is_endless, bool is_pondering)
    {
        engine::Job next = make_job(is_endless, is_pondering);
        stop_endless_jobs();
        std::erase_if(jobs, [](const auto& job) { return job->is_stopped(); });
        jobs.push_back(next.control);
        return next;
    }

    void perform(engine::Action action)
    {
        using enum engine::Action;
        if (action == clear_hash && std::exchange(table, Table::empty) != Table::empty)
            search_thread.post([this] { keeper.clear(); });
        if (action != save_hash && action != load_hash)
            return;
        if (settings.hash_file.empty())
            throw std::invalid_argument("set Hash File first");
        if (action == load_hash)
            table = Table::loaded;
        const auto run = action == load_hash ? engine::run_table_load : engine::run_table_save;
        search_thread.post([run, job = make_job(false, false)] { run(job); });
    }

    void stop_endless_jobs()
    {
        for (const auto& job : jobs)
            if (job->needs_stop())
                job->stop();
    }

    // For the caller's thread only.
    bool has_peers;
    engine::Settings settings;
    std::optional<chess::Game> game = chess::Game();
    std::optional<engine::DeviceRequest> requested;
    std::vector<std::shared_ptr<engine::JobControl>> jobs;
    std::vector<std::shared_ptr<engine::JobControl>> searches; ///< Among those.
    Table table = Table::empty;

    engine::Notifier notifier;
    engine::DeviceKeeper keeper;
    engine::TaskQueue search_thread;
};

Engine::Engine(Listener listener, const std::filesystem::path& program, cluster::Ranks* ranks)
    : state_(std::make_unique<State>(std::move(listener), program, ranks))
{
}

Engine::~Engine()
{
    stop();
    finish();
}

std::vector<Option> Engine::options() const
{
    return engine::describe_options(state_->settings);
}

void Engine::set_option(std::string_view name, std::string_view value)
{
    const std::shared_ptr<engine::LogFile> old_log = state_->settings.log.content;
    state_->perform(engine::set_option(state_->settings, name, value));
    if (state_->settings.log.content != old_log)
        state_->notifier.hand_over(state_->settings.log.content);
    state_->notifier.remark_on(*engine::tablebase_use(state_->settings).tablebases);
    if (state_->requested)
        state_->request_device();
}

void Engine::prepare()
{
    state_->request_device();
}

void Engine::wait_until_ready()
{
    prepare();
    if (std::ranges::any_of(state_->jobs, [](const auto& job) { return !job->is_stopped(); }))
        return;
    state_->search_thread.wait_until_idle();
    state_->keeper.work().wait_until_idle();
}

bool Engine::is_preparing() const
{
    return state_->keeper.may_be_stuck();
}

void Engine::new_game()
{
    if (state_->table == State::Table::searched)
        state_->perform(engine::Action::clear_hash);
}

void Engine::set_position(std::string_view fen, std::span<const std::string> moves)
{
    using enum chess::CastlingLetters;

    forget_position();
    std::vector<std::string> remarks;
    chess::Game game(chess::parse_fen(fen, &remarks, state_->settings.chess960 ? outermost_rook : standard_only));
    for (const std::string& move : moves) {
        if (move == "0000" && !game.position().in_check())
            game = chess::Game(game.position().after_pass());
        else
            game.play(chess::parse_uci(game.position(), move));
    }
    state_->game = std::move(game);
    for (std::string& remark : remarks)
        state_->notifier.remark(std::move(remark));
}

void Engine::forget_position()
{
    state_->game.reset();
}

std::optional<std::string> Engine::fen() const
{
    return state_->game ? std::optional(chess::to_fen(state_->game->position())) : std::nullopt;
}

void Engine::evaluate()
{
    state_->search_thread.post([job = state_->make_job(false, false)] { engine::run_evaluation(job); });
}

void Engine::search(const Limits& limits)
{
    state_->table = State::Table::searched;
    engine::Job job = state_->begin_job(is_endless(limits), limits.ponder);
    std::erase_if(state_->searches, [](const auto& search) { return search->is_stopped(); });
    state_->searches.push_back(job.control);
    state_->search_thread.post([job = std::move(job), limits] { engine::run_search(job, limits); });
}

void Engine::perft(unsigned depth)
{
    if (depth < 1 || depth > device::max_perft_depth)
        throw std::invalid_argument(fmt::format("perft takes a depth from 1 to {}", device::max_perft_depth));
    state_->search_thread.post([job = state_->begin_job(false, false), depth] { engine::run_perft(job, depth); });
}

void Engine::ponder_hit()
{
    for (const auto& job : state_->jobs)
        job->ponder_hit();
}

void Engine::stop()
{
    for (const auto& job : state_->jobs)
        job->stop();
}

void Engine::stop_searches()
{
    for (const auto& search : state_->searches)
        search->stop();
}

void Engine::finish()
{
    state_->stop_endless_jobs();
    state_->search_thread.wait_until_idle();
}

} // namespace zugwarp
