#include "analysis/review/read_back.hpp"

#include "analysis/review/phrases.hpp"
#include "formats/move_reader.hpp"
#include "formats/pgn/notes.hpp"
#include "io/numbers.hpp"

#include <cmath>

namespace zugwarp::analysis {
namespace {

/// Lichess gives no score before the first move, and takes this one.
constexpr int start_centipawns = 15;

/// For the side to move. A mate in 0 is left to the rules.
std::optional<Score> value_in(std::string_view comment, const chess::Position& position)
{
    const std::string_view text = formats::command_in(comment, "eval");
    const int sign = position.side_to_move() == chess::Colour::white ? 1 : -1;
    if (text.starts_with('#')) {
        const int moves = io::parse_number<int>(text.substr(1), -9999, 9999).value_or(0);
        return moves == 0 ? std::nullopt : std::optional(Score{0, sign * moves});
    }
    const std::optional<double> pawns = io::parse_number<double>(text, -1000, 1000);
    return pawns ? std::optional(Score{sign * static_cast<int>(std::lround(100 * *pawns)), std::nullopt})
                 : std::nullopt;
}

void read_value(Step& step, const chess::Game& game, bool is_last)
{
    step.outcome = game.outcome();
    step.value = value_in(step.comment, step.position);
    if (step.outcome == chess::Outcome::checkmate)
        step.value = {0, 0};
    else if (!step.value && step.outcome && is_last)
        step.value.emplace();
}

Judgement judgement_in(const formats::MoveNotes& notes)
{
    for (const Judgement judgement : {Judgement::blunder, Judgement::mistake, Judgement::inaccuracy})
        if (std::ranges::count(notes.glyphs, text_of(judgement).glyph) != 0)
            return judgement;
    return Judgement::none;
}

/// Up to a null move.
std::vector<chess::Move> moves_of(const formats::Sideline& sideline, chess::Position position)
{
    std::vector<chess::Move> moves;
    for (const std::string_view text : sideline.moves) {
        const std::optional<chess::Move> move = formats::find_move(position, text);
        if (!move)
            break;
        position = position.after(moves.emplace_back(*move));
    }
    return moves;
}

/// This program's lines have a score, which sets them apart from a person's.
void read_lines(Step& step, chess::Move played, std::span<const formats::Sideline> sidelines, bool is_ours)
{
    for (const formats::Sideline& sideline : sidelines) {
        std::vector<chess::Move> moves = moves_of(sideline, step.position);
        if (moves.empty() || (is_ours && formats::command_in(sideline.comment, "eval").empty()))
            continue;
        if (moves.front() == played) {
            step.refutation = std::move(moves);
        } else if (step.lines.empty()) {
            step.lines.push_back({{std::move(moves), *step.value}, *step.value});
            step.is_puzzle = is_ours && sideline.comment.ends_with(puzzle_phrase);
        }
    }
}

/// The game's own moves while they are sound, and then the line that was better.
std::vector<chess::Move> refutation_from_game(const Review& review, std::size_t ply)
{
    std::vector<chess::Move> moves{*review.played(ply)};
    for (++ply; review.steps[ply].value && review.played(ply) && start_of(moves).size() == moves.size(); ++ply) {
        const Step& step = review.steps[ply];
        if (!step.lines.empty())
            std::ranges::copy(step.lines.front().moves, std::back_inserter(moves));
        if (step.judgement != Judgement::none)
            break;
        moves.push_back(*review.played(ply));
    }
    return moves;
}

} // namespace

Review read_back(const Record& record)
{
    Review review = outline(record);
    std::vector<Step>& steps = review.steps;
    record.visit_positions(0, steps.size(), [&](std::size_t ply, const chess::Game& game) {
        read_value(steps[ply], game, ply + 1 == steps.size());
    });
    if (!steps[0].value && steps[0].position == chess::Position() && steps.size() > 1 && steps[1].value)
        steps[0].value = {start_centipawns, std::nullopt};

    const std::vector<formats::MoveNotes> notes = formats::notes_of(*record.game());
    const bool is_ours = !record.game()->tag(settings_tag).empty();
    const bool has_lichess_marks = !is_ours && record.game()->tag("Annotator") == "lichess.org" &&
                                   std::ranges::any_of(notes, [](const auto& note) { return !note.glyphs.empty(); });
    for (std::size_t ply = steps.size() - 1; ply-- > 0;) {
        Step& step = steps[ply];
        if (!review.played(ply) || !step.value || !steps[ply + 1].value)
            continue;
        const Judgement judgement =
            has_lichess_marks ? judgement_in(notes[ply + 1]) : judge(*step.value, review.value_played(ply));
        if (judgement == Judgement::none)
            continue;
        read_lines(step, *review.played(ply), notes[ply + 1].sidelines, is_ours);
        if (is_ours && step.lines.empty()) // The fall came after the engine's own choice.
            continue;
        step.judgement = judgement;
        if (step.refutation.empty())
            step.refutation = refutation_from_game(review, ply);
    }
    sum_up(review);
    return review;
}

} // namespace zugwarp::analysis
