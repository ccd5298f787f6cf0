// A worker's own global memory in this program: that of each search, side by side. One pointer then reaches both,
// which spares the best-first program registers.
#pragma once

#include "search/state.cl"
#include "tree/errand.cl"

typedef struct {
    Stack stack;
#ifdef BEST_FIRST
    Errand errand;
#endif
} WorkerMemory;
