// Where a Syzygy table keeps a position. The board is mirrored until the first men stand in one corner of it, and the
// squares of each group of men then make one digit of the index.
#pragma once

#include "zugwarp/shared/syzygy/part.h"

ZUGWARP_SHARED_BEGIN

// A view's low six bits flip those of a square, and then the file and the rank may change places.
enum { MIRRORS_FILES = 7, MIRRORS_RANKS = 56, TRANSPOSES = 64 };

enum { KING_PAIRS = 462, TRIPLES = 31332 }; // How many placings are left of a first group without pawns.

#define BELOW_DIAGONAL 0x0080C0E0F0F8FCFEUL
#define ON_DIAGONAL 0x8040201008040201UL
#define CORNER_TRIANGLE 0x80C0EUL // b1, c1, d1, c2, d2 and d3.

ZUGWARP_FUNCTION uint count_below(ulong set, uint square)
{
    return count_bits(set & (((ulong)1 << square) - 1));
}

// Not in the form that AMD's compiler turns into the instruction by which .ci/offline.py knows a loop over lanes.
ZUGWARP_FUNCTION uint lowest_of(ulong set)
{
    return count_bits((set ^ (set - 1)) >> 1);
}

ZUGWARP_FUNCTION uint viewed(uint square, uint view)
{
    square = (square ^ view) & 63;
    return (view & TRANSPOSES) != 0 ? square / 8 + square % 8 * 8 : square;
}

ZUGWARP_FUNCTION ulong squares_with(Ending ending, uint code, uint view)
{
    ulong set = 0;
    FOR_EACH_MAN (i, ending)
        set |= (ulong)(code_at(ending, i) == code) << viewed(square_at(ending, i), view);
    return set;
}

ZUGWARP_FUNCTION uint binomial(uint n, uint k)
{
    uint ways = 1;
    ROLLED_FOR (uint i = 0; i < k; ++i)
        ways = ways * (n - i) / (i + 1);
    return ways;
}

// The set's number among those of its size, with the squares of `taken` left out of the count.
ZUGWARP_FUNCTION uint number_of_set(ulong set, ulong taken)
{
    uint number = 0;
    ROLLED_FOR (uint size = 1; set != 0; set &= set - 1, ++size)
        number += binomial(count_below(~taken, lowest_of(set)), size);
    return number;
}

// A pawn's place, from 47 on a2 and 46 on h2 down to 0 on e7. The one with the highest place leads.
ZUGWARP_FUNCTION uint pawn_place(uint square)
{
    const uint is_east = square / 4 % 2;
    return 49 - is_east - 12 * ((square ^ is_east * MIRRORS_FILES) % 8) - square / 8 * 2;
}

ZUGWARP_FUNCTION uint leading_pawn(ulong pawns)
{
    uint leader = lowest_of(pawns);
    ROLLED_FOR (; pawns != 0; pawns &= pawns - 1)
        leader = pawn_place(lowest_of(pawns)) > pawn_place(leader) ? lowest_of(pawns) : leader;
    return leader;
}

// The placings of `count` pawns whose leader stands further back on this square's file.
ZUGWARP_FUNCTION uint pawn_placings_before(uint square, uint count)
{
    uint placings = 0;
    ROLLED_FOR (uint behind = 8 + square % 8; behind < square; behind += 8)
        placings += binomial(pawn_place(behind), count - 1);
    return placings;
}

ZUGWARP_FUNCTION uint number_of_pawns(ulong pawns, uint leader)
{
    ulong places = 0;
    ROLLED_FOR (ulong rest = pawns ^ (ulong)1 << leader; rest != 0; rest &= rest - 1)
        places |= (ulong)1 << pawn_place(lowest_of(rest));
    return pawn_placings_before(leader, count_bits(pawns)) + number_of_set(places, 0);
}

ZUGWARP_FUNCTION bool is_on_diagonal(uint square)
{
    return square / 8 == square % 8;
}

// The first king's squares count in the triangle and then up the diagonal. Both on the diagonal come last.
ZUGWARP_FUNCTION uint number_of_kings(uint first, uint second)
{
    const bool are_on_diagonal = is_on_diagonal(first) && is_on_diagonal(second);
    ulong firsts = CORNER_TRIANGLE;
    ulong seconds = ~(ulong)0;
    ROLLED_FOR (uint number = 0;; firsts &= firsts - 1) {
        if (firsts == 0) {
            firsts = ON_DIAGONAL & 0xFFFFFFFF;
            seconds = seconds == BELOW_DIAGONAL ? ON_DIAGONAL : BELOW_DIAGONAL;
        }
        const ulong row = (ulong)7 << lowest_of(firsts) >> 1;
        const ulong apart = seconds & ~(row << 8 | row | row >> 8);
        if (lowest_of(firsts) == first && (seconds == ON_DIAGONAL) == are_on_diagonal)
            return number + count_below(apart, second);
        number += count_bits(apart);
    }
}

// Triples count by how many of their first men stand on the diagonal.
ZUGWARP_FUNCTION uint number_of_triple(uint first, uint second, uint third)
{
    enum { ONE_ON = 6 * 63 * 62, TWO_ON = ONE_ON + 4 * 28 * 62, THREE_ON = TWO_ON + 4 * 7 * 28 };
    const ulong beside_first = ~((ulong)1 << first);
    const ulong beside_both = beside_first & ~((ulong)1 << second);
    if (!is_on_diagonal(first))
        return (count_below(CORNER_TRIANGLE, first) * 63 + count_below(beside_first, second)) * 62 +
               count_below(beside_both, third);
    if (!is_on_diagonal(second))
        return ONE_ON + (first / 8 * 28 + count_below(BELOW_DIAGONAL, second)) * 62 + count_below(beside_both, third);
    const uint pair = first / 8 * 7 + count_below(ON_DIAGONAL & beside_first, second);
    return is_on_diagonal(third) ? THREE_ON + pair * 6 + count_below(ON_DIAGONAL & beside_both, third)
                                 : TWO_ON + pair * 28 + count_below(BELOW_DIAGONAL, third);
}

// What the first group settles.
typedef struct {
    ulong taken;
    uint view;
    uint number;
    uint file;
} Lead;

ZUGWARP_FUNCTION Lead lead_by_pawns(Ending ending, uint code, uint view)
{
    const uint leader = leading_pawn(squares_with(ending, code, view));
    const uint mirror = leader % 8 >= 4 ? MIRRORS_FILES : 0;
    const ulong pawns = squares_with(ending, code, view ^ mirror);
    const Lead lead = {pawns, view ^ mirror, number_of_pawns(pawns, leader ^ mirror), (leader ^ mirror) % 8};
    return lead;
}

// The group is the kings, or three men who each have no twin.
ZUGWARP_FUNCTION Lead lead_by_pieces(Ending ending, uint codes, uint size)
{
    uint squares = 0;
    ROLLED_FOR (uint i = 0; i < 3; ++i)
        squares |= lowest_of(squares_with(ending, codes >> 4 * (i < size ? i : 1) & 15, 0)) << 8 * i;
    uint view = ((squares & 4) != 0 ? MIRRORS_FILES : 0) | ((squares & 32) != 0 ? MIRRORS_RANKS : 0);
    const uint first_off = viewed(!is_on_diagonal(viewed(squares, view))        ? squares
                                  : !is_on_diagonal(viewed(squares >> 8, view)) ? squares >> 8
                                                                                : squares >> 16,
                                  view);
    view |= first_off / 8 > first_off % 8 ? TRANSPOSES : 0;
    const uint first = viewed(squares, view);
    const uint second = viewed(squares >> 8, view);
    const uint third = viewed(squares >> 16, view);
    const Lead lead = {(ulong)1 << first | (ulong)1 << second | (ulong)1 << third, view,
                       size == 2 ? number_of_kings(first, second) : number_of_triple(first, second, third), 0};
    return lead;
}

typedef struct {
    ulong index;
    uint part;
    uint side; // To move, in the table's colours.
} Location;

ZUGWARP_FUNCTION bool is_pawn_group(ZUGWARP_GLOBAL const Group* group)
{
    return group->codes % BLACK_CODE == PAWN;
}

// `parts` are those of the ending's table, by file and then by side.
ZUGWARP_FUNCTION Location locate(ZUGWARP_GLOBAL const Part* parts, Ending ending)
{
    const uint material = material_of(ending);
    const bool swaps = material == colours_swapped(material) ? ending.side == BLACK : material != parts->material;
    if (swaps) {
        const uint present = (ending.codes | ending.codes >> 1 | ending.codes >> 2) & 0x11111111;
        ending.codes ^= present * BLACK_CODE;
        ending.side ^= 1;
    }

    const uint stored_side = parts->sides == 2 ? ending.side : 0;
    const Lead lead = is_pawn_group(parts->groups)
                          ? lead_by_pawns(ending, parts->groups->codes, swaps ? MIRRORS_RANKS : 0)
                          : lead_by_pieces(ending, parts[stored_side].groups->codes, parts[stored_side].groups->size);
    Location location = {0, lead.file * parts->sides + stored_side, ending.side};
    ZUGWARP_GLOBAL const Part* part = parts + location.part;
    location.index = lead.number * part->groups->factor;
    ulong taken = lead.taken;
    ROLLED_FOR (uint i = 1; i < part->group_count; ++i) {
        const ulong set = squares_with(ending, part->groups[i].codes, lead.view);
        location.index +=
            number_of_set(set, taken | (is_pawn_group(part->groups + i) ? 0xFF : 0)) * part->groups[i].factor;
        taken |= set;
    }
    return location;
}

ZUGWARP_SHARED_END
