// The program that plays and analyses.
#include "entry/batch.cl"
#include "entry/inspect.cl"
#include "entry/perft.cl"
#include "entry/profile.cl"
#include "entry/search.cl"
#include "entry/setup.cl"
#include "entry/sharing.cl"
#include "entry/table_transfer.cl"
