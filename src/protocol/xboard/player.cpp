#include "protocol/xboard/player.hpp"

#include "chess/notation.hpp"
#include "protocol/xboard/text.hpp"

#include <algorithm>
#include <stdexcept>
#include <utility>

namespace zugwarp::protocol {
namespace {

using namespace std::chrono_literals;

/// A draw is accepted at this many centipawns or fewer.
constexpr int draw_score = -50;

/// A host may take a line that follows a move too closely for the thought behind that move.
constexpr auto ponder_silence = 200ms;

/// python-chess asks for the status as it ends each analysis, and warns if an answer comes. In a young search the
/// lines are so dense that one nearly always would.
constexpr auto status_silence = 200ms;

/// Pondering plans with a guess at the clock, and may go on if the host leaves us this much of it.
constexpr double least_of_guessed_clock = 0.9;

bool still_fit(const Limits& guessed, const Limits& actual)
{
    return guessed.depth == actual.depth && guessed.nodes == actual.nodes && guessed.move_time == actual.move_time &&
           guessed.moves_to_go == actual.moves_to_go &&
           guessed.white.remaining.value_or(0ms) * least_of_guessed_clock <= actual.white.remaining.value_or(0ms);
}

bool is_losing(const Score& score)
{
    return score.mate ? *score.mate <= 0 : score.centipawns <= draw_score;
}

/// A draw that holds only if it is claimed.
bool is_claimable(const chess::Game& game)
{
    const std::optional<chess::Outcome> outcome = game.outcome();
    return outcome == chess::Outcome::repetition || outcome == chess::Outcome::fifty_moves;
}

bool has_mate_in_one(const chess::Position& position)
{
    return std::ranges::any_of(position.legal_moves(), [&](chess::Move move) {
        return chess::Game(position.after(move)).outcome() == chess::Outcome::checkmate;
    });
}

} // namespace

Player::Player(Engine& engine, Output& output, GameClock& clock) : engine_(engine), output_(output), clock_(clock)
{
    set_up(Scoresheet({}, false));
}

void Player::set_mode(Mode mode)
{
    abandon_search();
    // python-chess excludes moves for one analysis, and never includes them again.
    if (std::exchange(mode_, mode) == Mode::analyse && mode != Mode::analyse && sheet_)
        root_moves_ = sheet_->position().legal_moves();
    refresh();
}

void Player::set_pondering(bool may_ponder)
{
    engine_.set_option("Ponder", may_ponder ? "true" : "false");
    if (std::exchange(may_ponder_, may_ponder) != may_ponder && mode_ == Mode::play)
        refresh();
}

void Player::set_up(std::optional<Scoresheet> sheet)
{
    abandon_search();
    sheet_ = std::move(sheet);
    losing_side_.reset();
    enter_position();
    refresh();
}

void Player::take_move(std::string_view text)
{
    const std::optional<chess::Move> move = sheet_ ? sheet_->read(text) : std::nullopt;
    if (!move || is_thinking()) {
        output_.send((move ? "Illegal move (out of turn): " : "Illegal move: ") + harmless(text));
        return;
    }
    const bool is_hit = is_ponder_hit(*move);
    sheet_->play(*move);
    enter_position();

    if (is_hit) {
        task_ = Task::thinking;
        turn_start_ = Clock::now();
        engine_.ponder_hit();
        post();
    } else if (mode_ != Mode::play || (!has_mate_in_one(sheet_->position()) && claim_result())) {
        refresh();
    } else {
        think();
    }
}

void Player::take_back(std::size_t plies)
{
    sheet().take_back(plies);
    set_up(sheet_);
}

void Player::set_included(std::string_view text, bool is_included)
{
    const std::optional<chess::Move> named = sheet().read(text);
    if (!named && text != "all")
        throw std::invalid_argument("expected a legal move or 'all'");
    for (const chess::Move move : named ? std::vector{*named} : sheet_->position().legal_moves()) {
        std::erase(root_moves_, move);
        if (is_included)
            root_moves_.push_back(move);
    }
    refresh();
}

void Player::go()
{
    // A drawn position is played on, since a host that asks for a move there has not taken the draw.
    const bool has_move = !sheet().position().legal_moves().empty();
    if (is_thinking())
        return;
    abandon_search();
    mode_ = Mode::play;
    if (has_move)
        think();
    else
        claim_result();
}

void Player::refresh()
{
    if (is_thinking())
        return;
    abandon_search();
    if (mode_ == Mode::analyse && sheet_)
        analyse();
    else if (mode_ == Mode::play && may_ponder_ && expected_)
        ponder();
}

void Player::give_hint()
{
    if (expected_)
        output_.send("Hint: " + sheet_->write(*expected_));
}

void Player::consider_draw()
{
    // In force mode, the offer comes just before the `go` that gives us the side to move.
    const chess::Colour to_move = sheet().position().side_to_move();
    if (losing_side_ == (mode_ == Mode::play && !is_thinking() ? opponent(to_move) : to_move))
        output_.send("offer draw");
}

void Player::on_progress(const Progress& progress)
{
    if (abandoned_ > 0)
        return;
    const bool is_best = progress.multipv <= 1;
    if (is_best)
        progress_ = progress;
    if (is_best && task_ == Task::analysing && !progress.pv.empty())
        expected_ = chess::find_uci(root_, progress.pv.front());
    // In a game, the host takes the last line for the thought behind the move.
    if (task_ == Task::analysing)
        output_.send(xboard_text(progress, root_));
    else if (is_best && (task_ != Task::pondering || progress.time >= ponder_silence))
        post();
    if (progress.time >= status_silence && std::exchange(is_status_due_, false))
        output_.send(xboard_status(progress, root_moves_.size()));
}

void Player::on_best_move(const BestMove& best)
{
    if (abandoned_ > 0) {
        --abandoned_;
        return;
    }
    if (std::exchange(task_, Task::none) != Task::thinking)
        return;
    if (!best.move) {
        // There is no device, as the engine has said. Silence would leave the host waiting.
        output_.send("resign");
        return;
    }

    const chess::Move move = chess::parse_uci(root_, *best.move);
    const std::string announcement = "move " + sheet_->write(move);
    losing_side_ = progress_ && is_losing(progress_->score) ? std::optional(root_.side_to_move()) : std::nullopt;
    clock_.charge(Clock::now() - turn_start_, plies());
    sheet_->play(move);
    // After the move it is the opponent's turn, and a claim may come too late.
    if (is_claimable(sheet_->game()))
        output_.send("offer draw");
    output_.send(announcement);
    enter_position();
    if (!claim_result() && best.ponder)
        expected_ = chess::find_uci(sheet_->position(), *best.ponder);
    refresh();
}

Scoresheet& Player::sheet()
{
    if (!sheet_)
        throw std::invalid_argument("no legal position");
    return *sheet_;
}

void Player::enter_position()
{
    root_moves_ = sheet_ ? sheet_->position().legal_moves() : std::vector<chess::Move>();
    expected_.reset();
}

/// Returns false if the game goes on.
bool Player::claim_result()
{
    const std::optional<chess::Outcome> outcome = sheet_->game().outcome();
    if (outcome)
        output_.send(xboard_text(*outcome, sheet_->position()));
    return outcome.has_value();
}

void Player::post()
{
    if (progress_ && is_posting_)
        output_.send(xboard_text(*progress_, root_));
}

void Player::start(Task task, const Scoresheet& sheet, const Limits& limits)
{
    abandon_search();
    task_ = task;
    root_ = sheet.position();
    limits_ = limits;
    progress_.reset();
    is_status_due_ = false;
    engine_.set_position(sheet.first_fen(), sheet.uci_moves());
    engine_.search(limits);
}

void Player::abandon_search()
{
    if (std::exchange(task_, Task::none) == Task::none)
        return;
    engine_.stop();
    ++abandoned_;
}

void Player::think()
{
    turn_start_ = Clock::now();
    expected_.reset();
    start(Task::thinking, *sheet_, among_root_moves(clock_.limits(plies())));
}

void Player::ponder()
{
    Scoresheet ahead = *sheet_;
    ahead.play(*expected_);
    if (ahead.game().outcome())
        return;
    // The hint tells the host which move the lines that follow are a reply to.
    give_hint();
    Limits limits = clock_.limits(ahead.plies());
    limits.ponder = true;
    start(Task::pondering, ahead, limits);
}

void Player::analyse()
{
    const bool is_all_excluded = root_moves_.empty() && !sheet_->position().legal_moves().empty();
    if (is_all_excluded)
        return;
    Limits limits;
    limits.infinite = true;
    start(Task::analysing, *sheet_, among_root_moves(limits));
}

Limits Player::among_root_moves(Limits limits) const
{
    if (root_moves_.size() < sheet_->position().legal_moves().size())
        for (const chess::Move move : root_moves_)
            limits.root_moves.push_back(chess::to_uci(move, sheet_->position(), true));
    return limits;
}

bool Player::is_ponder_hit(chess::Move move) const
{
    return task_ == Task::pondering && move == expected_ && still_fit(limits_, clock_.limits(plies() + 1));
}

} // namespace zugwarp::protocol
