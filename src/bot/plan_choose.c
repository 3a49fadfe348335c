// One look of a plan: it sets the prices, foresees the field, has the plays listed and refines the
// best.
#include "plan.h"
#include "tactics.h"

enum {
    OPENING_WHIM = 1500,
    CLOSING = 45 * TICKS_PER_SECOND, // before the end, from when the next crown is likely the last
    DECIDING_CROWN = 12 * ELIXIR,
    STUCK_PRICE = 8, // of each tick for which no card has been played from a full bar
    // A cheap card or an echo that has found no use for this long blocks a slot, at this price a
    // tick.
    CHEAP = 2 * ELIXIR,
    CLOGGING_AFTER = 80 * TICKS_PER_SECOND,
    CLOGGING_PRICE = 3,
    SHIFTS = 3,
    LOOK_WORK = 80000,
    HOPELESS = -ELIXIR, // a gain that no shift will make good
};

// Whether the side's next crown would win the match, or put off losing it.
static bool crown_decides(const Sight *sight, Side side) {
    const SimState *known = &sight->view.state;
    const int32_t crowns = known->armies[side].crowns;
    const int32_t lead = crowns - known->armies[side_other(side)].crowns;
    const bool closing = sight->time_left < CLOSING || known->phase == PHASE_OVERTIME;
    return sight->mode->sides[side].goal == crowns + 1 ||
           (sight->mode->crumble == 0 && closing && (lead == 0 || lead == -1));
}

static void set_prices(Plan *plan) {
    const Sight *sight = plan->sight;
    const int32_t *knobs = sight->knobs;
    const Side side = sight_side(sight);
    const int32_t lead = sight->crown_lead;
    plan->prices = (SketchPrices){
        .horizon = clock_decides(sight) ? clamp_i32(sight->time_left, BEAT, knobs[KNOB_HORIZON])
                                        : knobs[KNOB_HORIZON],
        .last_share = knobs[KNOB_LAST_SHARE],
        .sure_for = knobs[KNOB_SURE_FOR],
        .wound_share = knobs[KNOB_WOUND_SHARE],
        .tower = knobs[KNOB_TOWER],
        .weak_tower = knobs[KNOB_WEAK_TOWER],
        .sight_margin = knobs[KNOB_SIGHT_MARGIN],
        .spell_margin = knobs[KNOB_SPELL_MARGIN],
        .crowns = {knobs[KNOB_CROWN] +
                       (crown_decides(sight, side_other(side)) ? DECIDING_CROWN : 0),
                   knobs[KNOB_CROWN] + (crown_decides(sight, side) ? DECIDING_CROWN : 0)},
    };
    const Worth cap = mode_elixir_cap(sight->mode, side_other(side)) * ELIXIR;
    plan->towers_share = knobs[KNOB_ENEMY_TOWERS] +
                         knobs[KNOB_ENEMY_TOWERS_UNPAID] * (cap - sight->their_elixir) / cap;
    if (sight->time_left < CLOSING && lead != 0 && sight->mode->crumble == 0) {
        plan->towers_share = lead > 0 ? plan->towers_share / 2 : plan->towers_share * 2;
    }
}

static void weigh_hand(Plan *plan) {
    const Sight *sight = plan->sight;
    const int32_t *knobs = sight->knobs;
    Ticks stuck = INT32_MAX;
    for (int32_t i = 0; i < sight->hand_count; i++) {
        stuck = min_i32(stuck, sight->hand[i].held);
    }
    const Ticks filling = sight->cap / ELIXIR * sight->period_ms / 1000 * TICKS_PER_SECOND;
    for (int32_t i = 0; i < sight->hand_count; i++) {
        const HandCard *card = &sight->hand[i];
        const Worth hold = counters_hold_worth(&plan->counters, sight, card);
        plan->needed[i] = scale_i32(counters_need(&plan->counters, sight, card),
                                    knobs[KNOB_HOLD_FOR_PUSH], WHOLE);
        Worth bonus = knobs[KNOB_CARD_PLAYED] +
                      attack_staleness(card) * knobs[KNOB_STALENESS] / WHOLE -
                      hold * knobs[KNOB_HOLD_COUNTER] / WHOLE;
        bonus += card->cost <= CHEAP || echo_surcharge(card) > 0
                     ? max_i32(card->held - CLOGGING_AFTER, 0) * CLOGGING_PRICE
                     : 0;
        if (plan_must_spend(plan)) {
            bonus +=
                knobs[KNOB_OVERFLOW] +
                (card->traits->unit == NULL ? 0 : card->cost * knobs[KNOB_OVERFLOW_SHARE] / WHOLE) +
                max_i32(stuck - filling / 2, 0) * STUCK_PRICE;
            // Where the hand is the whole deck, no shuffle varies the play.
            const bool whim =
                sight_opens(sight) || sight->mode->hand_size == sight->mode->deck_size;
            bonus += whim && card->traits->unit != NULL ? rng_below(plan->rng, OPENING_WHIM) : 0;
        }
        plan->card_bonus[i] = bonus;
    }
}

static void foresee(Plan *plan) {
    Sketch *sketch = &plan->unanswered;
    sketch_begin(&plan->field, plan->sight, &plan->prices, &plan->sight->view.state);
    sketch_copy(sketch, &plan->field);
    bool going = true;
    for (int32_t beat = 0; going || beat < TRACED_BEATS; beat++) {
        going = going && sketch_beat(sketch);
        for (int32_t camp = 0; camp < CAMP_COUNT && beat < TRACED_BEATS; camp++) {
            force_copy(&plan->trace[beat][camp], &sketch->forces[camp]);
        }
    }
    plan->work += sketch->work;
}

// Shifts the best play about, and then asks whether it could wait.
static const Choice *refine(Plan *plan) {
    const Choice *best = plan_best(plan);
    if (best == NULL || !choice_can_shift(best)) {
        return best;
    }
    for (int32_t i = 0; i < SHIFTS && best->play.gain > HOPELESS && best->wait < LATER; i++) {
        const Choice *next = plan_try_near(plan, best);
        best = next != NULL && next->play.gain > best->play.gain ? next : best;
    }
    plan_remember(plan, best);
    if (best->play.gain > 0) {
        plan_try_later(plan, best);
    }
    return plan_best(plan);
}

const Choice *plan_choose(Plan *plan) {
    plan->count = 0;
    if (sight_wait_for_any(plan->sight) > 0) {
        return NULL;
    }
    plan->work_limit = plan->work + LOOK_WORK;
    set_prices(plan);
    weigh_hand(plan);
    foresee(plan);
    plan_list_defences(plan, true);
    plan_list_casts(plan, true);
    if (!plan->defends_only) {
        plan_list_attacks(plan);
    }
    // A card that is not yet paid for matters only as a reason to hold another back.
    const Choice *best = refine(plan);
    if (best != NULL && best->play.gain > 0 && best->wait == 0) {
        plan_list_defences(plan, false);
        plan_list_casts(plan, false);
    }
    return plan_best(plan);
}
