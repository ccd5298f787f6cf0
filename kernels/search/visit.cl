// The loop over the nodes, which is the search in outline. All lanes enter.
//
// It must fit a GPU's instruction cache, so it leaves for whatever few nodes need, and is entered again at any step.
// Its jumps spare a GPU the tests of a step number, each of which costs as much as several sums.
#pragma once

#include "search/children.cl"
#include "search/closing.cl"
#include "search/lookahead.cl"
#include "search/opening.cl"
#include "search/trials.cl"

enum { NODES_PER_CLOCK_READ = 8 };

// When a slice ends.
typedef struct {
    uint nodes;
    uint time;
} Term;

INLINE uint read_clock(const Search* search)
{
    return lanes_clock(search->board.lanes, search->timer);
}

INLINE bool has_term_ended(const Search* search, Term term)
{
    return search->nodes >= term.nodes ||
           (search->nodes % NODES_PER_CLOCK_READ == 0 && (int)(read_clock(search) - term.time) >= 0);
}

// Without the mark, the compiler would move the values for a rare step into place before it knows that one is due.
INLINE Step leave_for(Step step)
{
    lanes_rejoin();
    return step;
}

// Goes on from `step`, and returns the rare step that is due.
INLINE Step visit_nodes(Search* search, Step step, Term term)
{
    Node* node = &search->node;
    // A jump out of a variable's scope would be compiled into a test of where it leads.
    Outlook outlook;
    Pick pick;
    Change change;
    Action action;
    Call call;
    int reduction;
    for (;;) {
        step = HIDDEN_FROM_COMPILER(step);
        if (step == STEP_NEXT_MOVE)
            goto next_move;
        if (step > STEP_NEXT_MOVE) {
            if (step == STEP_CLOSE)
                goto close;
            if (step == STEP_RETURN)
                goto leave;
            return leave_for(step);
        }

        // 1. The rules, the table or the evaluation end most nodes.
        look_around(search, &outlook);
        if (step == STEP_OPEN) {
            PAUSE_STAGE(search, RULES);
            END_STAGE(search, KEYS);
            ++search->nodes;
            search->seldepth = max(search->seldepth, node->ply);
            WHEN_SAMPLING(node->is_sample = false);
            if (is_ruled_out(search, &outlook) || is_settled_by_table(search, &outlook)) {
                END_STAGE(search, TABLE);
                goto leave;
            }
            END_STAGE(search, TABLE);
            find_evaluation(search, &outlook);
            if (is_special(search)) {
                node->best_score = -SCORE_INFINITE;
                forget_moves(search);
                reset_progress(node);
                return leave_for(STEP_SPECIAL);
            }
        } else if (step == STEP_SHORTCUTS) {
            goto shortcuts;
        } else if (step == STEP_GENERATE) {
            goto generation;
        }
        if (weigh_estimate(search, &outlook.standing)) {
            PAUSE_STAGE(search, TABLE);
            goto leave;
        }
        PAUSE_STAGE(search, TABLE);

        // 2. Cheap searches may spare or shape the real one. The node comes back here if the null move fails.
        if (node->depth >= SHORTCUT_DEPTH) {
        shortcuts:
            forget_moves(search);
            if (node->phase == PHASE_NEW && null_move_applies(search)) {
                call = null_move_call(search);
                change = no_change();
                goto descent;
            }
            if (singular_test_applies(search))
                return leave_for(STEP_BEGIN_TRIAL);
            node->extension |= looks_singular(search);
            END_STAGE(search, SHORTCUTS);
        }

    generation:
        step = generate(search, &outlook);
        if (step != STEP_NEXT_MOVE) {
            forget_moves(search);
            continue;
        }
        if ((node->excluded & SOME_MOVES) != 0)
            return leave_for(STEP_RESTRICT);

        // 3. Pick moves until one deserves a search.
    next_move:
        for (;;) {
            pick = pick_move(search);
            if (looks_ahead(search, pick))
                return leave_for(STEP_LOOK_AHEAD);
            if ((pick.entry == 0) | quiescence_is_over(search, pick))
                goto close;
            reduction = base_reduction(search, pick.rank);
            if (may_prune(search) && is_in_quiet_band(pick.entry) && quiets_are_hopeless(search, pick, reduction)) {
                skip_remaining_quiets(node);
                continue;
            }
            change = describe_move(&search->board, pick.entry);
            action =
                action_of(&search->board.position, play_move(pick.entry), type_of(change.moved), captured_type(change));
            if (fails_exchange(search, pick, change, action, reduction))
                continue;
            node->play = HIDDEN_FROM_COMPILER(play_of(&search->board.position, action));
            END_STAGE(search, PICKING);
            call = first_call(search, pick, HIDDEN_FROM_COMPILER(late_reduction(search, pick, action, reduction)));
            break;
        }

    descent:
        step = descend(search, call, change);
        step = (has_term_ended(search, term) & (step == STEP_OPEN)) ? STEP_PAUSE : step;
        continue;

    close:
        PAUSE_STAGE(search, PICKING);
        search->result = close_node(search);

    leave:
        WHEN_SAMPLING(keep_sample(search));
        if (search->height == 0) {
            forget_node(search);
            return leave_for(STEP_FINISH);
        }
        step = ascend(search);
        END_STAGE(search, ASCENT);
    }
}

INLINE Step take_rare_step(Search* search, Step step)
{
    if (step == STEP_LOOK_AHEAD)
        return look_ahead(search);
    if (step == STEP_BEGIN_TRIAL)
        return begin_trial(search);
    if (step == STEP_END_TRIAL)
        return end_trial(search);
    if (step == STEP_SPECIAL)
        return open_special_node(search);
    if (step == STEP_EN_PASSANT) {
        survey(&search->board);
        return STEP_OPEN;
    }
    if (step == STEP_RESTRICT)
        return restrict_root_moves(search);
    if (step == STEP_BEAT_ALPHA && search->node.phase == PHASE_FULL)
        return raise_alpha(search);
    return search_again(search);
}
