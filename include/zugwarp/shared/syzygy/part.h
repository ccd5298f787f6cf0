// A Syzygy table has a part for each side to move that it stores, and with pawns for each of four files. A part is a
// row of values, compressed: a symbol is a value or a pair of symbols, and blocks hold the symbols' Huffman codes.
#pragma once

#include "zugwarp/shared/syzygy/ending.h"

ZUGWARP_SHARED_BEGIN

enum { MAX_SYMBOLS = 4095, MAX_CODE_BITS = 32, SPARSE_ENTRY_BYTES = 6, PAIR_BYTES = 3 };

// Men whose squares make one digit of a position's index. All have one code, except in a first group without pawns.
typedef struct {
    ulong factor;
    uint codes;
    uint size;
} Group;

// What the host has read from a file's header. The offsets count from the `bytes` that the functions are given.
typedef struct {
    uint material; // With the table's colours.
    uint sides;    // That the table stores.
    uint group_count;
    uint flags;
    Group groups[MAX_ENDING_MEN];

    ulong sparse_index;  // For the middle of each span of values: its block in 4 bytes, and its place there in 2.
    ulong block_lengths; // In values, less one.
    ulong blocks;
    ulong pairs;     // For each symbol two of 12 bits; or its value, and MAX_SYMBOLS.
    uint span_bits;  // 0 if there are no blocks, and every position has...
    uint sole_value; // ...this value.
    uint block_bits;
    uint symbol_count;

    // By a code's length. A longer code is a smaller number, and all are moved to the top of 32 bits.
    uint least_codes[MAX_CODE_BITS + 2];
    ushort first_symbols[MAX_CODE_BITS + 4];
    uchar least_lengths[256];            // Of the codes that start with this byte.
    uchar extra_values[MAX_SYMBOLS + 1]; // How many a symbol stands for, less one.
} Part;

ZUGWARP_FUNCTION uint read_short(ZUGWARP_GLOBAL const uchar* bytes)
{
    return bytes[0] | (uint)bytes[1] << 8;
}

// Reads a block's codes, from the top bit of each byte down. It looks up to 8 bytes beyond the last that it gives.
typedef struct {
    ulong next; // The offset of the first byte that is not among the bits.
    ulong bits;
    uint count;
    uint symbol;
} CodeReader;

ZUGWARP_FUNCTION CodeReader start_of_block(ZUGWARP_GLOBAL const Part* part, uint block)
{
    const CodeReader reader = {part->blocks + ((ulong)block << part->block_bits), 0, 0, 0};
    return reader;
}

ZUGWARP_FUNCTION CodeReader with_next_symbol(ZUGWARP_GLOBAL const Part* part, ZUGWARP_GLOBAL const uchar* bytes,
                                             CodeReader reader)
{
    if (reader.count < MAX_CODE_BITS) {
        ZUGWARP_GLOBAL const uchar* four = bytes + reader.next;
        const ulong word = (uint)four[0] << 24 | (uint)four[1] << 16 | (uint)four[2] << 8 | four[3];
        reader.bits |= word << (32 - reader.count);
        reader.count += 32;
        reader.next += 4;
    }
    const uint code = (uint)(reader.bits >> 32);
    uint length = part->least_lengths[code >> 24];
    ROLLED_WHILE (code < part->least_codes[length])
        ++length;
    reader.symbol = part->first_symbols[length] + ((code - part->least_codes[length]) >> (MAX_CODE_BITS - length));
    reader.bits <<= length;
    reader.count -= length;
    return reader;
}

ZUGWARP_FUNCTION int values_in_block(ZUGWARP_GLOBAL const Part* part, ZUGWARP_GLOBAL const uchar* bytes, uint block)
{
    return (int)read_short(bytes + part->block_lengths + 2 * (ulong)block) + 1;
}

typedef struct {
    uint block;
    int offset;
} BlockPlace;

ZUGWARP_FUNCTION BlockPlace sparse_entry(ZUGWARP_GLOBAL const Part* part, ZUGWARP_GLOBAL const uchar* bytes, ulong span)
{
    ZUGWARP_GLOBAL const uchar* entry = bytes + part->sparse_index + SPARSE_ENTRY_BYTES * span;
    const BlockPlace place = {read_short(entry) | read_short(entry + 2) << 16, (int)read_short(entry + 4)};
    return place;
}

ZUGWARP_FUNCTION BlockPlace find_block(ZUGWARP_GLOBAL const Part* part, ZUGWARP_GLOBAL const uchar* bytes, ulong index)
{
    const int span = 1 << part->span_bits;
    BlockPlace place = sparse_entry(part, bytes, index >> part->span_bits);
    place.offset += (int)(index & (ulong)(span - 1)) - span / 2;
    ROLLED_WHILE (place.offset < 0)
        place.offset += values_in_block(part, bytes, --place.block);
    ROLLED_WHILE (place.offset >= values_in_block(part, bytes, place.block))
        place.offset -= values_in_block(part, bytes, place.block++);
    return place;
}

// The first symbol of the pair, or the value, in the low 12 bits, and the second above them.
ZUGWARP_FUNCTION uint pair_of(ZUGWARP_GLOBAL const Part* part, ZUGWARP_GLOBAL const uchar* bytes, uint symbol)
{
    ZUGWARP_GLOBAL const uchar* pair = bytes + part->pairs + (ulong)PAIR_BYTES * symbol;
    return read_short(pair) | (uint)pair[2] << 16;
}

// The block must be sound.
ZUGWARP_FUNCTION uint value_at(ZUGWARP_GLOBAL const Part* part, ZUGWARP_GLOBAL const uchar* bytes, BlockPlace place)
{
    int offset = place.offset;
    CodeReader reader = start_of_block(part, place.block);
    ROLLED_FOR (;; offset -= part->extra_values[reader.symbol] + 1) {
        reader = with_next_symbol(part, bytes, reader);
        if (offset <= part->extra_values[reader.symbol])
            break;
    }
    ROLLED_FOR (uint symbol = reader.symbol;;) {
        const uint pair = pair_of(part, bytes, symbol);
        symbol = pair & MAX_SYMBOLS;
        if (pair >> 12 == MAX_SYMBOLS)
            return symbol;
        if (offset > part->extra_values[symbol]) {
            offset -= part->extra_values[symbol] + 1;
            symbol = pair >> 12;
        }
    }
}

ZUGWARP_SHARED_END
