// How a device's memory holds its tables of wins, draws and losses: this directory, their parts, and the files.
#pragma once

#include "zugwarp/shared/syzygy/part.h"

ZUGWARP_SHARED_BEGIN

enum { DIRECTORY_BITS = 13, DIRECTORY_SLOTS = 1 << DIRECTORY_BITS }; // Seven men have 1,511 tables.

// A table has an entry for either colouring. The parts' offsets count from the start of the directory.
typedef struct {
    struct {
        uint material; // 0 in a free slot.
        uint first_part;
    } entries[DIRECTORY_SLOTS];
} Directory;

// The slot that has this material, or else the one that it would get.
ZUGWARP_FUNCTION uint slot_of(ZUGWARP_GLOBAL const Directory* directory, uint material)
{
    uint slot = material * 0x9E3779B1U >> (32 - DIRECTORY_BITS);
    ROLLED_WHILE (directory->entries[slot].material != material && directory->entries[slot].material != 0)
        slot = (slot + 1) % DIRECTORY_SLOTS;
    return slot;
}

ZUGWARP_SHARED_END
