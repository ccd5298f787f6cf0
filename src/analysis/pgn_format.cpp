// Games as they came, with evaluations, judgements, better lines and accuracy added.
#include "analysis/format.hpp"
#include "analysis/wording.hpp"
#include "chess/fen.hpp"
#include "chess/notation.hpp"
#include "chess/pgn_writer.hpp"

#include <algorithm>

namespace zugwarp::analysis {
namespace {

using Kind = chess::PgnToken::Kind;
using Tokens = std::vector<chess::PgnToken>;

constexpr std::array<std::string_view, 2> accuracy_tags{"WhiteAccuracy", "BlackAccuracy"};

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
        rest = chess::trimmed(rest.substr(end + 1));
    }
    comment = std::string(chess::trimmed(kept += rest));
}

/// The line's moves, with its score after the first.
void add_line(Tokens& tokens, chess::Position position, const Line& line)
{
    for (bool is_first = true; const chess::Move move : start_of(line)) {
        tokens.push_back({Kind::move, chess::to_san(move, position), 0, chess::ply_of(position)});
        if (std::exchange(is_first, false)) {
            Score score = line.score;
            if (score.mate > 0)
                *score.mate -= 1;
            tokens.push_back({Kind::comment, eval_command(score, position.side_to_move())});
        }
        position = position.after(move);
    }
}

void add_variation(Tokens& tokens, const chess::Position& position, const Line& line)
{
    tokens.push_back({Kind::open, {}});
    add_line(tokens, position, line);
    tokens.push_back({Kind::close, {}});
}

/// What follows a move of the main line, sorted into the order in which it is written.
struct Annotations {
    Tokens glyphs;
    Tokens rest;                           ///< Comments and variations.
    std::vector<std::string> alternatives; ///< The first move of each variation.
};

/// Takes the tokens up to the main line's next move.
Annotations take_annotations(std::span<const chess::PgnToken>& tokens)
{
    Annotations found;
    bool starts_variation = false;
    for (int depth = 0; !tokens.empty() && (depth > 0 || tokens.front().kind != Kind::move);
         tokens = tokens.subspan(1)) {
        chess::PgnToken token = tokens.front();
        depth += token.kind == Kind::open ? 1 : token.kind == Kind::close ? -1 : 0;
        if (token.kind == Kind::open && depth == 1)
            starts_variation = true;
        else if (token.kind == Kind::move && std::exchange(starts_variation, false))
            found.alternatives.push_back(token.text);
        (token.kind == Kind::glyph && depth == 0 ? found.glyphs : found.rest).push_back(std::move(token));
    }
    return found;
}

void add_evaluation(Annotations& notes, const Step& after)
{
    int depth = 0;
    for (chess::PgnToken& token : notes.rest) {
        depth += token.kind == Kind::open ? 1 : token.kind == Kind::close ? -1 : 0;
        if (token.kind == Kind::comment && depth == 0)
            drop_eval_commands(token.text);
    }
    if (notes.rest.empty() || notes.rest.front().kind != Kind::comment)
        notes.rest.insert(notes.rest.begin(), {Kind::comment, {}});
    std::string& comment = notes.rest.front().text;
    comment.insert(0, eval_command(after.value, after.position.side_to_move()) + (comment.empty() ? "" : " "));
}

/// What the game has already is not said again, so that analysing the output changes nothing.
void add_judgement(Annotations& notes, const Step& step, chess::Move played)
{
    const std::string glyph(text_of(step.judgement).glyph);
    if (std::ranges::count(notes.glyphs, glyph, &chess::PgnToken::text) == 0)
        notes.glyphs.push_back({Kind::glyph, glyph});
    for (const Line& line : step.lines) {
        if (line.moves.front() == played)
            break;
        if (std::ranges::count(notes.alternatives, chess::to_san(line.moves.front(), step.position)) == 0)
            add_variation(notes.rest, step.position, line);
    }
}

Tokens annotated_game(const Review& review)
{
    std::span<const chess::PgnToken> left = review.record.game()->tokens;
    Tokens tokens = take_annotations(left).rest;
    for (std::size_t ply = 0; !left.empty(); ++ply) {
        tokens.push_back(left.front());
        left = left.subspan(1);
        Annotations notes = take_annotations(left);
        add_evaluation(notes, review.steps[ply + 1]);
        if (review.steps[ply].judgement != Judgement::none)
            add_judgement(notes, review.steps[ply], *review.played(ply));
        std::ranges::move(notes.glyphs, std::back_inserter(tokens));
        std::ranges::move(notes.rest, std::back_inserter(tokens));
    }
    return tokens;
}

/// The best line is the game, and the others are variations of its first move.
Tokens annotated_position(const Step& step)
{
    Tokens tokens{{Kind::comment, eval_command(step.value, step.position.side_to_move())}};
    if (step.lines.empty())
        return tokens;
    add_line(tokens, step.position, step.lines.front());
    Tokens variations;
    for (const Line& line : std::span(step.lines).subspan(1))
        add_variation(variations, step.position, line);
    tokens.insert(tokens.begin() + 3, variations.begin(), variations.end());
    return tokens;
}

/// That of a position's best line, as far as it is written.
std::string result_of(const Step& step)
{
    chess::Position position = step.position;
    if (!step.lines.empty())
        for (const chess::Move move : start_of(step.lines.front()))
            position = position.after(move);
    if (!position.legal_moves().empty())
        return "*";
    return !position.in_check() ? "1/2-1/2" : position.side_to_move() == chess::Colour::white ? "0-1" : "1-0";
}

std::vector<std::string> words(const Tokens& tokens, std::string_view result)
{
    std::vector<std::string> pieces;
    bool needs_number = true;
    for (const chess::PgnToken& token : tokens) {
        if (token.kind == Kind::move && (needs_number || token.ply % 2 == 0))
            pieces.push_back(chess::move_number(token.ply) + ' ' + token.text);
        else if (token.kind == Kind::comment && !token.text.empty())
            pieces.push_back("{ " + token.text + " }");
        else if (token.kind != Kind::comment)
            pieces.push_back(token.kind == Kind::open ? "(" : token.kind == Kind::close ? ")" : token.text);
        if (token.kind != Kind::glyph)
            needs_number = token.kind != Kind::move;
    }
    pieces.emplace_back(result);
    return pieces;
}

class PgnFormat : public Format {
public:
    [[nodiscard]] std::size_t entries(const Record&) const override { return 1; }

    void write_lead(std::string& text, const Review& review, std::size_t) const override
    {
        if (const chess::PgnText* game = review.record.game()) {
            for (const auto& [name, escaped_value] : game->tags)
                if (std::ranges::count(accuracy_tags, name) == 0)
                    append(text, "[{} \"{}\"]\n", name, escaped_value);
            if (std::ranges::count(game->tags, "Result", &chess::PgnTag::name) == 0)
                text += chess::pgn_tag("Result", game->result);
            return;
        }
        chess::PgnGame position;
        position.event = review.id(0);
        position.round = std::to_string(review.record.number);
        position.start = review.steps.front().position;
        position.result = result_of(review.steps.front());
        text += chess::pgn_tags(position);
        if (review.mark.solved)
            text += chess::pgn_tag("Solved", *review.mark.solved ? "1" : "0");
        if (review.mark.points)
            text += chess::pgn_tag("Points", std::to_string(*review.mark.points));
    }

    void write_rest(std::string& text, const Review& review, std::size_t) const override
    {
        for (std::size_t side = 0; side < review.sides.size(); ++side)
            if (const std::optional<double> accuracy = review.sides[side].accuracy)
                text += chess::pgn_tag(accuracy_tags[side], fmt::format("{:.1f}", *accuracy));
        const chess::PgnText* game = review.record.game();
        text += chess::pgn_movetext(
            game ? words(annotated_game(review), game->result)
                 : words(annotated_position(review.steps.front()), result_of(review.steps.front())));
    }

    /// A blank line ends the tags, and the next outside a comment ends the moves.
    [[nodiscard]] bool is_whole(const Record&, std::string_view lines) const override
    {
        if (!lines.ends_with("\n\n"))
            return false;
        const std::string_view moves = lines.substr(lines.find("\n\n") + 2);
        const std::size_t brace = moves.find_last_of("{}");
        return !moves.empty() && (brace == std::string_view::npos || moves[brace] == '}');
    }
};

} // namespace

std::unique_ptr<Format> make_pgn_format()
{
    return std::make_unique<PgnFormat>();
}

} // namespace zugwarp::analysis
