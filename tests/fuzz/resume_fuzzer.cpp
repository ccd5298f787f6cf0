// The input is an earlier output. In each format it is refused, or else what is kept of it resumes just as far.
#include "analysis/resume/earlier_output.hpp"
#include "fuzz/fuzz.hpp"
#include "io/output_file.hpp"
#include "support/made_up_answers.hpp"

using namespace zugwarp;
using namespace zugwarp::analysis;

namespace {

EarlierOutput::Kept resume(std::string output, Format& format)
{
    static const std::vector<Record> records = testing::records_of("1. e4 {a} e5 *\nk7/8/8/8/8/8/8/KR6 w - - bm Rb7;");
    EarlierOutput earlier("output", io::Stream::of_text(std::move(output)), format);
    for (const Record& record : records)
        earlier.read(record);
    earlier.expect_end();
    return earlier.kept();
}

} // namespace

FUZZ(input)
{
    const std::string& settings = testing::settings;
    for (const auto& format : {make_text_format(settings, 1), make_json_format(settings, 1),
                               make_csv_format(settings, 1), make_epd_format(settings), make_pgn_format(settings)}) {
        EarlierOutput::Kept kept;
        try {
            kept = resume(std::string(input), *format);
        } catch (const io::Refusal&) {
            continue;
        }
        EXPECT(kept.bytes <= input.size());
        const auto again = resume(std::string(input.substr(0, kept.bytes)) + kept.missing_end, *format);
        EXPECT(again.last_record == kept.last_record && again.bytes == kept.bytes + kept.missing_end.size());
    }
}
