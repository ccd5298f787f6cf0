// What a branch is worth, and which of its sides gets the next worker.
#pragma once

#include "search/pruning.cl"
#include "tree/nodes.cl"

enum { SMALLEST_ERRAND = 32 };

// With their values as the mover of the branch above sees them.
typedef struct {
    Branch taken;
    Branch rest;
} Sides;

INLINE int one_ply_up(int score)
{
    return shift_by_plies(-score, -1);
}

// A side that has not been searched is guessed at from the search of the whole branch. All lanes enter.
INLINE Sides sides_of(const TreeSearch* tree, const Branch* branch, Fork fork)
{
    const Branch closed = {.slot = NO_SLOT, .value = -SCORE_INFINITE, .reach = MAX_DEPTH};
    Sides sides = {closed, closed};
    if (fork.end == END_NONE) {
        sides.taken = look_up(tree, fork.taken);
        sides.taken.value = sides.taken.depth != 0 ? one_ply_up(sides.taken.value) : branch->score;
    } else {
        sides.taken.value = fork.end == END_MATE ? SCORE_MATE - 1 : 0;
    }
    if (fork.rest != 0) {
        sides.rest = look_up(tree, fork.rest);
        // Where one move wins, nothing is known of the others. Where the branch is lost, so are all its moves.
        const int guess = branch->score >= SCORE_DECISIVE ? 0 : branch->score - TUNED(tree, TREE_REST_MARGIN);
        const bool is_lost = branch->value <= -SCORE_MATE_BOUND;
        const int most = is_lost ? branch->value : SCORE_INFINITE;
        sides.rest.value = sides.rest.depth != 0 ? min(sides.rest.value, most) : is_lost ? most : guess;
    }
    return sides;
}

// By how much a count must be shifted to leave 20 bits.
INLINE int excess_bits(ulong nodes)
{
    return max(44 - (int)clz(nodes), 0);
}

INLINE int log2_of_effort(ulong nodes)
{
    return 16 * excess_bits(nodes) + log2_sixteenths((uint)(nodes >> excess_bits(nodes)));
}

// Whether the best line goes through the rest. Of two guesses that are close, the one with more work behind it counts.
// If a deeper search of the whole branch chose its move, only a fall of that move's value can overturn it.
INLINE bool prefers_rest(const TreeSearch* tree, const Branch* branch, const Sides* sides)
{
    if (sides->rest.depth == 0)
        return false;
    if (is_mate_score(sides->rest.value))
        return sides->rest.value > sides->taken.value;
    const bool is_shallow = sides->rest.depth < branch->depth;
    const int most = is_shallow ? branch->score - TUNED(tree, TREE_SHALLOW_MARGIN) : SCORE_INFINITE;
    const int lead = min(sides->rest.value, most) - sides->taken.value;
    const int doubt = log2_of_effort(sides->taken.effort + 1) - log2_of_effort(sides->rest.effort + 1);
    return !is_mate_score(branch->value) && 16 * lead > doubt * TUNED(tree, TREE_TRUST);
}

// A mate that is proven gives way only to a quicker one.
INLINE bool may_replace(int old, int score)
{
    return !is_mate_score(old) || (old > 0 ? score >= old : score <= old);
}

INLINE int minimax(const TreeSearch* tree, const Branch* branch, const Sides* sides)
{
    const int value = sides->rest.depth == 0              ? max(sides->taken.value, sides->rest.value)
                      : prefers_rest(tree, branch, sides) ? sides->rest.value
                                                          : sides->taken.value;
    return may_replace(branch->value, value) ? value : branch->value;
}

// Errands are short at first, so that the tree soon has room for every worker.
INLINE uint errand_nodes(const TreeSearch* tree)
{
    const int searched = (int)min(tree->worker->nodes, (ulong)INT_MAX);
    return clamp(searched / TUNED(tree, TREE_ERRAND_RAMP), (int)SMALLEST_ERRAND, TUNED(tree, TREE_ERRAND_NODES));
}

// Effort falls as a power of the gap.
INLINE int gap_share(int gap, int scale, int power)
{
    return (log2_sixteenths(scale + max(gap, 0)) - log2_sixteenths(scale)) * power / 16;
}

// The effort that the taken side deserves, against the rest's. `target` is what the mover gets on the best line.
// Below it, any move might close the gap. Above it, one good move refutes the line, and the others hardly matter.
INLINE int share_of_taken(const TreeSearch* tree, const TreeNode* node, const Sides* sides, int target)
{
    const int taken = sides->taken.value;
    const int rest = sides->rest.value;
    const int best = max(taken, rest);
    const int goal = max(best, target);
    // A gap means less in a game that is nearly decided.
    const int scale = TUNED(tree, TREE_GAP_SCALE) + (int)abs(target) / TUNED(tree, TREE_GAP_WIDENING);
    const int power = TUNED(tree, TREE_GAP_SHARE);
    const int refutation = gap_share(best - target, scale, TUNED(tree, TREE_REFUTATION_SHARE));
    const int rivals = log2_sixteenths(min(node->rank + 1, node->left - 1));
    return TUNED(tree, TREE_FIRST_SHARE) - rivals * TUNED(tree, TREE_LATER_SHARE) / 16 +
           gap_share(goal - rest, scale, power) - gap_share(goal - taken, scale, power) +
           (taken >= rest ? refutation : -refutation);
}

// The effort that a side has had. Each worker that is still in it counts too, and as a loss while little is known.
INLINE int load_of(const TreeSearch* tree, const Branch* side, uint errand)
{
    const ulong done = side->effort + errand;
    const ulong pending = (ulong)side->busy * errand;
    const int shift = excess_bits(done + pending);
    const uint loss = (uint)(pending >> shift) * TUNED(tree, TREE_VIRTUAL_LOSS) / max((uint)(done >> shift), 1U);
    return log2_of_effort(done + pending) + (int)loss;
}

// Goes to the side that is further behind its share. Noise parts the workers that arrive together.
INLINE bool goes_to_rest(const TreeSearch* tree, const Sides* sides, int share, uint errand)
{
    const int lot = (int)(scramble(sides->taken.slot + sides->rest.effort + ((ulong)tree->seed << 32)) & 0xFF) - 128;
    const int noise = tree->seed != 0 ? lot * TUNED(tree, TREE_NOISE) / 128 : 0;
    return load_of(tree, &sides->taken, errand) - load_of(tree, &sides->rest, errand) > share + noise;
}
