// Reviews for reading in a terminal. Scores are White's.
#include "analysis/format.hpp"
#include "analysis/wording.hpp"
#include "chess/fen.hpp"
#include "chess/notation.hpp"

namespace zugwarp::analysis {
namespace {

/// A position is one entry: its name and FEN, a row for each line, and a blank line.
void write_position_lead(std::string& text, const Review& review)
{
    append(text, "{}: {}", review.id(0), chess::to_fen(review.steps.front().position));
    if (review.mark.solved)
        text += *review.mark.solved ? ", solved" : ", not solved";
    if (review.mark.points)
        append(text, ", {} points", *review.mark.points);
    text += '\n';
}

void write_position_rest(std::string& text, const Step& step)
{
    if (step.lines.empty())
        append(text, "  {}\n", name_of(*step.outcome));
    for (const Line& line : step.lines)
        append(text, "{:>8}  depth {:<2}  {}\n", score_for_white(line.score, step.position.side_to_move()), line.depth,
               chess::numbered_line(step.position, start_of(line)));
    text += '\n';
}

std::string title(const Record& record)
{
    const chess::PgnText& game = *record.game();
    const auto known = [&](std::string_view name) {
        const std::string value = game.tag(name);
        return value.starts_with('?') ? "" : value;
    };
    std::string text = fmt::format("Game {}", record.number);
    if (!known("White").empty() || !known("Black").empty())
        append(text, ": {} - {}", game.tag("White"), game.tag("Black"));
    for (const std::string& detail : {known("Event"), known("Date"), game.result})
        if (!detail.empty())
            append(text, ", {}", detail);
    return text;
}

/// A game's entries are its title, each move, each side's accuracy, and a blank line.
class TextFormat : public Format {
public:
    explicit TextFormat(unsigned lines) : lines_(lines) {}

    [[nodiscard]] std::size_t entries(const Record& record) const override
    {
        return record.game() ? record.positions() + 3 : 1;
    }

    void write_lead(std::string& text, const Review& review, std::size_t entry) const override
    {
        const std::size_t positions = review.steps.size();
        if (review.record.epd())
            write_position_lead(text, review);
        else if (entry == 0)
            text += title(review.record);
        else if (entry < positions)
            append(text, "{:>7} {}", chess::move_number(chess::ply_of(review.steps[entry - 1].position)),
                   played_san(review, entry - 1));
        else if (entry < positions + 2)
            text += entry == positions ? "  White: " : "  Black: ";
    }

    void write_rest(std::string& text, const Review& review, std::size_t entry) const override
    {
        const std::size_t positions = review.steps.size();
        if (review.record.epd()) {
            write_position_rest(text, review.steps.front());
            return;
        }
        if (entry > 0 && entry < positions)
            write_move(text, review, entry - 1);
        else if (entry >= positions && entry < positions + 2)
            write_performance(text, review.sides.at(entry - positions));
        text += '\n';
    }

    [[nodiscard]] bool is_whole(const Record& record, std::string_view lines) const override
    {
        return record.game() || lines.ends_with("\n\n");
    }

private:
    void write_move(std::string& text, const Review& review, std::size_t ply) const
    {
        constexpr std::size_t move_width = 9;
        const Step& step = review.steps[ply];
        const Step& next = review.steps[ply + 1];
        append(text, "{:<{}} {:>7}", text_of(step.judgement).suffix, move_width - played_san(review, ply).size(),
               value_for_white(next.value, next.position.side_to_move()));

        const auto score = [&](const Line& line) { return value_for_white(line.score, step.position.side_to_move()); };
        if (lines_ > 1)
            for (const Line& line : step.lines)
                append(text, "  {} ({})", chess::to_san(line.moves.front(), step.position), score(line));
        if (step.judgement != Judgement::none)
            append(text, "  Better: {} ({})", chess::numbered_line(step.position, start_of(step.lines.front())),
                   score(step.lines.front()));
    }

    static void write_performance(std::string& text, const Performance& side)
    {
        const auto [sound, inaccuracies, mistakes, blunders] = side.counts;
        if (side.accuracy)
            append(text, "accuracy {:.1f}%, inaccuracies {}, mistakes {}, blunders {}", *side.accuracy, inaccuracies,
                   mistakes, blunders);
        else
            text += "no moves";
    }

    unsigned lines_;
};

} // namespace

std::unique_ptr<Format> make_text_format(unsigned lines)
{
    return std::make_unique<TextFormat>(lines);
}

} // namespace zugwarp::analysis
