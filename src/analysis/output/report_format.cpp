// The page in report/, and then a line of JSON for each record, from which the page's script draws.
#include "analysis/output/format.hpp"
#include "analysis/output/wording.hpp"
#include "chess/fen.hpp"
#include "chess/notation.hpp"
#include "report_page.hpp"

namespace zugwarp::analysis {
namespace {

constexpr std::string_view data_start = R"(<script type="application/json">)";
constexpr std::string_view data_end = "</script>\n";

/// Starts the next item of a JSON list or object.
void part(std::string& text)
{
    if (!text.ends_with('[') && !text.ends_with('{'))
        text += ',';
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
        depth += token.kind == Kind::open ? 1 : token.kind == Kind::close ? -1 : 0;
        if (depth == 0 && token.kind == Kind::move)
            comments.emplace_back();
        else if (depth == 0 && token.kind == Kind::comment)
            comments.back().append(comments.back().empty() ? "" : " ") += token.text;
    }
    return comments;
}

void write_step(std::string& text, const Review& review, std::size_t ply, const std::string& comment)
{
    const Step& step = review.steps[ply];
    const chess::Colour mover = step.position.side_to_move();
    const double points = expected_points(step.value);
    append(text, R"({{"fen":"{}","value":"{}","share":{:.3f},"lines":[)", chess::to_fen(step.position),
           value_for_white(step.value, mover), mover == chess::Colour::white ? points : 1 - points);
    for (const Line& line : step.lines) {
        part(text);
        append(text, R"(["{}","{}","{}"])", uci_line(review, ply, start_of(line).first(1)),
               value_for_white(line.score, mover), chess::numbered_line(step.position, start_of(line)));
    }
    text += ']';
    if (ply + 1 < review.steps.size())
        append(text, R"(,"san":"{}","uci":"{}")", played_san(review, ply), played_uci(review, ply));
    if (step.judgement != Judgement::none)
        append(text, R"(,"judgement":"{}")", text_of(step.judgement).name);
    if (step.outcome)
        append(text, R"(,"outcome":"{}")", name_of(*step.outcome));
    if (!comment.empty())
        append(text, R"(,"comment":{})", json_string(comment));
    text += '}';
}

class ReportFormat : public Format {
public:
    ReportFormat(std::string settings, std::string_view title, std::string_view subtitle)
        : Format(std::move(settings)), title_(title), subtitle_(subtitle)
    {
    }

    [[nodiscard]] std::string header() const override
    {
        return fmt::format(R"({}{}{{"version":1,"title":{},"subtitle":{},"settings":"{}"}}{})", report_page, data_start,
                           json_string(title_), json_string(subtitle_), settings_, data_end);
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
        append(text, R"({}{{"number":{},"last":"{}",)", data_start, review.record.number,
               chess::to_fen(review.steps.back().position));
        if (const formats::PgnText* game = review.record.game()) {
            for (const std::string_view name : {"White", "Black", "WhiteElo", "BlackElo", "Event", "Site", "Date"})
                append(text, R"("{}":{},)", name, json_string(game->tag(name)));
            append(text, R"("result":"{}",)", game->result);
            return;
        }
        std::string task;
        for (const auto& [code, operands] : review.record.epd()->operations)
            if (code == "bm" || code == "am" || code == "dm")
                append(task, "{}{} {}", task.empty() ? "" : "; ", code, operands);
        append(text, R"("id":{},"task":{},)", json_string(review.id(0)), json_string(task));
        if (review.mark.solved)
            append(text, R"("solved":{},)", *review.mark.solved);
        if (review.mark.points)
            append(text, R"("points":{},)", *review.mark.points);
    }

    void write_rest(std::string& text, const Review& review, std::size_t) const override
    {
        text += R"("accuracy":[)";
        for (const Performance& side : review.sides) {
            part(text);
            text += side.accuracy ? fmt::format("{:.1f}", *side.accuracy) : "null";
        }
        text += R"(],"steps":[)";
        const std::vector<std::string> comments = comments_of(review.record);
        for (std::size_t ply = 0; ply < review.steps.size(); ++ply) {
            part(text);
            write_step(text, review, ply, comments[ply]);
        }
        append(text, "]}}{}", data_end);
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
