// The troops and buildings that might meet a threat, and where.
#include "plan.h"

enum {
    APART = 3 * CELL, // from the first threat, for another to count
    SCRATCH = ELIXIR, // on the towers
    MARK_RADIUS = 5 * CELL,
    MARK_BONUS = ELIXIR,
    SCATTER = 7 * CELL, // inwards and back from a threat, over which spots are drawn
    OVERHANG = 2 * CELL,
};

// The enemy that would do the most harm of those that are near enough to meet, or NONE.
static int32_t worst_threat(const Plan *plan, int32_t apart_from) {
    const Sight *sight = plan->sight;
    const Force *soon = plan_force_soon(plan, CAMP_THEIRS);
    const Force *after = &plan->unanswered.forces[CAMP_THEIRS];
    int32_t worst = NONE;
    for (int32_t i = soon->tower_count; i < soon->count; i++) {
        const Fighter *enemy = &soon->fighters[i];
        const Distance line =
            sight->knobs[KNOB_WATCH_LINE] + max_i32(enemy->traits->kind->range - 4 * CELL, 0);
        if (enemy->health > 0 && enemy->at.y < line && after->fighters[i].harm > 0 &&
            (apart_from == NONE ||
             rough_distance(enemy->at, soon->fighters[apart_from].at) > APART) &&
            (worst == NONE || after->fighters[i].harm > after->fighters[worst].harm)) {
            worst = i;
        }
    }
    return worst;
}

static Worth harm_around(const Plan *plan, int32_t threat) {
    const Force *soon = plan_force_soon(plan, CAMP_THEIRS);
    const Force *after = &plan->unanswered.forces[CAMP_THEIRS];
    Worth harm = 0;
    for (int32_t i = after->tower_count; i < after->count; i++) {
        if (i >= soon->count ||
            rough_distance(soon->fighters[i].at, soon->fighters[threat].at) <= 2 * APART) {
            harm += after->fighters[i].harm;
        }
    }
    return harm;
}

// The towers are safe, and the team-mate has a hand in that.
static bool mate_has_answered(const Plan *plan, int32_t threat) {
    const Sight *sight = plan->sight;
    const Losses *losses = &plan->unanswered.losses[CAMP_MINE];
    const Vec at = plan_force_soon(plan, CAMP_THEIRS)->fighters[threat].at;
    const Army *army = &sight->view.state.armies[sight_side(sight)];
    bool near = false;
    for (int32_t i = 0; i < army->unit_count; i++) {
        const Unit *unit = &army->units[i];
        near |= unit->card != NONE && unit->seat != sight->seat &&
                rough_distance(sight_place(sight, unit->position), at) < SCATTER;
    }
    return near && losses->towers + losses->burnt < SCRATCH &&
           !sight_is_marked(sight, at, MARK_RADIUS);
}

typedef struct {
    Plan *plan;
    const HandCard *card;
    Vec threat; // where it will be when the card can act
    Worth bonus;
} Meeting;

static void try_spot(const Meeting *meeting, Vec place) {
    const HandCard *card = meeting->card;
    const bool anywhere = card->traits->card->placement == PLACE_ANYWHERE;
    plan_try(meeting->plan, card, INTENT_DEFEND,
             anywhere ? place : spot_at_home(meeting->plan->sight, place), card->short_for,
             meeting->bonus);
}

static void try_any_spot(const Meeting *meeting) {
    Rng *rng = meeting->plan->rng;
    const Vec from = spot_at_home(meeting->plan->sight, meeting->threat);
    const Distance aside = rng_between(rng, -OVERHANG, SCATTER);
    const Distance back = rng_between(rng, -OVERHANG, SCATTER);
    try_spot(meeting, (Vec){from.x + (from.x > 0 ? -aside : aside), from.y - back});
}

// Just within its reach, on the way to where both towers help.
static Vec spot_in_reach(const Meeting *meeting, Vec tower) {
    const UnitTraits *unit = meeting->card->traits->unit;
    // One that lands with a blast goes on top of the attacker, whatever its special attack.
    const Distance reach = unit->landing.damage > 0
                               ? unit->kind->range
                               : max_i32(unit->kind->range, unit->kind->special_range);
    const Vec across = {-tower.x / 2, tower.y - 2 * CELL};
    return towards(meeting->threat, across, reach + CELL);
}

static void meet(Plan *plan, const HandCard *card, int32_t threat, bool first) {
    const Sight *sight = plan->sight;
    const UnitKind *kind = card->traits->unit->kind;
    const Ticks ready = sight->lead + card->short_for + kind->deploy_time;
    const Force *enemies =
        plan_force_at(plan, CAMP_THEIRS, max_i32(ready, sight->lead + TICKS_PER_SECOND));
    Meeting meeting = {plan, card, enemies->fighters[threat].at,
                       plan_card_bonus(plan, card, INTENT_DEFEND) -
                           card->short_for * sight->knobs[KNOB_WAIT_PRICE]};
    meeting.bonus += kind->body == BODY_BUILDING ? sight->knobs[KNOB_GUARD_BONUS] : 0;
    meeting.bonus += sight_is_marked(sight, meeting.threat, MARK_RADIUS) ? MARK_BONUS : 0;
    const Vec tower = pieces_nearest_tower(&sight->mine, meeting.threat)->at;
    try_spot(&meeting, spot_in_reach(&meeting, tower));
    if (first) {
        try_spot(&meeting, spot_centre(sight, meeting.threat));
    }
    if (first && card->short_for < LATER / 2 && !plan->thrifty) {
        const Vec last = plan->last_spots[card->deck_index];
        const bool fits = last.y != 0 && rough_distance(last, meeting.threat) < SCATTER;
        try_spot(&meeting, fits ? last : towards(tower, meeting.threat, 3 * CELL));
        try_any_spot(&meeting);
    }
}

void plan_list_defences(Plan *plan, bool paid) {
    const Sight *sight = plan->sight;
    int32_t threat = NONE;
    for (int32_t round = 0; round < (plan->thrifty ? 1 : 2); round++) {
        threat = worst_threat(plan, threat);
        if (threat == NONE || harm_around(plan, threat) < sight->knobs[KNOB_TRIFLE] ||
            mate_has_answered(plan, threat)) {
            return;
        }
        for (int32_t i = 0; i < sight->hand_count; i++) {
            const HandCard *card = &sight->hand[i];
            const UnitTraits *unit = card->traits->unit;
            if (unit != NULL && !unit->earns && (card->short_for == 0) == paid &&
                card->short_for <= sight->knobs[KNOB_LONGEST_WAIT]) {
                meet(plan, card, threat, round == 0);
            }
        }
    }
}
