// Records from text, and answers for them, without a device.
#pragma once

#include "analysis/input.hpp"
#include "analysis/output/format.hpp"

namespace zugwarp::testing {

inline const std::string settings = "network=0123abcd nodes=1000";

inline std::unique_ptr<analysis::Input> input_of(std::string_view text, const std::string& encoding = {})
{
    const formats::Source source{"text", {}, std::make_shared<io::Stream>(io::Stream::of_text(std::string(text)))};
    return std::make_unique<analysis::Input>(std::make_unique<formats::Reader>(std::vector{source}, encoding));
}

inline std::vector<analysis::Record> records_of(std::string_view text, const std::string& encoding = {})
{
    std::vector<analysis::Record> records;
    for (const auto input = input_of(text, encoding); std::optional<analysis::Record> record = input->next();)
        records.push_back(std::move(*record));
    return records;
}

/// The first two legal moves of each position, with scores that swing enough to make every kind of mistake.
inline std::vector<device::Answer> made_up_answers(const analysis::Record& record)
{
    std::vector<device::Answer> answers(record.positions());
    record.visit_positions(0, record.positions(), [&](std::size_t ply, const chess::Game& game) {
        for (const chess::Move move : game.position().legal_moves()) {
            device::Variation& line = answers[ply].lines.emplace_back();
            line.score = static_cast<int>(ply % 4) * 35;
            line.pv = {move};
            line.is_lower_bound = ply % 3 == 1;
            if (answers[ply].lines.size() == 2)
                break;
        }
    });
    return answers;
}

inline std::string written(const analysis::Format& format, const analysis::Record& record)
{
    std::string text;
    format.write(text, analysis::review(record, {made_up_answers(record)}));
    return text;
}

} // namespace zugwarp::testing
