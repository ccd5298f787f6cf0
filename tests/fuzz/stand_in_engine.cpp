// An `Engine` that needs no device, thread or file, so that a fuzzer is quick and repeatable and can harm nothing.
// A search plays the first legal move: at once if it has a depth, and otherwise when something ends it.
#include "chess/fen.hpp"
#include "chess/notation.hpp"
#include "engine/notifier.hpp"
#include "zugwarp/engine.hpp"

#include <algorithm>
#include <utility>

namespace zugwarp {
namespace {

/// What a driver might say, and no protocol may pass on as it is.
constexpr auto awkward_text = "a \"name\"\nreadyok\r\npong 1\xff";

std::vector<std::string> first_moves(chess::Position position, std::size_t plies)
{
    std::vector<std::string> line;
    while (line.size() < plies) {
        const std::vector<chess::Move> moves = position.legal_moves();
        if (moves.empty())
            break;
        line.push_back(chess::to_uci(moves.front(), position, false));
        position = position.after(moves.front());
    }
    return line;
}

} // namespace

struct Engine::State {
    explicit State(Listener listener) : notifier(std::move(listener)) {}

    engine::Notifier notifier;
    std::optional<chess::Position> position = chess::Position();
    std::optional<BestMove> unsent;
};

Engine::Engine(Listener listener, const std::filesystem::path& /*program*/, cluster::Ranks* /*ranks*/)
    : state_(std::make_unique<State>(std::move(listener)))
{
}

Engine::~Engine() = default;

std::vector<Option> Engine::options() const
{
    using enum Option::Type;
    return {{"Device", "", string, awkward_text},    {"Hash", "", spin, "0", 0, 1024},
            {"Host Memory", "", spin, "0", 0, 1024}, {"Clear Hash", "", button, ""},
            {"OwnBook", "", check, "false"},         {"Ponder", "", check, "false"}};
}

// NOLINTNEXTLINE(readability-make-member-function-const): the real one changes the engine.
void Engine::set_option(std::string_view name, std::string_view value)
{
    if (std::ranges::count(options(), name, &Option::name) == 0)
        throw std::invalid_argument(std::string(name) + " cannot be " + std::string(value));
}

void Engine::prepare()
{
    state_->notifier.send(DeviceReport{awkward_text, "one", 1, 1});
}

void Engine::wait_until_ready() {}

bool Engine::is_preparing() const
{
    return false;
}

void Engine::new_game() {}

void Engine::set_position(std::string_view fen, std::span<const std::string> moves)
{
    forget_position();
    std::vector<std::string> remarks;
    chess::Position position = chess::parse_fen(fen, &remarks);
    for (const std::string& move : moves)
        position = position.after(chess::parse_uci(position, move));
    state_->position = position;
    for (const std::string& remark : remarks)
        state_->notifier.remark(remark);
}

void Engine::forget_position()
{
    state_->position.reset();
}

std::optional<std::string> Engine::fen() const
{
    return state_->position ? std::optional(chess::to_fen(*state_->position)) : std::nullopt;
}

void Engine::evaluate()
{
    state_->notifier.send(Evaluation{});
}

void Engine::search(const Limits& limits)
{
    stop();
    Progress progress;
    progress.time = std::chrono::seconds(1);
    progress.score.centipawns = -100;
    if (state_->position)
        progress.pv = first_moves(*state_->position, 2);
    state_->notifier.send(progress);

    BestMove& best = state_->unsent.emplace();
    if (!progress.pv.empty())
        best.move = progress.pv.front();
    if (progress.pv.size() > 1)
        best.ponder = progress.pv[1];
    if (limits.depth && !limits.infinite && !limits.ponder)
        stop();
}

void Engine::perft(unsigned /*depth*/)
{
    stop();
    state_->notifier.send(PerftResult{});
}

void Engine::ponder_hit()
{
    stop();
}

void Engine::stop()
{
    if (const std::optional<BestMove> best = std::exchange(state_->unsent, std::nullopt))
        state_->notifier.send(*best);
}

void Engine::stop_searches()
{
    stop();
}

void Engine::finish()
{
    stop();
}

} // namespace zugwarp
