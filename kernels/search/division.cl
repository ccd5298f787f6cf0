// How a team shares out several lines. Once it has shown a whole set, each helper deepens only one of them: it keeps to
// that line's move, or for the last line searches the rest of the moves. The first worker goes on with whole sets.
//
// `gather_lines` makes a set of their results between slices, and leaves its moves in the root. All lanes enter these.
#pragma once

#include "search/team.cl"

// The task of searching all moves but those of the lines before the last. It does not depend on their order.
INLINE uint task_of_rest(Lanes lanes, global const Root* root)
{
    const uint last = root->leading_count - 1;
    uint key = 0;
    FOR_MY_SLOTS (i) {
        const uint move = play_move(root->leading[min(my_slot(i), last)]);
        key ^= my_slot(i) < last ? (uint)scramble(move) : 0;
    }
    return lanes_xor(lanes, key) | TASK_OF_REST;
}

// Among the team's workers on this device.
INLINE uint place_in_team(global const Root* root)
{
    return (uint)get_group_id(0) % root->searchers.workers;
}

INLINE bool takes_one_line(const Search* search)
{
    return search->root->leading_count != 0 && place_in_team(search->root) != 0;
}

// Sets the task of the next iteration, and returns the score to expect.
INLINE int take_line(Search* search)
{
    global const Root* root = search->root;
    const uint index = root->first_worker + place_in_team(root);
    // A sub-team shows no lines, so its workers are dealt out apart from the others.
    const uint sub_teams = index / SUB_TEAM_SPACING;
    const uint line = (is_in_sub_team(search) ? sub_teams : index - sub_teams) % root->leading_count;
    const bool is_last = line == root->leading_count - 1;
    const uint rest = task_of_rest(search->board.lanes, root);
    lanes_sync();
    FOR_MY_SLOTS (i)
        search->stack->drafts[my_slot(i)].moves[0] = play_move(root->leading[min(my_slot(i), line)]);
    if (is_leader()) {
        search->worker->drafted = is_last ? line : 0;
        search->worker->expected_move = play_move(root->leading[line]);
        search->worker->task = is_last ? rest : play_move(root->leading[line]);
    }
    lanes_rejoin();
    return (int)lanes_max(search->board.lanes, root->leading[line]) >> 16;
}
