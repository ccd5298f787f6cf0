// Any bytes are a file of positions, as lines or as a table, each of which is refused with a reason or survives being
// written.
#include "fuzz/records.hpp"

using namespace zugwarp;

FUZZ(input)
{
    fuzzing::expect_round_trips(input);
}
