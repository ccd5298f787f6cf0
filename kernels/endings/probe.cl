// The result of an ending, from the Syzygy tables in the device's memory.
#pragma once

#include "chess/board.cl"
#include "zugwarp/shared/syzygy/directory.h"
#include "zugwarp/shared/syzygy/index.h"

// Where a capture is best, a table may hold less than the truth, if that compresses better.
INLINE int stored_wdl(global const Directory* tablebases, Ending ending)
{
    const uint material = material_of(ending);
    const uint slot = slot_of(tablebases, material);
    if (tablebases->entries[slot].material == 0)
        return material == 0 ? WDL_DRAW : WDL_UNKNOWN;
    global const uchar* bytes = (global const uchar*)tablebases;
    global const Part* parts = (global const Part*)(tablebases + 1) + tablebases->entries[slot].first_part;
    const Location location = locate(parts, ending);
    global const Part* part = parts + location.part;
    return WDL_LOSS + (int)(part->span_bits == 0 ? part->sole_value
                                                 : value_at(part, bytes, find_block(part, bytes, location.index)));
}

// Tries every sequence of captures. Its stack is one number, with 12 bits for each capture under way and the best
// result before it, and a capture is taken back by playing the others again.
BULKY int resolved_wdl(global const Directory* tablebases, Ending start)
{
    ulong path = 0;
    uint height = 0;
    uint capture = 0;
    int best = WDL_LOSS;
    ROLLED_FOR (;;) {
        Ending ending = start;
        ROLLED_FOR (uint i = height; i-- > 0;)
            ending = after_capture(ending, (uint)(path >> 12 * i) & 0xFF);
        capture = best == WDL_WIN ? NO_CAPTURE : next_capture(ending, capture);
        if (capture != NO_CAPTURE) {
            path = path << 12 | (uint)(best - WDL_LOSS) << 8 | capture;
            ++height;
            capture = 0;
            best = WDL_LOSS;
            continue;
        }
        const int stored = best == WDL_WIN ? best : stored_wdl(tablebases, ending);
        if (stored == WDL_UNKNOWN || height == 0)
            return stored == WDL_UNKNOWN ? stored : max(best, stored);
        best = max(WDL_LOSS + (int)(path >> 8 & 15), -max(best, stored));
        capture = (uint)(path & 0xFF) + 1;
        path >>= 12;
        --height;
    }
}

// The tables know nothing of castling or of captures en passant.
INLINE bool may_be_in_tablebases(const Position* position)
{
    return (position->castling == 0) & (position->en_passant == NO_SQUARE);
}

// Of at most MAX_ENDING_MEN, as if the last move had been a capture. All lanes enter.
INLINE int wdl_of_men(Lanes lanes, MyMen men, Bitboard occupied, uint side, global const Directory* tablebases)
{
    ulong squares = 0;
    uint codes = 0;
    FOR_MY_SLOTS (i) {
        const uint man = MY_MAN(men, i);
        const uint place = count_below(occupied, square_of(man));
        squares |= (ulong)square_of(man) << 8 * place;
        codes |= (type_of(man) + BLACK_CODE * colour_of(man)) << 4 * place;
    }
    uint all[] = {HALVES(squares), codes};
    lanes_or_each(lanes, all, 3);
    const Ending ending = {joined(all), all[2], side};
    return (int)lanes_max(lanes, resolved_wdl(tablebases, ending) - WDL_UNKNOWN) + WDL_UNKNOWN;
}

// Of a surveyed board, if it has at most `most_men`. All lanes enter.
INLINE int probe_wdl(const Board* board, global const Directory* tablebases, uint most_men)
{
    const Position* position = &board->position;
    if (size_of(position->occupied) > most_men || !may_be_in_tablebases(position))
        return WDL_UNKNOWN;
    return wdl_of_men(board->lanes, MY_MEN(board), position->occupied, position->side, tablebases);
}
