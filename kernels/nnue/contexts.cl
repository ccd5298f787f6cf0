// The state of each man in each context. A lane looks up its own man's short rows, anew for each position.
#pragma once

#include "chess/army.cl"
#include "chess/set_attacks.cl"
#include "nnue/weights.cl"

// Leaves both armies in the scratch, and the attacks of this lane's men in `attacks`. All lanes enter.
INLINE void muster(const Board* board, Bitboard* attacks)
{
    local Army* armies = board->scratch->network.armies;
    clear_armies(armies, 2);
    FOR_MY_SLOTS (i) {
        const uint man = board->men[i];
        if (LANES == 1 && man == 0)
            continue;
        attacks[i] = attacks_of(board->geometry, man, board->position.occupied);
        enlist(armies + my_slot(i) / (SLOTS / 2), man, attacks[i]);
    }
    lanes_sync();
}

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
    const Army theirs = board->scratch->network.armies[colour ^ 1];
    local const Army* ours = board->scratch->network.armies + colour;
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

INLINE uint meets(Bitboard first, Bitboard second)
{
    return (first & second) != 0;
}

INLINE uint safety_state(const Surroundings* around, Bitboard place)
{
    uint danger = 0;
    FOR_EACH_VALUE (grade, GRADES)
        danger += meets(place, around->threats[grade]);
    return 3 * danger + meets(place, around->guarded) + meets(place, around->guarded_by_pawns);
}

INLINE uint mobility_state(const Surroundings* around, uint man, Bitboard attacks)
{
    const uint type = type_of(man);
    // With `?:`, AMD's compiler would index the threats, and so keep them in memory.
    Bitboard unsafe = around->threats[0];
    FOR_EACH_VALUE (grade, GRADES - 1)
        unsafe |= around->threats[grade + 1] & -(Bitboard)(type >= ROOK + grade);
    return min(size_of(attacks & ~around->friends & ~unsafe), (uint)CONTEXT_STATES - 1);
}

INLINE uint targets_state(const Surroundings* around, Bitboard attacks)
{
    return meets(attacks, around->enemy_pawns) | meets(attacks, around->enemy_minors) << 1 |
           meets(attacks, around->enemy_majors) << 2 | meets(attacks, around->loose_enemies) << 3;
}

INLINE uint file_state(const Surroundings* around, uint man, Bitboard place)
{
    const Bitboard file = FILE_A << man % 8;
    const Bitboard ahead = file & (colour_of(man) == WHITE ? -place ^ place : place - 1);
    return meets(ahead, around->pawns) | meets(ahead, around->enemy_pawns) << 1 |
           meets(ahead, around->threats[0]) << 2 | meets(file, around->guarded_by_pawns) << 3;
}

INLINE uint pressure_state(const Board* board, const Surroundings* around, uint man, Bitboard place, Bitboard attacks)
{
    const Bitboard next = colour_of(man) == WHITE ? place << 8 : place >> 8;
    return min(size_of(attacks & around->king_ring), 3U) |
           contains(board->geometry->reach[man], around->enemy_king) << 2 | meets(next, board->position.occupied) << 3;
}

// The sum of this lane's rows, as the side to move sees the men. All lanes enter.
INLINE ContextRow sum_contexts(const Board* board, global const Network* network)
{
    const uint turn = turn_of(board->position.side, our_king(&board->position));
    Bitboard attacks[MY_SLOTS];
    muster(board, attacks);
    ContextRow sum;
    FOR_EACH_VALUE (j, sizeof sum / sizeof(Word))
        sum.words[j] = PAIR_OFFSET;
    Surroundings around;
    FOR_MY_SLOTS (i) {
        const uint man = board->men[i];
        if (i % (SLOTS / 2) == 0)
            around = surroundings_of(board, my_slot(i) / (SLOTS / 2));
        if (LANES == 1 && man == 0)
            continue;
        const Bitboard place = man_bit(man);
        uint states[CONTEXTS];
        states[SAFETY] = safety_state(&around, place);
        states[MOBILITY] = mobility_state(&around, man, attacks[i]);
        states[TARGETS] = targets_state(&around, attacks[i]);
        states[PAWNS_ON_FILE] = file_state(&around, man, place);
        states[PRESSURE] = pressure_state(board, &around, man, place, attacks[i]);
        FOR_EACH_VALUE (context, CONTEXTS) {
            const uint index = narrow((man ^ turn) * CONTEXTS * CONTEXT_STATES + states[context]);
            const ContextRow row = (network->contexts + context * CONTEXT_STATES)[index];
            FOR_EACH_VALUE (j, sizeof row / sizeof(Word))
                sum.words[j] += row.words[j];
        }
    }
    return sum;
}
