// What the fuzzers of files expect of any input.
#pragma once

#include "analysis/review/read_back.hpp"
#include "fuzz/fuzz.hpp"
#include "support/made_up_answers.hpp"

namespace zugwarp::fuzzing {

/// Each record is refused with a reason, or else is written as text that reads back as the same chess.
inline void expect_round_trips(std::string_view input)
{
    const auto pgn = analysis::make_pgn_format(testing::settings);
    const auto epd = analysis::make_epd_format(testing::settings);
    for (const analysis::Record& record : testing::records_of(input)) {
        if (record.positions() == 0) {
            EXPECT(!record.notes.empty());
            continue;
        }
        const std::string text = testing::written(record.game() ? *pgn : *epd, record);
        const std::vector<analysis::Record> again = testing::records_of(text);
        EXPECT(again.size() == 1 && again[0].notes.empty());
        EXPECT(again[0].main_line.start == record.main_line.start);
        EXPECT(again[0].main_line.moves == record.main_line.moves);
        if (record.game()) {
            for (const analysis::Performance& side : analysis::read_back(record).sides)
                EXPECT(side.accuracy.value_or(0) >= 0 && side.accuracy.value_or(0) < 100.001);
            const std::string white = record.game()->tag("White");
            const std::string written = again[0].game()->tag("White");
            EXPECT(written == white || (white.empty() && written == "?"));
        } else if (!record.epd()->id.empty()) {
            EXPECT(again[0].epd()->id == record.epd()->id);
        }
    }
}

} // namespace zugwarp::fuzzing
