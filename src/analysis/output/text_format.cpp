// Reviews for reading in a terminal. Scores are White's.
#include "analysis/output/wording.hpp"
#include "analysis/resume/authorship.hpp"
#include "chess/fen.hpp"
#include "chess/notation.hpp"

namespace zugwarp::analysis {
namespace {

constexpr std::string_view header_start = "Settings: ";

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
               chess::numbered_line(step.position, start_of(line.moves)));
    text += '\n';
}

std::string title(const Record& record)
{
    const formats::PgnText& game = *record.game();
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

/// What ends a game's title.
std::string start_of_game(const Record& record)
{
    const chess::Position& start = record.main_line.start;
    return start == chess::Position() ? "\n" : fmt::format(". From {}\n", chess::to_fen(start));
}

/// A game's entries are its title, each move, each side's accuracy, and a blank line.
class TextFormat : public Format {
public:
    TextFormat(std::string settings, unsigned lines) : Format(std::move(settings)), lines_(lines) {}

    [[nodiscard]] std::string header() const override { return fmt::format("{}{}\n\n", header_start, settings_); }

    /// Version 0.1 wrote none.
    std::optional<std::size_t> adopt_header(std::string_view start) override
    {
        return start.starts_with(header_start) ? std::nullopt : std::optional<std::size_t>(0);
    }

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
        text += entry == 0 ? start_of_game(review.record) : "\n";
    }

    [[nodiscard]] std::size_t entry_size(const Record& record, std::string_view text) const override
    {
        const std::string_view end = record.game() ? "\n" : "\n\n";
        const std::size_t place = text.find(end);
        return place == std::string_view::npos ? 0 : place + end.size();
    }

    [[nodiscard]] Inspection inspect(const Review& review, std::size_t entry, std::string_view rest,
                                     bool is_whole) const override
    {
        const std::size_t positions = review.steps.size();
        if (review.record.game() && entry == 0 && rest != "\n" && !start_of_game(review.record).starts_with(rest))
            return {"it has other tags, or starts from another position"};
        const bool is_move = review.record.game() && entry > 0 && entry < positions;
        if (is_move && !rest.empty() && rest.find_first_of(" ?") != 0)
            return {"it has other moves"};
        return inspect_row(review, rest, is_whole,
                           entry == positions + 2 ? rest == "\n"
                                                  : rest.size() > 2 || (entry == 0 && review.record.game()));
    }

private:
    void write_move(std::string& text, const Review& review, std::size_t ply) const
    {
        constexpr std::size_t move_width = 9;
        const Step& step = review.steps[ply];
        const Step& next = review.steps[ply + 1];
        append(text, "{:<{}} {:>7}", text_of(step.judgement).suffix, move_width - played_san(review, ply).size(),
               value_for_white(*next.value, next.position.side_to_move()));

        const auto score = [&](const Line& line) { return value_for_white(line.value, step.position.side_to_move()); };
        if (lines_ > 1)
            for (const Line& line : step.lines)
                append(text, "  {} ({})", chess::to_san(line.moves.front(), step.position), score(line));
        if (step.judgement != Judgement::none)
            write_mistake(text, step);
        if (review.opening != nullptr && ply == review.leaves_book.value_or(review.steps.size() - 2))
            append(text, "  {}: {}", review.leaves_book ? "Leaves the book" : "Opening", opening_of(review));
    }

    static void write_mistake(std::string& text, const Step& step)
    {
        const Line& better = step.lines.front();
        if (!step.explanation.words.empty())
            append(text, "  It {}.", step.explanation.words);
        append(text, "  Better: {} ({})", chess::numbered_line(step.position, start_of(better.moves)),
               value_for_white(better.value, step.position.side_to_move()));
        if (step.refutation.size() > 1)
            append(text, "  Refutation: {}",
                   chess::numbered_line(step.position.after(step.refutation[0]), start_of(step.refutation).subspan(1)));
        if (step.clock)
            append(text, "  Clock: {:.0f} s", step.clock->count());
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

std::unique_ptr<Format> make_text_format(std::string settings, unsigned lines)
{
    return std::make_unique<TextFormat>(std::move(settings), lines);
}

} // namespace zugwarp::analysis
