// The formats that give each position one line: JSON, JSON Lines, CSV and EPD.
#include "analysis/output/json.hpp"
#include "analysis/output/wording.hpp"
#include "analysis/resume/authorship.hpp"
#include "chess/fen.hpp"
#include "chess/notation.hpp"
#include "formats/pgn/writer.hpp"
#include "io/text.hpp"

#include <fmt/ranges.h>

#include <algorithm>

namespace zugwarp::analysis {
namespace {

bool has_next(const Review& review, std::size_t ply)
{
    return ply + 1 < review.steps.size();
}

class JsonlFormat : public Format {
public:
    JsonlFormat(std::string settings, unsigned lines) : Format(std::move(settings)), lines_(lines) {}

    void write_lead(std::string& text, const Review& review, std::size_t ply) const override
    {
        Json lead = {{"id", review.id(ply)},
                     {"fen", chess::to_fen(review.steps[ply].position)},
                     {"record", review.record.number}};
        if (const formats::PgnText* game = review.record.game())
            lead.update({{"ply", ply},
                         {"white", game->tag("White")},
                         {"black", game->tag("Black")},
                         {"played", has_next(review, ply) ? Json(played_uci(review, ply)) : Json()}});
        add_mark(lead, review.mark);
        append(text, "{{{},", members_of(lead));
    }

    void write_rest(std::string& text, const Review& review, std::size_t ply) const override
    {
        const Step& step = review.steps[ply];
        Json rest = line_json(review, ply, step.best_line());
        rest["nodes"] = step.nodes;
        add_verdicts(rest, step);
        if (review.record.game())
            rest.update({{"san", has_next(review, ply) ? Json(played_san(review, ply)) : Json()},
                         {"loss", rounded(step.loss, 100)},
                         {"accuracy", rounded(accuracy_of(step), 10)},
                         {"clock", rounded(seconds_left(step), 100)}});
        const auto [win, draw, loss] = chances_of(step);
        rest.update({{"wdl", {win, draw, loss}}, {"opening", review.opening ? Json(opening_of(review)) : Json()}});
        if (lines_ > 1) {
            rest["lines"] = Json::array();
            for (const Line& line : step.lines)
                rest["lines"].push_back(line_json(review, ply, line));
        }
        rest["settings"] = settings_;
        append(text, "{}}}\n", members_of(rest));
    }

    [[nodiscard]] Inspection inspect(const Review& review, std::size_t, std::string_view rest,
                                     bool is_whole) const override
    {
        return inspect_row(review, rest, is_whole,
                           rest.starts_with(R"("bestmove":)") && rest.ends_with("}\n") &&
                               std::ranges::count(rest, '}') == std::ranges::count(rest, '{') + 1);
    }

private:
    static Json line_json(const Review& review, std::size_t ply, const Line& line)
    {
        const std::vector<std::string> pv = uci_line(review, ply, line.moves);
        return {{"bestmove", pv.empty() ? Json() : Json(pv.front())},
                {"score", to_json(line.score)},
                {"depth", line.depth},
                {"seldepth", line.seldepth},
                {"pv", pv}};
    }

    unsigned lines_;
};

/// A comma comes before a row, so that no row depends on whether another follows.
class JsonFormat : public JsonlFormat {
public:
    using JsonlFormat::JsonlFormat;

    [[nodiscard]] std::string header() const override { return "{\"results\": [\n"; }
    [[nodiscard]] std::string footer() const override { return "]}\n"; }
    void make_first(std::string& text) const override { text.front() = ' '; }

    void write_lead(std::string& text, const Review& review, std::size_t ply) const override
    {
        JsonlFormat::write_lead(text += ',', review, ply);
    }
};

/// A spreadsheet would run text that starts like a formula, so that gets an apostrophe.
std::string csv_text(std::string_view text)
{
    const bool is_formula = io::trimmed(text).find_first_of("=+-@") == 0;
    if (!is_formula && text.find_first_of(",;\"") == std::string_view::npos)
        return std::string(text);
    std::string cell = is_formula ? "\"'" : "\"";
    for (const char letter : text)
        cell.append(letter == '"' ? 2 : 1, letter);
    return cell += '"';
}

class CsvFormat : public Format {
public:
    CsvFormat(std::string settings, unsigned lines) : Format(std::move(settings)), lines_(lines) {}

    [[nodiscard]] std::string header() const override
    {
        return columns() + (has_last_columns_ ? ",san,loss,accuracy,clock,kind,wdl,opening,settings\n" : "\n");
    }

    /// A table of version 0.1 goes on without the last columns.
    std::optional<std::size_t> adopt_header(std::string_view start) override
    {
        has_last_columns_ = !start.starts_with(columns() + '\n');
        return has_last_columns_ ? std::nullopt : std::optional(header().size());
    }

    void write_lead(std::string& text, const Review& review, std::size_t ply) const override
    {
        append(text, "{},{},{},", csv_text(review.id(ply)), chess::to_fen(review.steps[ply].position),
               review.record.number);
        if (const formats::PgnText* game = review.record.game())
            append(text, "{},{},{},{},", ply, csv_text(game->tag("White")), csv_text(game->tag("Black")),
                   has_next(review, ply) ? played_uci(review, ply) : "");
        else
            text += ",,,,";
        append(text, "{},{},", cell(review.mark.solved), cell(review.mark.points));
    }

    void write_rest(std::string& text, const Review& review, std::size_t ply) const override
    {
        const Step& step = review.steps[ply];
        write_line(text, review, ply, step.best_line());
        append(text, ",{},{},{}", step.nodes, step.outcome ? name_of(*step.outcome) : "", text_of(step.judgement).name);
        for (std::size_t index = 1; index < lines_; ++index) {
            text += ',';
            if (index < step.lines.size())
                write_line(text, review, ply, step.lines[index]);
            else
                text += ",,,,";
        }
        if (has_last_columns_) {
            const auto [win, draw, loss] = chances_of(step);
            append(text, ",{},{},{},{},{},{} {} {},{},{}",
                   has_next(review, ply) ? csv_text(played_san(review, ply)) : "", decimal(step.loss, 100),
                   decimal(accuracy_of(step), 10), decimal(seconds_left(step), 100), name_of(step.explanation.kind),
                   win, draw, loss, csv_text(opening_of(review)), settings_);
        }
        text += '\n';
    }

    [[nodiscard]] Inspection inspect(const Review& review, std::size_t, std::string_view rest,
                                     bool is_whole) const override
    {
        const std::ptrdiff_t commas =
            2 + 5 * lines_ + (has_last_columns_ ? 8 + std::ranges::count(opening_of(review), ',') : 0);
        return inspect_row(review, rest, is_whole,
                           std::ranges::count(rest, ',') == commas && settings_in(rest).empty() != has_last_columns_);
    }

private:
    [[nodiscard]] std::string columns() const
    {
        std::string text = "id,fen,record,ply,white,black,played,solved,points,"
                           "bestmove,score,mate,depth,pv,nodes,outcome,judgement";
        for (unsigned rank = 2; rank <= lines_; ++rank)
            append(text, ",bestmove{0},score{0},mate{0},depth{0},pv{0}", rank);
        return text;
    }

    static std::string cell(std::optional<int> number) { return number ? std::to_string(*number) : ""; }

    static std::string decimal(std::optional<double> number, double parts)
    {
        return number ? fmt::format("{}", std::round(*number * parts) / parts) : "";
    }

    static void write_line(std::string& text, const Review& review, std::size_t ply, const Line& line)
    {
        const std::vector<std::string> pv = uci_line(review, ply, line.moves);
        append(text, "{},{},{},{},{}", pv.empty() ? "" : pv.front(),
               line.score.mate ? "" : std::to_string(line.score.centipawns), cell(line.score.mate), line.depth,
               fmt::join(pv, " "));
    }

    unsigned lines_;
    bool has_last_columns_ = true;
};

class EpdFormat : public Format {
public:
    using Format::Format;

    void write_lead(std::string& text, const Review& review, std::size_t ply) const override
    {
        const chess::Position& position = review.steps[ply].position;
        std::string fen = chess::to_fen(position);
        fen.resize(fen.rfind(' ', fen.rfind(' ') - 1));
        append(text, "{} id \"{}\"; hmvc {}; fmvn {};", fen, formats::escaped(review.id(ply)),
               position.halfmove_clock(), position.fullmove_number());
        if (const formats::Epd* epd = review.record.epd())
            for (const auto& [code, operands] : epd->operations)
                if (!is_rewritten(code) && !(code == "Settings" && !settings_in(operands).empty()))
                    append(text, " {}{}{};", code, operands.empty() ? "" : " ", operands);
        if (review.played(ply))
            append(text, " sm {};", played_san(review, ply));
        if (review.mark.solved)
            append(text, " Solved {:d};", *review.mark.solved);
        if (review.mark.points)
            append(text, " Points {};", *review.mark.points);
        text += " acd ";
    }

    void write_rest(std::string& text, const Review& review, std::size_t ply) const override
    {
        const Step& step = review.steps[ply];
        append(text, "{}; acn {}; ce {};", step.best_line().depth, step.nodes, evaluation(step.best_line().score));
        for (std::size_t rank = 1; const Line& line : step.lines) {
            const std::string pv = fmt::to_string(fmt::join(san_line(step.position, line.moves), " "));
            const std::string best = pv.substr(0, pv.find(' '));
            if (rank == 1 && !review.mark.solved)
                append(text, " bm {};", best);
            if (rank == 1 && !review.mark.solved && line.score.mate > 0)
                append(text, " dm {};", *line.score.mate);
            if (rank == 1)
                append(text, " pm {}; pv {};", best, pv);
            else
                append(text, " Ce{0} {1}; Pv{0} \"{2}\";", rank, evaluation(line.score), pv);
            ++rank;
        }
        append(text, " Settings \"{}\";\n", settings_);
    }

    [[nodiscard]] Inspection inspect(const Review& review, std::size_t, std::string_view rest,
                                     bool is_whole) const override
    {
        return inspect_row(review, rest, is_whole,
                           rest.find("; ce ") != std::string_view::npos && rest.ends_with(";\n"));
    }

private:
    static bool is_rewritten(std::string_view code)
    {
        constexpr std::array codes{"id", "acd", "acn", "acs", "ce", "pm", "pv", "solved", "points"};
        const bool is_later_line = (code.starts_with("Ce") || code.starts_with("Pv")) && io::is_number(code.substr(2));
        return is_later_line || std::ranges::count(codes, io::lower_case(code)) != 0;
    }

    /// EPD counts a mate down from 32767, by plies.
    static int evaluation(const Score& score)
    {
        constexpr int mate = 32767;
        if (!score.mate)
            return score.centipawns;
        return *score.mate > 0 ? mate - (2 * *score.mate - 1) : -mate - 2 * *score.mate;
    }
};

} // namespace

std::unique_ptr<Format> make_jsonl_format(std::string settings, unsigned lines)
{
    return std::make_unique<JsonlFormat>(std::move(settings), lines);
}

std::unique_ptr<Format> make_json_format(std::string settings, unsigned lines)
{
    return std::make_unique<JsonFormat>(std::move(settings), lines);
}

std::unique_ptr<Format> make_csv_format(std::string settings, unsigned lines)
{
    return std::make_unique<CsvFormat>(std::move(settings), lines);
}

std::unique_ptr<Format> make_epd_format(std::string settings)
{
    return std::make_unique<EpdFormat>(std::move(settings));
}

} // namespace zugwarp::analysis
