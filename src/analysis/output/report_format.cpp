// The page in report/, and then a line of JSON for each record, from which the page's script draws.
#include "analysis/output/format.hpp"
#include "analysis/output/json.hpp"
#include "analysis/review/phrases.hpp"
#include "chess/fen.hpp"
#include "chess/notation.hpp"
#include "formats/pgn/notes.hpp"
#include "io/crc32.hpp"
#include "report_page.hpp"

#include <fmt/ranges.h>

namespace zugwarp::analysis {
namespace {

constexpr std::string_view data_start = R"(<script type="application/json">)";
constexpr std::string_view data_end = "</script>\n";

/// White's, from 0 to 1.
std::optional<double> share_of(const Step& step)
{
    if (!step.value)
        return std::nullopt;
    return win_percent(step.position.side_to_move() == chess::Colour::white ? *step.value
                                                                            : for_last_mover(*step.value)) /
           100;
}

Json step_json(const Review& review, std::size_t ply)
{
    const Step& step = review.steps[ply];
    const chess::Colour mover = step.position.side_to_move();
    Json json = {{"fen", chess::to_fen(step.position)},
                 {"value", step.value ? value_for_white(*step.value, mover) : ""},
                 {"share", rounded(share_of(step), 1000)},
                 {"lines", Json::array()}};
    for (const Line& line : step.lines)
        json["lines"].push_back({uci_line(review, ply, std::span(line.moves).first(1)).front(),
                                 value_for_white(line.value, mover),
                                 chess::numbered_line(step.position, start_of(line.moves))});
    if (ply + 1 < review.steps.size())
        json.update({{"san", played_san(review, ply)}, {"uci", played_uci(review, ply)}});
    add_verdicts(json, step);
    const std::string comment = formats::without_commands(step.comment);
    std::string_view own = comment;
    if (review.record.game() && was_analysed(*review.record.game()))
        take_phrase(own, book_phrase);
    if (!own.empty())
        json["comment"] = own;
    return json;
}

/// As in "Nf3:g1f3 d5:d7d5". The page knows no rules, so it gets each move in both notations.
std::string playable(const Review& review, std::size_t ply, std::span<const chess::Move> moves)
{
    const std::vector<std::string> names = chess::san_line(review.steps[ply].position, moves);
    std::vector<std::string> pairs = uci_line(review, ply, moves);
    for (std::size_t index = 0; index < pairs.size(); ++index)
        pairs[index] = names[index] + ':' + pairs[index];
    return fmt::to_string(fmt::join(pairs, " "));
}

Json mistake_json(const Review& review, std::size_t ply)
{
    const Step& step = review.steps[ply];
    const chess::Colour mover = step.position.side_to_move();
    Json json = {{"ply", ply},
                 {"fen", chess::to_fen(step.position)},
                 {"loss", rounded(step.loss, 10)},
                 {"from", value_for_white(*step.value, mover)},
                 {"to", value_for_white(review.value_played(ply), mover)},
                 {"words", step.explanation.words},
                 {"better", step.lines.empty() ? "" : playable(review, ply, start_of(step.lines.front().moves))},
                 {"refutation", playable(review, ply, start_of(step.refutation))}};
    add_verdicts(json, step);
    if (step.is_puzzle) {
        std::vector<std::string> choices;
        for (const chess::Move& move : step.position.legal_moves())
            choices.push_back(playable(review, ply, {&move, 1}));
        json["choices"] = fmt::to_string(fmt::join(choices, " "));
    }
    return json;
}

/// All that the page needs of a game until it is opened.
Json summary_of(const Review& review)
{
    const formats::PgnText& game = *review.record.game();
    Json json = {{"when", game.tag("UTCDate") + ' ' + game.tag("UTCTime")},
                 {"control", game.tag("TimeControl")},
                 {"first", chess::ply_of(review.steps.front().position)},
                 {"mistakes", Json::array()}};
    if (review.opening != nullptr)
        json["opening"] = {{"code", review.opening->code}, {"name", review.opening->name}};
    if (review.leaves_book)
        json["opening"]["left"] = *review.leaves_book;

    std::string phases;
    Json accuracies = Json::array();
    Json clocks = Json::array();
    std::vector<double> shares;
    for (std::size_t ply = 0; const Step& step : review.steps) {
        if (step.value)
            shares.push_back(*share_of(step));
        if (step.judgement != Judgement::none)
            json["mistakes"].push_back(mistake_json(review, ply));
        if (++ply == review.steps.size())
            break;
        phases += static_cast<char>('0' + static_cast<int>(step.phase));
        accuracies.push_back(rounded(accuracy_of(step), 10));
        clocks.push_back(rounded(seconds_left(step), 10));
    }
    json.update({{"phases", phases}, {"accuracies", std::move(accuracies)}});
    if (std::ranges::any_of(review.steps, [](const Step& step) { return step.clock.has_value(); }))
        json["clocks"] = std::move(clocks);
    if (!shares.empty())
        json["peaks"] = {rounded(std::ranges::max(shares), 1000), rounded(1 - std::ranges::min(shares), 1000)};
    return json;
}

std::uint32_t checksum_of(const formats::PgnText& game)
{
    std::uint32_t sum = 0;
    for (const formats::PgnToken& token : game.tokens)
        sum = io::crc32(std::as_bytes(std::span(token.text)), sum);
    return sum;
}

class ReportFormat : public Format {
public:
    ReportFormat(const std::string& settings, PageSetup setup)
        : Format(with_player(settings, setup.player)), setup_(std::move(setup))
    {
    }

    [[nodiscard]] std::string header() const override
    {
        Json about = {{"version", 1}, {"title", setup_.title}, {"subtitle", setup_.subtitle}};
        if (setup_.player)
            about["player"] = setup_.player->name();
        about["settings"] = settings_;
        return fmt::format("{}{}{{{}}}{}", report_page, data_start, members_of(about), data_end);
    }

    /// The page of another version draws the fields that it knows.
    std::optional<std::size_t> adopt_header(std::string_view start) override
    {
        const std::size_t about = start.find(fmt::format("\n{}{{\"version\":1,", data_start));
        const std::size_t end = about == std::string_view::npos ? about : start.find(data_end, about);
        return end == std::string_view::npos ? std::nullopt : std::optional(end + data_end.size());
    }

    [[nodiscard]] std::size_t entries(const Record&) const override { return 1; }

    void write_lead(std::string& text, const Review& review, std::size_t) const override
    {
        Json lead = {{"number", review.record.number}, {"last", chess::to_fen(review.steps.back().position)}};
        if (const formats::PgnText* game = review.record.game()) {
            for (const char* name : {"White", "Black", "WhiteElo", "BlackElo", "Event", "Site", "Date"})
                lead[name] = game->tag(name);
            lead["result"] = game->result;
            if (setup_.is_read_back)
                lead["annotations"] = checksum_of(*game);
        } else {
            std::string task;
            for (const auto& [code, operands] : review.record.epd()->operations)
                if (code == "bm" || code == "am" || code == "dm")
                    append(task, "{}{} {}", task.empty() ? "" : "; ", code, operands);
            lead.update({{"id", review.id(0)}, {"task", task}});
            add_mark(lead, review.mark);
        }
        append(text, "{}{{{},", data_start, members_of(lead));
    }

    void write_rest(std::string& text, const Review& review, std::size_t) const override
    {
        Json rest = review.record.game() ? summary_of(review) : Json::object();
        if (const std::optional<chess::Colour> side =
                setup_.player ? setup_.player->side_in(review.record) : std::nullopt)
            rest["side"] = static_cast<int>(*side);
        for (const Performance& side : review.sides)
            rest["accuracy"].push_back(rounded(side.accuracy, 10));
        // These come last, so that the page can leave them unread.
        Json& steps = rest["steps"];
        for (std::size_t ply = 0; ply < review.steps.size(); ++ply)
            steps.push_back(step_json(review, ply));
        append(text, "{}}}{}", members_of(rest), data_end);
    }

    [[nodiscard]] Inspection inspect(const Review& review, std::size_t, std::string_view rest,
                                     bool is_whole) const override
    {
        const std::size_t end = rest.find('<');
        if (end == std::string_view::npos ? is_whole : !data_end.starts_with(rest.substr(end)))
            return {"it has been changed"};
        for (std::size_t place = 0; const Step& step : review.steps)
            if (is_whole && (place = rest.find(fmt::format(R"({{"fen":"{}")", chess::to_fen(step.position)), place)) ==
                                std::string_view::npos)
                return {"it has other moves"};
        return {};
    }

private:
    PageSetup setup_;
};

} // namespace

std::unique_ptr<Format> make_report_format(const std::string& settings, PageSetup setup)
{
    return std::make_unique<ReportFormat>(settings, std::move(setup));
}

} // namespace zugwarp::analysis
