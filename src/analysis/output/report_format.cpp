// The page in report/, and then a line of JSON for each record, from which the page's script draws.
#include "analysis/output/format.hpp"
#include "analysis/output/json.hpp"
#include "chess/fen.hpp"
#include "chess/notation.hpp"
#include "report_page.hpp"

#include <cmath>

namespace zugwarp::analysis {
namespace {

constexpr std::string_view data_start = R"(<script type="application/json">)";
constexpr std::string_view data_end = "</script>\n";

double rounded(double number, double scale)
{
    return std::round(number * scale) / scale;
}

/// The main line's comments, by the position that they follow.
std::vector<std::string> comments_of(const Record& record)
{
    using Kind = formats::PgnToken::Kind;
    std::vector<std::string> comments(1);
    if (!record.game())
        return comments;
    int depth = 0;
    for (const formats::PgnToken& token : record.game()->tokens) {
        depth += token.nesting();
        if (depth == 0 && token.kind == Kind::move)
            comments.emplace_back();
        else if (depth == 0 && token.kind == Kind::comment)
            comments.back().append(comments.back().empty() ? "" : " ") += token.text;
    }
    return comments;
}

Json step_json(const Review& review, std::size_t ply, const std::string& comment)
{
    const Step& step = review.steps[ply];
    const chess::Colour mover = step.position.side_to_move();
    const double points = expected_points(step.value);
    Json json = {{"fen", chess::to_fen(step.position)},
                 {"value", value_for_white(step.value, mover)},
                 {"share", rounded(mover == chess::Colour::white ? points : 1 - points, 1000)},
                 {"lines", Json::array()}};
    for (const Line& line : step.lines)
        json["lines"].push_back({uci_line(review, ply, start_of(line).first(1)).front(),
                                 value_for_white(line.score, mover),
                                 chess::numbered_line(step.position, start_of(line))});
    if (ply + 1 < review.steps.size())
        json.update({{"san", played_san(review, ply)}, {"uci", played_uci(review, ply)}});
    add_verdicts(json, step);
    if (!comment.empty())
        json["comment"] = comment;
    return json;
}

class ReportFormat : public Format {
public:
    ReportFormat(std::string settings, std::string_view title, std::string_view subtitle)
        : Format(std::move(settings)), title_(title), subtitle_(subtitle)
    {
    }

    [[nodiscard]] std::string header() const override
    {
        const Json about = {{"version", 1}, {"title", title_}, {"subtitle", subtitle_}, {"settings", settings_}};
        return fmt::format("{}{}{{{}}}{}", report_page, data_start, members_of(about), data_end);
    }

    /// The page of another version draws the same data.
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
        Json rest;
        for (const Performance& side : review.sides)
            rest["accuracy"].push_back(side.accuracy ? Json(rounded(*side.accuracy, 10)) : Json());
        const std::vector<std::string> comments = comments_of(review.record);
        for (std::size_t ply = 0; ply < review.steps.size(); ++ply)
            rest["steps"].push_back(step_json(review, ply, comments[ply]));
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
    std::string title_;
    std::string subtitle_;
};

} // namespace

std::unique_ptr<Format> make_report_format(std::string settings, std::string_view title, std::string_view subtitle)
{
    return std::make_unique<ReportFormat>(std::move(settings), title, subtitle);
}

} // namespace zugwarp::analysis
