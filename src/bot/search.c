#include "search.h"

#include <string.h>

enum {
    WORTH_A_TRIAL = 5 * ELIXIR / 2, // how far the sketch may put a play behind the best
    WIDENING_TICKS = 2,
    LEAST_BREADTH = 4,
    HOPELESS = -ELIXIR,
    LEAST_TRIALS = 3, // with fewer done, the sketch is the better judge
};

void search_begin(PlaySearch *search, Plan *plan) {
    search->plan = plan;
    search->stage = SEARCH_WIDENING;
    search->rounds = 0;
    search->ticks = 0;
    const Choice *best = plan_best(plan);
    // Most of its thought goes to the plays that it is about to make.
    const bool due = choice_can_shift(best) && best->play.gain > HOPELESS / 2;
    search->breadth = due ? plan->sight->knobs[KNOB_BREADTH] : LEAST_BREADTH;
    search->trials[0] = (Trial){.choice = {.play = NO_PLAY}};
    search->count = 1;
    search->done = 0;
    replies_list(&search->replies, plan);
    rollout_begin(&search->root, plan->sight, &plan->prices);
}

static void add_trial(PlaySearch *search, const Choice *choice) {
    if (choice != NULL && search->count < MAX_TRIALS) {
        search->trials[search->count++] = (Trial){.choice = *choice};
    }
}

// The card's best that is not yet `taken`, or NONE.
static int32_t next_of(const Plan *plan, const HandCard *card, const bool *taken) {
    int32_t best = NONE;
    for (int32_t i = 0; i < plan->count; i++) {
        const Play *play = &plan->choices[i].play;
        if (!taken[i] && (card == NULL || play->card == card) &&
            (best == NONE || play->gain > plan->choices[best].play.gain)) {
            best = i;
        }
    }
    return best;
}

static void widen(PlaySearch *search) {
    Plan *plan = search->plan;
    static const bool none_taken[MAX_CHOICES];
    plan_list_defences(plan, true);
    if (search->rounds % 2 == 0) {
        plan_list_defences(plan, false);
        plan_list_casts(plan, false);
    }
    for (int32_t i = 0; i < plan->sight->hand_count; i++) {
        const int32_t best = next_of(plan, &plan->sight->hand[i], none_taken);
        if (best != NONE && (choice_can_shift(&plan->choices[best]) ||
                             plan->choices[best].intent == INTENT_STRIKE)) {
            plan_try_near(plan, &plan->choices[best]);
        }
    }
}

// The best of all, and then each card's best in turn.
static void list_trials(PlaySearch *search) {
    const Plan *plan = search->plan;
    bool taken[MAX_CHOICES] = {false};
    const Worth least = max_i32(plan_best(plan)->play.gain, 0) - WORTH_A_TRIAL;
    for (int32_t round = 0; round < 2 + search->breadth / 4; round++) {
        for (int32_t i = NONE; i < plan->sight->hand_count; i++) {
            const int32_t next = next_of(plan, i == NONE ? NULL : &plan->sight->hand[i], taken);
            if (next != NONE && plan->choices[next].play.gain > least) {
                taken[next] = true;
                add_trial(search, &plan->choices[next]);
            }
        }
    }
}

// NULL until one with a card is done.
static const Choice *best_tried(const PlaySearch *search) {
    const Choice *best = NULL;
    for (int32_t i = 1; i < search->done; i++) {
        const Choice *choice = &search->trials[i].choice;
        best = best == NULL || choice->play.gain > best->play.gain ? choice : best;
    }
    return best;
}

// Asks whether the best play could wait, and otherwise shifts it about.
static void refine(PlaySearch *search) {
    Plan *plan = search->plan;
    const Choice *best = best_tried(search);
    if (best == NULL || best->play.gain < HOPELESS || !choice_can_shift(best) ||
        search->rounds++ == 8 + search->breadth) {
        search->stage = SEARCH_DONE;
        return;
    }
    const Choice *later = best->play.gain > 0 ? plan_try_later(plan, best) : NULL;
    add_trial(search, later != NULL ? later : plan_try_near(plan, best));
}

static void start_trial(PlaySearch *search) {
    if (rollout_time(&search->root) < search->plan->sight->lead) {
        search->plan->work += rollout_step(&search->root, NULL);
    } else if (search->done == search->count) {
        refine(search);
    } else {
        rollout_copy(&search->rollout, &search->root);
        search->stage = SEARCH_ROLLING;
    }
}

static void roll(PlaySearch *search) {
    Plan *plan = search->plan;
    const Sight *sight = plan->sight;
    Trial *trial = &search->trials[search->done];
    const Choice *choice = &trial->choice;
    const Ticks time = rollout_time(&search->rollout);
    const bool due = choice->play.card != NULL && time == sight->lead + choice->wait;
    plan->work += rollout_step(&search->rollout, due ? &choice->command : NULL);
    if (time + 1 >= min_i32(sight->knobs[KNOB_DEPTH_OF_TRIAL], plan->prices.horizon) ||
        search->rollout.world.phase == PHASE_OVER) {
        rollout_hand_over(&search->rollout, &plan->trial);
        if (search->rollout.world.phase != PHASE_OVER) {
            sketch_finish(&plan->trial);
        }
        plan->work += plan->trial.work;
        memcpy(trial->losses, plan->trial.losses, sizeof trial->losses);
        search->stage = SEARCH_REPLYING;
    }
}

static void score_trial(PlaySearch *search) {
    Plan *plan = search->plan;
    const int32_t *knobs = plan->sight->knobs;
    const Choice *best = best_tried(search);
    const Trial *idle = &search->trials[0];
    Trial *trial = &search->trials[search->done++];
    Choice *choice = &trial->choice;
    search->stage = SEARCH_STARTING;
    if (choice->play.card == NULL) {
        trial->at_stake = replies_worst(&search->replies, plan, NULL);
        return;
    }
    // The sketch's word is kept in part: it is blind to flukes that the next card would undo.
    const Worth simulated = plan_gain(plan, choice, trial->losses, idle->losses) + choice->bonus;
    const bool attacks = choice->intent == INTENT_STRIKE || choice->intent == INTENT_SUPPORT;
    const Percent share = knobs[attacks ? KNOB_REPLY_TO_ATTACK : KNOB_REPLY_TO_OTHER];
    choice->play.gain += scale_i32(simulated - choice->play.gain, knobs[KNOB_TRUST], WHOLE) +
                         scale_i32(idle->at_stake, share, WHOLE) +
                         (attacks ? choice->play.card->cost * knobs[KNOB_DARING] / WHOLE : 0);
    if (best == NULL || choice->play.gain > best->play.gain) {
        trial->at_stake = replies_worst(&search->replies, plan, choice);
        choice->play.gain -= scale_i32(trial->at_stake, share, WHOLE);
    }
}

void search_work(PlaySearch *search) {
    Plan *plan = search->plan;
    const int32_t budget = plan->sight->knobs[KNOB_THOUGHT];
    const int64_t until = plan->work + budget;
    plan->work_limit = until + budget / 4;
    search->ticks++;
    while (plan->work < until) {
        switch (search->stage) {
        case SEARCH_WIDENING:
            widen(search);
            if (++search->rounds >= search->breadth || search->ticks > WIDENING_TICKS) {
                list_trials(search);
                search->rounds = 0;
                search->stage = SEARCH_STARTING;
            }
            break;
        case SEARCH_STARTING:
            start_trial(search);
            break;
        case SEARCH_ROLLING:
            roll(search);
            break;
        case SEARCH_REPLYING:
            score_trial(search);
            break;
        case SEARCH_DONE:
            return;
        }
    }
}

const Choice *search_best(const PlaySearch *search) {
    return search->done < min_i32(LEAST_TRIALS, search->count) || search->count == 1
               ? plan_best(search->plan)
               : best_tried(search);
}
