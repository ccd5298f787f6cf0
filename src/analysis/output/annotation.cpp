#include "analysis/output/annotation.hpp"

#include "analysis/output/wording.hpp"
#include "analysis/review/phrases.hpp"
#include "chess/notation.hpp"
#include "io/text.hpp"

#include <algorithm>

namespace zugwarp::analysis {
namespace {

using Kind = formats::PgnToken::Kind;
using Tokens = std::vector<formats::PgnToken>;

std::string eval_command(const Score& score, chess::Colour mover)
{
    std::string value = value_for_white(score, mover);
    return fmt::format("[%eval {}]", value.erase(0, value.starts_with('+') ? 1 : 0));
}

/// Two evaluations of one move would contradict each other.
void drop_eval_commands(std::string& comment)
{
    std::string kept;
    std::string_view rest = comment;
    for (std::size_t start = 0; (start = rest.find("[%eval ")) != std::string_view::npos;) {
        const std::size_t end = rest.find(']', start);
        if (end == std::string_view::npos)
            break;
        kept += rest.substr(0, start);
        rest.remove_prefix(std::min(rest.find_first_not_of(" \n", end + 1), rest.size()));
    }
    comment = std::string(io::trimmed(kept += rest));
}

std::string joined(std::string_view first, std::string_view second)
{
    return fmt::format("{}{}{}", first, first.empty() || second.empty() ? "" : " ", second);
}

/// The moves, with their score and the words after the first.
void add_line(Tokens& tokens, chess::Position position, Course line, std::string_view words = {})
{
    for (bool is_first = true; const chess::Move move : start_of(line.moves)) {
        tokens.push_back({Kind::move, chess::to_san(move, position), 0, chess::ply_of(position)});
        if (std::exchange(is_first, false)) {
            if (line.value.mate > 0)
                *line.value.mate -= 1;
            tokens.push_back({Kind::comment, joined(eval_command(line.value, position.side_to_move()), words)});
        }
        position = position.after(move);
    }
}

void add_variation(Tokens& tokens, const chess::Position& position, const Course& line, std::string_view words = {})
{
    tokens.push_back({Kind::open, {}});
    add_line(tokens, position, line, words);
    tokens.push_back({Kind::close, {}});
}

/// What follows a move of the main line, sorted into the order in which it is written.
struct Annotations {
    Tokens glyphs;
    Tokens rest; ///< Comments and variations.
};

/// Takes the tokens up to the main line's next move.
Annotations take_annotations(std::span<const formats::PgnToken>& tokens)
{
    Annotations found;
    for (int depth = 0; !tokens.empty() && (depth > 0 || tokens.front().kind != Kind::move);
         tokens = tokens.subspan(1)) {
        formats::PgnToken token = tokens.front();
        depth += token.nesting();
        (token.kind == Kind::glyph && depth == 0 ? found.glyphs : found.rest).push_back(std::move(token));
    }
    return found;
}

std::string_view words_after_eval(std::string_view comment)
{
    return io::trimmed(comment.substr(comment.find(']') + 1));
}

/// Whether it has only the sentences that `add_judgement` writes.
bool is_own_wording(std::string_view words)
{
    if (words.starts_with(explanation_start) && words.find('.') != std::string_view::npos)
        words = io::trimmed(words.substr(words.find('.') + 1));
    return words.empty() || words == puzzle_phrase || words == refutation_phrase;
}

/// The size of the variation that the tokens start with, if it is as `add_variation` makes them; or else 0.
std::size_t own_line_size(std::span<const formats::PgnToken> tokens)
{
    if (tokens.size() < 4 || tokens[0].kind != Kind::open || tokens[1].kind != Kind::move ||
        !tokens[2].text.starts_with("[%eval "))
        return 0;
    const auto end =
        std::ranges::find_if(tokens.subspan(3), [](const auto& token) { return token.kind != Kind::move; });
    const bool has_no_note = is_own_wording(words_after_eval(tokens[2].text));
    return has_no_note && end != tokens.end() && end->kind == Kind::close ? end + 1 - tokens.begin() : 0;
}

/// A judgement is its lines and either a verdict in the first of them, or else the move's last glyph of blame.
void drop_judgement(Annotations& notes)
{
    Tokens kept;
    bool has_words = false;
    int depth = 0;
    for (std::span<const formats::PgnToken> left = notes.rest; !left.empty();) {
        const std::size_t size = depth == 0 ? own_line_size(left) : 0;
        if (size > 0) {
            has_words |= words_after_eval(left[2].text).starts_with(verdict_start);
        } else {
            depth += left[0].nesting();
            kept.push_back(left[0]);
        }
        left = left.subspan(std::max<std::size_t>(size, 1));
    }
    const auto is_blame = [](const auto& glyph) {
        return glyph.text == "$2" || glyph.text == "$4" || glyph.text == "$6";
    };
    const auto blame = std::find_if(notes.glyphs.rbegin(), notes.glyphs.rend(), is_blame);
    if (kept.size() < notes.rest.size() && !has_words && blame != notes.glyphs.rend())
        notes.glyphs.erase(std::prev(blame.base()));
    notes.rest = std::move(kept);
}

/// `words` go between the evaluation and the game's own comment. If it `was_analysed`, they replace the earlier ones.
void add_evaluation(Annotations& notes, const Step& after, std::string_view words, bool was_analysed)
{
    int depth = 0;
    for (formats::PgnToken& token : notes.rest) {
        depth += token.nesting();
        if (token.kind == Kind::comment && depth == 0)
            drop_eval_commands(token.text);
    }
    if (notes.rest.empty() || notes.rest.front().kind != Kind::comment)
        notes.rest.insert(notes.rest.begin(), {Kind::comment, {}});
    std::string_view own = notes.rest.front().text;
    if (was_analysed)
        take_phrase(own, book_phrase);
    notes.rest.front().text = joined(joined(eval_command(*after.value, after.position.side_to_move()), words), own);
}

/// A move has one verdict among its glyphs, so one that has a person's gets this one in words.
void add_judgement(Annotations& notes, const Step& step, const Score& played)
{
    const auto is_verdict = [](const auto& glyph) {
        return glyph.text.size() == 2 && glyph.text >= "$1" && glyph.text <= "$6";
    };
    const JudgementText text = text_of(step.judgement);
    std::string verdict;
    if (std::ranges::any_of(notes.glyphs, is_verdict))
        verdict = fmt::format("{}{} {}.", verdict_start, text.name.starts_with('i') ? "an" : "a", text.name);
    else
        notes.glyphs.push_back({Kind::glyph, std::string(text.glyph)});
    std::string words = joined(verdict, step.is_puzzle ? puzzle_phrase : "");
    for (const Line& line : step.lines) {
        if (line.moves.front() == step.refutation.front() || !is_better(line.value, played))
            break;
        add_variation(notes.rest, step.position, {line.moves, line.value}, std::exchange(words, {}));
    }
    words = explanation_of(step);
    add_variation(notes.rest, step.position, {step.refutation, played}, words.empty() ? refutation_phrase : words);
}

} // namespace

Tokens annotated_game(const Review& review)
{
    std::span<const formats::PgnToken> left = review.record.game()->tokens;
    const bool is_again = was_analysed(*review.record.game());
    Annotations preface = take_annotations(left);
    add_evaluation(preface, review.steps.front(), "", is_again);
    Tokens tokens = std::move(preface.rest);
    for (std::size_t ply = 0; !left.empty(); ++ply) {
        tokens.push_back(left.front());
        left = left.subspan(1);
        Annotations notes = take_annotations(left);
        if (is_again)
            drop_judgement(notes);
        add_evaluation(notes, review.steps[ply + 1], review.leaves_book == ply ? book_phrase : "", is_again);
        if (review.steps[ply].judgement != Judgement::none)
            add_judgement(notes, review.steps[ply], review.value_played(ply));
        std::ranges::move(notes.glyphs, std::back_inserter(tokens));
        std::ranges::move(notes.rest, std::back_inserter(tokens));
    }
    return tokens;
}

Tokens annotated_position(const Step& step)
{
    Tokens tokens{{Kind::comment, eval_command(*step.value, step.position.side_to_move())}};
    if (step.lines.empty())
        return tokens;
    add_line(tokens, step.position, {step.lines.front().moves, step.lines.front().value});
    Tokens variations;
    for (const Line& line : std::span(step.lines).subspan(1))
        add_variation(variations, step.position, {line.moves, line.value});
    tokens.insert(tokens.begin() + 3, variations.begin(), variations.end());
    return tokens;
}

} // namespace zugwarp::analysis
