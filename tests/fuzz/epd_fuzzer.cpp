// Any bytes are a file of positions, each of which is refused with a reason or survives being written.
#include "fuzz/records.hpp"

using namespace zugwarp;

FUZZ(input)
{
    fuzzing::expect_round_trips(input, analysis::Content::positions, *analysis::make_epd_format());
}
