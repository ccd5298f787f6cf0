// How helpers share out the moves of a deep node, by notes that they leave in the table. All lanes enter these.
//
// A note is an entry without a depth or a bound, under a key made of the position, the depth and the move. Its remark
// counts the helpers that have begun the move, until one of them replaces it with an upper bound of the score. Notes
// are only advice: one that is lost, or a count that two helpers raise at once, costs some repeated work.
#pragma once

#include "chess/draws.cl"
#include "search/ordering.cl"

enum {
    GIVEN_OUT = 0x8000, // In a list entry, above the move's bits.
    HAS_FAILED = 0x100, // In a remark, above the haste of the helper who found that.
    LAST_CHOICE = 254,  // More than any count of beginners.
};

// Like the table's scores, a note does not hold near the fifty-move rule.
INLINE bool keeps_notes(const Search* search)
{
    return is_worth_splitting(search) && !nears_fifty_moves(&search->board.position);
}

INLINE Key note_key(const Search* search, uint move)
{
    const uint question = (search->node.kind == NODE_PV) << 24 | search->node.depth << 16 | move;
    return search->board.position.key ^ question * 0x9E3779B97F4A7C15UL;
}

// Each lane reads a note of its own, so a note has one place in its bucket.
INLINE uint note_index(const Search* search, Key key)
{
    return first_of_bucket(&search->table, key) + BUCKET_ENTRIES - 1;
}

// `remark` stands where an entry's move does.
INLINE void write_note(const Search* search, uint move, uint remark, int score)
{
    const Key key = note_key(search, move);
    const Probe place = {0, 0, note_index(search, key)};
    store_entry(&search->table, place, key, remark, score, 0, BOUND_NONE);
}

// Its remark and score, which are zero if there is no note.
INLINE Probe read_note(const Search* search, uint move)
{
    Probe note = {0, 0, 0};
    if (keeps_notes(search)) {
        const Key key = note_key(search, move);
        const uint4 entry = load_fresh(search->table.entries + note_index(search, key));
        note.move_and_score = key_in(entry) == key ? entry.z : 0;
    }
    return note;
}

// For the move just searched, whose score is at most `score`.
INLINE void note_failure(const Search* search, int score)
{
    if (keeps_notes(search) && !is_mate_score(score))
        write_note(search, play_move(search->node.play), HAS_FAILED | haste_of(search), score);
}

// A helper takes the word of one that reduces no more than it does itself.
INLINE bool is_settled_by(const Search* search, Probe note)
{
    return (probe_move(note) - HAS_FAILED <= haste_of(search)) & (probe_score(note) <= search->node.alpha);
}

// Drops the settled moves, and of the rest gives out the one that the fewest helpers have begun, ties by lot.
INLINE Pick pick_shuffled(Search* search)
{
    Node* node = &search->node;
    const Lanes lanes = search->board.lanes;
    global uint* list = search->frame->list;
    uint my_lot = 0;
    uint my_entry = 0;
    uint my_bound = 0;
    lanes_sync();
    FOR_MY_ROUNDS (i, node->move_count) {
        const uint entry = list[i];
        const uint move = play_move(entry);
        const Probe note = read_note(search, move);
        const bool is_left = (entry != 0) & (entry < node->ceiling) & !(entry & GIVEN_OUT);
        const bool is_settled = is_left & is_settled_by(search, note);
        const uint crowd = min(probe_move(note), (uint)LAST_CHOICE);
        const uint lot = ~crowd << 24 | private_noise(search, move) >> 8 << 16 | move;
        const bool leads = is_left & !is_settled & (lot > my_lot);
        my_lot = leads ? lot : my_lot;
        my_entry = leads ? entry : my_entry;
        my_bound = max(my_bound, is_settled ? probe_score(note) + 0x8000U : 0);
        list[i] = entry | (is_settled ? GIVEN_OUT : 0);
    }
    lanes_rejoin();
    node->best_score = max(node->best_score, (int)lanes_max(lanes, my_bound) - 0x8000);
    const uint lot = lanes_max(lanes, my_lot);
    const uint entry = lanes_max(lanes, my_lot == lot ? my_entry : 0);
    uint ahead = 0;
    FOR_MY_ROUNDS (i, node->move_count) {
        ahead += list[i] > entry;
        list[i] |= list[i] == entry && entry != 0 ? GIVEN_OUT : 0;
    }
    const uint crowd = (~lot >> 24) + 1;
    if (keeps_notes(search) && crowd < LAST_CHOICE)
        write_note(search, play_move(entry), crowd, 0);
    const Pick pick = {entry, lanes_sum(lanes, ahead), true};
    return pick;
}
