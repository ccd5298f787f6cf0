// What the fuzzers of PGN and EPD expect of any input.
#pragma once

#include "fuzz/fuzz.hpp"
#include "support/made_up_answers.hpp"

namespace zugwarp::fuzzing {

/// Each record is refused with a line and a reason, or else is written as text that reads back as the same chess.
inline void expect_round_trips(std::string_view input, analysis::Content content, const analysis::Format& format)
{
    std::vector<analysis::Record> records;
    try {
        records = testing::records_of(input, content);
    } catch (const chess::InputError&) {
        return;
    }
    for (const analysis::Record& record : records) {
        if (record.positions() == 0) {
            EXPECT(!record.notes.empty() && record.notes.back().line > 0);
            continue;
        }
        const std::vector<analysis::Record> again = testing::records_of(testing::written(format, record), content);
        EXPECT(again.size() == 1 && again[0].notes.empty());
        EXPECT(again[0].main_line.start == record.main_line.start);
        EXPECT(again[0].main_line.moves == record.main_line.moves);
        if (record.game())
            EXPECT(again[0].game()->tag("White") == record.game()->tag("White"));
        else if (!record.epd()->id.empty())
            EXPECT(again[0].epd()->id == record.epd()->id);
    }
}

} // namespace zugwarp::fuzzing
