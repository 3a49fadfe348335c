// Weighing one play: its price, and what it gains in a sketch.
#include "plan.h"

enum {
    LAST_PLAYS = 10 * TICKS_PER_SECOND, // before the end, from when elixir loses its worth
    RUSH_MS = 2000,                     // for a point of elixir
    TROOP_SHIFT = 1800,
    SPELL_SHIFT = 1200,
    TRY_WORK = 60, // of a play, before its sketch
};

void plan_reset(Plan *plan, const Sight *sight, Rng *rng) {
    plan->sight = sight;
    plan->rng = rng;
    plan->work = 0;
    counters_forget(&plan->counters);
    for (int32_t i = 0; i < MAX_DECK; i++) {
        plan->last_spots[i] = (Vec){0, 0};
    }
}

Worth plan_worth(const Plan *plan, const Losses losses[CAMP_COUNT]) {
    const int32_t *knobs = plan->sight->knobs;
    const Losses *mine = &losses[CAMP_MINE];
    const Losses *theirs = &losses[CAMP_THEIRS];
    const int64_t gained = (int64_t)theirs->towers * plan->towers_share +
                           (int64_t)theirs->burnt * knobs[KNOB_ENEMY_TOWERS_BURNT] +
                           (int64_t)theirs->blasted * knobs[KNOB_ENEMY_BLASTED] +
                           (int64_t)theirs->at_home * knobs[KNOB_ENEMY_AT_HOME] +
                           (int64_t)(theirs->abroad + theirs->to_towers) * knobs[KNOB_ENEMY_ABROAD];
    const int64_t lost = (int64_t)mine->towers * knobs[KNOB_OWN_TOWERS] +
                         (int64_t)mine->burnt * knobs[KNOB_OWN_TOWERS_BURNT] +
                         (int64_t)(mine->at_home + mine->blasted) * knobs[KNOB_OWN_AT_HOME] +
                         (int64_t)mine->abroad * knobs[KNOB_OWN_ABROAD] +
                         (int64_t)mine->to_towers * knobs[KNOB_OWN_TO_TOWERS];
    return (Worth)((gained - lost) / WHOLE);
}

Worth plan_gain(const Plan *plan, const Choice *choice, const Losses with[CAMP_COUNT],
                const Losses without[CAMP_COUNT]) {
    const Worth gain = plan_worth(plan, with) - plan_worth(plan, without);
    const int32_t *knobs = plan->sight->knobs;
    if (choice->intent == INTENT_CAST && choice->play.place.y < knobs[KNOB_WATCH_LINE]) {
        return gain;
    }
    if (choice->intent != INTENT_DEFEND) {
        // What is still far off could as well be answered later.
        const Worth spared = max_i32(without[CAMP_MINE].towers - with[CAMP_MINE].towers, 0);
        return gain - scale_i32(spared, knobs[KNOB_OWN_TOWERS] * (WHOLE - knobs[KNOB_EARLY_SHARE]),
                                WHOLE * WHOLE);
    }
    // A defender's own attack counts for no more than it first saves, or any attack could be had
    // at the price of a defence.
    const Losses *mine = &with[CAMP_MINE];
    const Losses *theirs = &with[CAMP_THEIRS];
    const Losses *unhurt = &without[CAMP_THEIRS];
    const Worth saved = without[CAMP_MINE].towers + without[CAMP_MINE].burnt - mine->towers -
                        mine->burnt + theirs->abroad - unhurt->abroad;
    const Worth onward = scale_i32(theirs->towers - unhurt->towers, plan->towers_share, WHOLE) +
                         theirs->burnt - unhurt->burnt;
    return gain - max_i32(onward - max_i32(saved, 0), 0);
}

bool plan_must_spend(const Plan *plan) {
    const Sight *sight = plan->sight;
    return sight->room <= sight->knobs[KNOB_NEARLY_FULL] || sight_opens(sight);
}

// The knob for an empty bar, the next one for a full bar, or something between.
static Percent by_the_bar(const Sight *sight, const HandCard *card, Knob empty) {
    const Worth cap = sight->cap;
    const Worth level = max_i32(sight->elixir, card->cost) - card->cost / 2;
    return sight->knobs[empty] + (sight->knobs[empty + 1] - sight->knobs[empty]) * level / cap;
}

static Worth price_of(const Sight *sight, const HandCard *card, Intent intent) {
    const int32_t *knobs = sight->knobs;
    Percent share = 0;
    if (card->traits->unit == NULL) {
        share = by_the_bar(sight, card, KNOB_SPELL_PRICE);
    } else if (intent == INTENT_DEFEND) {
        share = by_the_bar(sight, card, KNOB_DEFENCE_PREMIUM);
    } else {
        share = by_the_bar(sight, card, KNOB_ATTACK_PREMIUM) +
                (sight->period_ms <= RUSH_MS ? knobs[KNOB_PREMIUM_IN_A_RUSH] : 0);
    }
    // An echo buys no more than the card that it repeats.
    const Worth price =
        (card->cost * share + echo_surcharge(card) * knobs[KNOB_ECHO_PREMIUM]) / WHOLE;
    return clock_decides(sight) ? price * min_i32(sight->time_left, LAST_PLAYS) / LAST_PLAYS
                                : price;
}

Worth plan_card_bonus(const Plan *plan, const HandCard *card, Intent intent) {
    const ptrdiff_t slot = card - plan->sight->hand;
    const bool leaves = intent == INTENT_STRIKE || intent == INTENT_SUPPORT;
    return plan->card_bonus[slot] - (leaves ? plan->needed[slot] : 0) -
           price_of(plan->sight, card, intent);
}

const Force *plan_force_at(const Plan *plan, Camp camp, Ticks time) {
    return &plan->trace[clamp_i32(time / BEAT, 0, TRACED_BEATS - 1)][camp];
}

static bool was_tried(const Plan *plan, const Choice *choice) {
    for (int32_t i = 0; i < plan->count; i++) {
        const Choice *other = &plan->choices[i];
        if (other->play.card == choice->play.card && other->wait == choice->wait &&
            other->intent == choice->intent && commands_equal(&other->command, &choice->command)) {
            return true;
        }
    }
    return false;
}

// The middle of its cell, or of a larger body on it.
static Vec middle_of(const Sight *sight, const HandCard *card, Cell cell) {
    const CardTraits *traits = card->traits;
    CellRect members[MAX_FORMATION];
    members[0] = (CellRect){cell.x, cell.y, 1, 1};
    if (traits->card->unit != NONE && traits->count == 1 && traits->unit->kind->size > 1) {
        sim_card_cells(sight->rules, &sight->view.state, sight_side(sight), card->card, cell,
                       members);
    }
    return sight_middle(sight, members[0]);
}

const Choice *plan_try(Plan *plan, const HandCard *card, Intent intent, Vec place, Ticks wait,
                       Worth bonus) {
    const Sight *sight = plan->sight;
    plan->work += TRY_WORK;
    Choice choice = {.play = {card, place, 0}, .intent = intent, .wait = wait, .bonus = bonus};
    if (plan->count == MAX_CHOICES || plan->work >= plan->work_limit ||
        !play_command(sight, choice.play, &choice.command) || was_tried(plan, &choice)) {
        return NULL;
    }
    const Cell cell = choice.command.play.cell;
    choice.play.place = sight_middle(sight, (CellRect){cell.x, cell.y, 1, 1});
    choice.middle = middle_of(sight, card, cell);
    sketch_copy(&plan->trial, &plan->field);
    sketch_play(&plan->trial, CAMP_MINE, card->traits, choice.middle, sight->lead + wait);
    sketch_finish(&plan->trial);
    plan->work += plan->trial.work;
    choice.play.gain =
        plan_gain(plan, &choice, plan->trial.losses, plan->unanswered.losses) + bonus;
    plan->choices[plan->count] = choice;
    return &plan->choices[plan->count++];
}

const Choice *plan_best(const Plan *plan) {
    const Choice *best = NULL;
    for (int32_t i = 0; i < plan->count; i++) {
        if (best == NULL || plan->choices[i].play.gain > best->play.gain) {
            best = &plan->choices[i];
        }
    }
    return best;
}

const Choice *plan_try_near(Plan *plan, const Choice *choice) {
    const Distance most = choice->intent == INTENT_DEFEND ? TROOP_SHIFT : SPELL_SHIFT;
    Vec place = choice->play.place;
    place.x += rng_between(plan->rng, -most, most);
    place.y += rng_between(plan->rng, -most, most);
    return plan_try(plan, choice->play.card, choice->intent, place, choice->wait, choice->bonus);
}

const Choice *plan_try_later(Plan *plan, const Choice *choice) {
    if (choice->intent != INTENT_DEFEND || choice->wait > 0 || plan_must_spend(plan)) {
        return NULL;
    }
    return plan_try(plan, choice->play.card, choice->intent, choice->play.place, LATER,
                    choice->bonus + plan->sight->knobs[KNOB_PATIENCE]);
}

void plan_remember(Plan *plan, const Choice *choice) {
    if (choice->intent == INTENT_DEFEND) {
        plan->last_spots[choice->play.card->deck_index] = choice->play.place;
    }
}
