// Missed chances as PGN, a game for each, which a Lichess study takes as chapters.
#include "analysis/output/format.hpp"
#include "analysis/output/wording.hpp"
#include "analysis/resume/authorship.hpp"
#include "analysis/review/phrases.hpp"
#include "chess/fen.hpp"
#include "chess/notation.hpp"
#include "formats/pgn/writer.hpp"
#include "io/numbers.hpp"
#include "io/text.hpp"

namespace zugwarp::analysis {
namespace {

using formats::pgn_tag;
using Kind = formats::PgnToken::Kind;

constexpr std::size_t none = std::string_view::npos;
constexpr std::string_view event_start = "[Event \"Puzzle from game ";
constexpr std::string_view count_tag = "PuzzlesToFollow"; ///< From the same game.
constexpr std::string_view puzzle_end = "*\n\n";
constexpr std::string_view puzzle_words = "SetUp FEN Variant Chess ChapterName Orientation white black White Black "
                                          "PuzzlesToFollow to play and find move Game";

void add_moves(std::vector<formats::PgnToken>& tokens, chess::Position position, std::span<const chess::Move> moves)
{
    for (const chess::Move move : moves) {
        tokens.push_back({Kind::move, chess::to_san(move, position), 0, chess::ply_of(position)});
        position = position.after(move);
    }
}

/// The solution ends with the solver's move, and the game's move is a variation.
std::string movetext_of(const Step& step, std::string_view side)
{
    constexpr std::size_t plies_without_mate = 5;
    std::span<const chess::Move> solution = start_of(step.lines.front().moves);
    solution = solution.first(step.value->mate ? solution.size() : std::min(solution.size(), plies_without_mate));
    solution = solution.first(solution.size() - (solution.size() + 1) % 2);

    std::vector<formats::PgnToken> tokens{{Kind::comment, fmt::format("{} to play and find the best move.", side)}};
    add_moves(tokens, step.position, solution.first(1));
    tokens.insert(tokens.end(), {{Kind::glyph, "$1"}, {Kind::open, ""}});
    add_moves(tokens, step.position, std::span(step.refutation).first(1));
    const std::string words = step.explanation.words.empty() ? "" : " It " + step.explanation.words + '.';
    tokens.insert(tokens.end(), {{Kind::glyph, std::string(text_of(step.judgement).glyph)},
                                 {Kind::comment, "The move played." + words},
                                 {Kind::close, ""}});
    add_moves(tokens, step.position.after(solution.front()), solution.subspan(1));
    return formats::pgn_movetext(tokens, "*");
}

/// The value of the first tag of this name, unless the text ends first.
std::optional<std::string_view> tag_in(std::string_view text, std::string_view name)
{
    const std::string start = fmt::format("\n[{} \"", name);
    const std::size_t place = text.find(start);
    const std::size_t end = place == none ? none : text.find("\"]\n", place + start.size());
    return end == none ? std::nullopt : std::optional(text.substr(place + start.size(), end - place - start.size()));
}

/// A game's entry is all its puzzles, and most games have none. So a file is known to be done up to its last puzzle.
class PuzzleFormat : public Format {
public:
    PuzzleFormat(const std::string& settings, std::optional<Player> player)
        : Format(with_player(settings, player)), player_(std::move(player))
    {
    }

    [[nodiscard]] std::size_t entries(const Record&) const override { return 1; }

    void write(std::string& text, const Review& review) const override
    {
        if (!puzzles_of(review).empty())
            Format::write(text, review);
    }

    void write_lead(std::string& text, const Review& review, std::size_t) const override
    {
        const auto tag = [&](std::string_view name, std::string_view unknown) {
            const std::string value = review.record.game() ? review.record.game()->tag(name) : "";
            return pgn_tag(name, value.empty() ? unknown : value);
        };
        append(text, "{}{}\"]\n", event_start, review.record.number);
        text += tag("Site", "?") + tag("Date", "????.??.??") + tag("Round", "?") + tag("White", "?") +
                tag("Black", "?") + pgn_tag("Result", "*");
    }

    void write_rest(std::string& text, const Review& review, std::size_t entry) const override
    {
        const std::vector<std::size_t> plies = puzzles_of(review);
        for (std::size_t index = 0; index < plies.size(); ++index) {
            const Step& step = review.steps[plies[index]];
            const std::string_view side = step.position.side_to_move() == chess::Colour::white ? "White" : "Black";
            if (index > 0)
                write_lead(text, review, entry);
            text += pgn_tag("SetUp", "1") + pgn_tag("FEN", chess::to_fen(step.position));
            if (review.record.main_line.is_chess960)
                text += pgn_tag("Variant", "Chess960");
            text += pgn_tag("ChapterName",
                            fmt::format("Game {}, move {}", review.record.number, step.position.fullmove_number())) +
                    pgn_tag("Orientation", io::lower_case(side)) +
                    pgn_tag(count_tag, std::to_string(plies.size() - 1 - index)) + pgn_tag(settings_tag, settings_) +
                    movetext_of(step, side);
        }
    }

    [[nodiscard]] bool has_nothing_for(const Record& record, std::string_view text) const override
    {
        if (!text.starts_with(event_start))
            return false;
        text.remove_prefix(event_start.size());
        if (text.find('"') == none) // The file ends inside the number.
            return io::is_number(text) && !std::to_string(record.number).starts_with(text);
        return io::parse_number<std::uint64_t>(text.substr(0, text.find('"'))) > record.number;
    }

    [[nodiscard]] std::size_t entry_size(const Record&, std::string_view text) const override
    {
        const std::size_t last = text.find(fmt::format("\n{}", pgn_tag(count_tag, "0")));
        const std::size_t end = last == none ? none : text.find(puzzle_end, last);
        return end == none ? 0 : end + puzzle_end.size();
    }

    [[nodiscard]] Inspection inspect(const Review& review, std::size_t entry, std::string_view rest,
                                     bool is_whole) const override
    {
        std::string_view left = rest;
        for (std::size_t ply = 0; const std::optional<std::string_view> fen = tag_in(left, "FEN"); ++ply) {
            while (ply < review.steps.size() && chess::to_fen(review.steps[ply].position) != *fen)
                ++ply;
            if (ply >= review.steps.size())
                return {"it has a position that this game does not reach"};
            left.remove_prefix(fen->data() - left.data());
        }
        std::string own_text(puzzle_words);
        write_lead(own_text += ' ', review, entry);
        const std::string_view named = tag_in(rest, settings_tag).value_or("");
        if (is_whole && named.empty())
            return {"it is not a puzzle of this program's"};
        return {is_whole ? "" : find_added_word(rest, own_text += settings_), named};
    }

private:
    [[nodiscard]] std::vector<std::size_t> puzzles_of(const Review& review) const
    {
        const std::optional<chess::Colour> side = player_ ? player_->side_in(review.record) : std::nullopt;
        std::vector<std::size_t> plies;
        for (std::size_t ply = 0; ply < review.steps.size(); ++ply)
            if (review.steps[ply].is_puzzle && (!player_ || review.steps[ply].position.side_to_move() == side))
                plies.push_back(ply);
        return plies;
    }

    std::optional<Player> player_;
};

} // namespace

std::unique_ptr<Format> make_puzzle_format(const std::string& settings, std::optional<Player> player)
{
    return std::make_unique<PuzzleFormat>(settings, std::move(player));
}

} // namespace zugwarp::analysis
