// Annotated games as PGN.
#include "analysis/output/annotation.hpp"
#include "analysis/output/wording.hpp"
#include "analysis/resume/authorship.hpp"
#include "analysis/review/phrases.hpp"
#include "chess/notation.hpp"
#include "formats/pgn/writer.hpp"
#include "io/text.hpp"

#include <algorithm>
#include <functional>

namespace zugwarp::analysis {
namespace {

using Kind = formats::PgnToken::Kind;

constexpr std::array<std::string_view, 4> results{"*", "1-0", "0-1", "1/2-1/2"};

/// That of a position's best line, as far as it is written.
std::string result_of(const Step& step)
{
    chess::Position position = step.position;
    if (!step.lines.empty())
        for (const chess::Move move : start_of(step.lines.front().moves))
            position = position.after(move);
    if (!position.legal_moves().empty())
        return "*";
    return !position.in_check() ? "1/2-1/2" : position.side_to_move() == chess::Colour::white ? "0-1" : "1-0";
}

std::string tag_line(std::string_view name, std::string_view escaped_value)
{
    return fmt::format("[{} \"{}\"]\n", name, escaped_value);
}

bool has_tag(const formats::PgnText& game, std::string_view name)
{
    return std::ranges::any_of(game.tags, [&](const auto& tag) { return io::equal_in_any_case(tag.name, name); });
}

/// The seven that PGN requires, in their order, and then the others.
std::string game_tags(const formats::PgnText& game)
{
    using formats::PgnTag;
    std::array<PgnTag, 7> roster{{{"Event", "?"},
                                  {"Site", "?"},
                                  {"Date", "????.??.??"},
                                  {"Round", "?"},
                                  {"White", "?"},
                                  {"Black", "?"},
                                  {"Result", game.result}}};
    const auto name_of = [](const PgnTag& tag) { return io::lower_case(tag.name); };
    std::string others;
    for (const PgnTag& tag : game.tags) {
        if (auto* const required = std::ranges::find(roster, name_of(tag), name_of); required != roster.end())
            required->escaped_value = tag.escaped_value;
        else if (!is_analysis_tag(tag))
            others += tag_line(tag.name, tag.escaped_value);
    }
    std::string text;
    for (const PgnTag& tag : roster)
        text += tag_line(tag.name, tag.escaped_value);
    return text + others;
}

/// As in an output that records no settings: the game's own, and its result.
std::string unsorted_tags(const formats::PgnText& game)
{
    std::string text;
    for (const formats::PgnTag& tag : game.tags)
        if (!is_analysis_tag(tag))
            text += tag_line(tag.name, tag.escaped_value);
    const bool has_result = std::ranges::count(game.tags, "Result", &formats::PgnTag::name) != 0;
    return has_result ? text : text + formats::pgn_tag("Result", game.result);
}

std::string position_tags(const Review& review, std::string_view result)
{
    formats::PgnGame position;
    position.event = io::shortened(review.id(0), formats::PgnTag::most_bytes / 4);
    position.round = std::to_string(review.record.number);
    position.start = review.steps.front().position;
    position.result = result;
    std::string text = formats::pgn_tags(position);
    if (review.mark.solved)
        text += formats::pgn_tag("Solved", *review.mark.solved ? "1" : "0");
    if (review.mark.points)
        text += formats::pgn_tag("Points", std::to_string(*review.mark.points));
    return text;
}

/// What move text, as this file writes it, has outside its variations.
struct Skeleton {
    std::vector<std::string_view> moves;
    std::size_t evaluations = 0;
    bool has_result = false;
};

Skeleton skeleton_of(std::string_view text)
{
    Skeleton found;
    int depth = 0;
    for (std::size_t start = 0; (start = text.find_first_not_of(" \n")) != std::string_view::npos;) {
        text.remove_prefix(start);
        const std::string_view word =
            text.substr(0, text.starts_with('{') ? text.find('}') : text.find_first_of(" \n"));
        text.remove_prefix(std::min(word.size() + 1, text.size()));
        depth += word == "(" ? 1 : word == ")" ? -1 : 0;
        found.has_result = depth == 0 && std::ranges::count(results, word) != 0;
        if (depth == 0 && word.starts_with("{ [%eval "))
            ++found.evaluations;
        else if (depth == 0 && std::string_view("{)$*0123456789").find(word.front()) == std::string_view::npos)
            found.moves.push_back(word);
    }
    return found;
}

/// Says where the moves of an entry leave those of the game.
std::string compare_moves(const Review& review, const Skeleton& earlier, bool is_whole)
{
    const std::size_t plies = review.steps.size() - 1;
    for (std::size_t ply = 0; ply < std::min(plies, earlier.moves.size()); ++ply) {
        const std::string move = played_san(review, ply);
        const bool may_be_cut = !is_whole && ply + 1 == earlier.moves.size();
        if (may_be_cut ? !move.starts_with(earlier.moves[ply]) : move != earlier.moves[ply])
            return fmt::format("it has {0} {1} where this input gives {0} {2}",
                               chess::move_number(chess::ply_of(review.steps[ply].position)),
                               io::shortened(earlier.moves[ply]), move);
    }
    if (earlier.moves.size() > plies || (is_whole && earlier.moves.size() < plies))
        return fmt::format("it has {} plies where this input gives {}", earlier.moves.size(), plies);
    return {};
}

std::string comments_of(const formats::PgnText& game)
{
    std::string text;
    for (const formats::PgnToken& token : game.tokens)
        if (token.kind == Kind::comment)
            text.append(token.text) += ' ';
    return text;
}

class PgnFormat : public Format {
public:
    using Format::Format;

    [[nodiscard]] std::size_t entries(const Record&) const override { return 1; }

    void write_lead(std::string& text, const Review& review, std::size_t) const override
    {
        const formats::PgnText* game = review.record.game();
        text += game ? game_tags(*game) : position_tags(review, result_of(review.steps.front()));
    }

    /// A position's result follows from its best line.
    [[nodiscard]] std::vector<std::string> leads(const Review& review, std::size_t) const override
    {
        if (const formats::PgnText* game = review.record.game())
            return {game_tags(*game), unsorted_tags(*game)};
        std::vector<std::string> all;
        std::ranges::transform(results, std::back_inserter(all), std::bind_front(position_tags, std::cref(review)));
        return all;
    }

    void write_rest(std::string& text, const Review& review, std::size_t) const override
    {
        const formats::PgnText* game = review.record.game();
        if (game && review.opening != nullptr && !has_tag(*game, "ECO"))
            text += formats::pgn_tag("ECO", review.opening->code);
        if (game && review.opening != nullptr && !has_tag(*game, "Opening"))
            text += formats::pgn_tag("Opening", review.opening->name);
        for (std::size_t side = 0; side < review.sides.size(); ++side)
            if (const std::optional<double> accuracy = review.sides[side].accuracy)
                text += formats::pgn_tag(accuracy_tags[side], fmt::format("{:.1f}", *accuracy));
        text += formats::pgn_tag(settings_tag, settings_);
        text += game ? formats::pgn_movetext(annotated_game(review), game->result)
                     : formats::pgn_movetext(annotated_position(review.steps.front()), result_of(review.steps.front()));
    }

    /// A blank line ends the tags, and the next outside a comment ends the moves.
    [[nodiscard]] std::size_t entry_size(const Record&, std::string_view text) const override
    {
        constexpr std::size_t none = std::string_view::npos;
        const std::size_t tags_end = text.find("\n\n");
        for (std::size_t at = tags_end == none ? none : tags_end + 2; (at = text.find_first_of("{\n", at)) != none;) {
            if (text.substr(at, 2) == "\n\n")
                return at + 2;
            at = text[at] == '{' ? text.find('}', at) : at + 1;
        }
        return 0;
    }

    /// An editor drops the last blank line, and whoever used it may have added to the game.
    [[nodiscard]] std::string_view missing_end(std::string_view text) const override
    {
        const std::size_t tags_end = text.find("\n\n");
        if (tags_end == std::string_view::npos || !skeleton_of(text.substr(tags_end)).has_result)
            return {};
        return text.ends_with('\n') ? "\n" : "\n\n";
    }

    [[nodiscard]] Inspection inspect(const Review& review, std::size_t, std::string_view rest,
                                     bool is_whole) const override
    {
        const std::string_view tags = rest.substr(0, rest.starts_with('\n') ? 0 : rest.find("\n\n"));
        const Skeleton earlier = skeleton_of(rest.substr(tags.size()));
        const formats::PgnText* game = review.record.game();
        Inspection found{"", settings_in(tags)};

        // Before it named its settings, this program left its mark only in a game that has a move to judge.
        const bool has_mark =
            !found.settings.empty() || tags.find("Accuracy \"") != std::string_view::npos ||
            std::ranges::none_of(review.record.main_line.moves, &std::optional<chess::Move>::has_value);
        const std::size_t evaluations = game ? earlier.moves.size() : 1;
        if (tags.size() < rest.size() && (!has_mark || earlier.evaluations + (is_whole ? 0 : 1) < evaluations))
            found.fault = "it is not analysed by this program";
        else if (std::string difference = game ? compare_moves(review, earlier, is_whole) : ""; !difference.empty())
            found.fault = std::move(difference);
        else if (is_whole && !earlier.has_result)
            found.fault = "it is cut short";
        else if (!is_whole)
            found.fault = find_added_word(rest, game ? comments_of(*game) + opening_of(review) : "");
        return found;
    }
};

} // namespace

std::unique_ptr<Format> make_pgn_format(std::string settings)
{
    return std::make_unique<PgnFormat>(std::move(settings));
}

} // namespace zugwarp::analysis
