// The state of each man in each context. A lane looks up its own man's short rows, anew for each position.
#pragma once

#include "chess/army.cl"
#include "chess/set_attacks.cl"
#include "nnue/weights.cl"

// What the men of one colour have around them.
typedef struct {
    Bitboard threats[GRADES]; // The enemy's attacks, by each grade and those below it.
    Bitboard enemy_pawns, enemy_minors, enemy_majors, loose_enemies;
    Bitboard friends, pawns, guarded, guarded_by_pawns;
    Bitboard king_ring;
    uint enemy_king;
} Surroundings;

INLINE Surroundings surroundings_of(const Board* board, uint colour)
{
    const Position* position = &board->position;
    const Army theirs = board->scratch->muster.armies[colour ^ 1];
    local const Army* ours = board->scratch->muster.armies + colour;
    Surroundings around;
    FOR_EACH_VALUE (grade, GRADES)
        around.threats[grade] = theirs.attacks[grade] | (grade > 0 ? around.threats[grade - 1] : 0);
    around.enemy_pawns = theirs.men[0];
    around.enemy_minors = theirs.men[1];
    around.enemy_majors = theirs.men[2] | theirs.men[3];
    const Bitboard enemies = around.enemy_pawns | around.enemy_minors | around.enemy_majors;
    around.loose_enemies = enemies & ~around.threats[GRADES - 1];
    around.friends = position->occupied ^ enemies;
    around.pawns = ours->men[0];
    around.guarded_by_pawns = ours->attacks[0];
    around.guarded = ours->attacks[0] | ours->attacks[1] | ours->attacks[2] | ours->attacks[3];
    around.enemy_king = colour == position->side ? their_king(position) : our_king(position);
    around.king_ring = reach_from(board->geometry, KING, around.enemy_king);
    return around;
}

INLINE bool meets(Bitboard first, Bitboard second)
{
    return (first & second) != 0;
}

// Each of these adds its context's state to `row`.

INLINE uint safety_state(uint row, const Surroundings* around, Bitboard place)
{
    FOR_EACH_VALUE (grade, GRADES)
        row = plus_if(meets(place, around->threats[grade]), row, 3);
    row = plus_if(meets(place, around->guarded), row, 1);
    return plus_if(meets(place, around->guarded_by_pawns), row, 1);
}

INLINE uint mobility_state(uint row, const Surroundings* around, uint man, Bitboard attacks)
{
    const uint type = type_of(man);
    // With `?:`, AMD's compiler would index the threats, and so keep them in memory.
    Bitboard unsafe = around->threats[0];
    FOR_EACH_VALUE (grade, GRADES - 1)
        unsafe |= around->threats[grade + 1] & -(Bitboard)(type >= ROOK + grade);
    return row + min(size_of(attacks & ~around->friends & ~unsafe), (uint)CONTEXT_STATES - 1);
}

INLINE uint targets_state(uint row, const Surroundings* around, Bitboard attacks)
{
    row = plus_if(meets(attacks, around->enemy_pawns), row, 1);
    row = plus_if(meets(attacks, around->enemy_minors), row, 2);
    row = plus_if(meets(attacks, around->enemy_majors), row, 4);
    return plus_if(meets(attacks, around->loose_enemies), row, 8);
}

INLINE uint file_state(uint row, const Surroundings* around, uint man, Bitboard place)
{
    const uint half_file = (uint)FILE_A << man % 8;
    const Bitboard file = upsample(half_file, half_file);
    const Bitboard ahead = file & ~place & ((place - 1) ^ (colour_of(man) == WHITE ? ALL_SQUARES : 0));
    row = plus_if(meets(ahead, around->pawns), row, 1);
    row = plus_if(meets(ahead, around->enemy_pawns), row, 2);
    row = plus_if(meets(ahead, around->threats[0]), row, 4);
    return plus_if(meets(file, around->guarded_by_pawns), row, 8);
}

INLINE uint pressure_state(uint row, const Board* board, const Surroundings* around, uint man, Bitboard attacks)
{
    const uint next = square_of(man) + (colour_of(man) == WHITE ? 8 : -8);
    row += min(size_of(attacks & around->king_ring), 3U);
    row = plus_if(contains(traits_of(board->geometry, man).reach, around->enemy_king), row, 4);
    return plus_if((next < 64) & contains(board->position.occupied, next % 64), row, 8);
}

// The sum of this lane's rows, as the side to move sees the men. All lanes enter.
INLINE ContextRow sum_contexts(Board* board, Attacks* known, global const Network* network)
{
    const uint turn = turn_of(board->position.side, our_king(&board->position));
    muster(board, known, false);
    const Bitboard* attacks = known->of;
    ContextRow sum;
    FOR_EACH_VALUE (j, sizeof sum / sizeof(Word))
        sum.words[j] = LANES == 1 ? PAIR_OFFSET : 0; // Of many lanes, each has it in its first row.
    Surroundings around;
    FOR_MY_SLOTS (i) {
        const uint man = board->men[i];
        if (i % (SLOTS / 2) == 0)
            around = surroundings_of(board, colour_of_slot(i));
        if (LANES == 1 && man == 0)
            continue;
        const Bitboard place = traits_of(board->geometry, man).place;
        const uint first = (man ^ turn) * CONTEXTS * CONTEXT_STATES;
        uint indices[CONTEXTS];
        indices[SAFETY] = safety_state(first, &around, place);
        indices[MOBILITY] = mobility_state(first, &around, man, attacks[i]);
        indices[TARGETS] = targets_state(first, &around, attacks[i]);
        indices[PAWNS_ON_FILE] = file_state(first, &around, man, place);
        indices[PRESSURE] = pressure_state(first, board, &around, man, attacks[i]);
        FOR_EACH_VALUE (context, CONTEXTS) {
            const ContextRow row = (network->contexts + context * CONTEXT_STATES)[narrow(indices[context])];
            FOR_EACH_VALUE (j, sizeof row / sizeof(Word))
                sum.words[j] += row.words[j];
        }
    }
    return sum;
}
