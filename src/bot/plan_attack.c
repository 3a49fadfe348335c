// The ways to put a card into an attack: from the back, at a bridge, in a pocket, split between the
// lanes, or with troops that are on their way.
#include "plan.h"

enum {
    LEAST_PUSH = 3 * ELIXIR / 2,
    PUSH_RADIUS = 6 * CELL,
    AT_THE_BRIDGE = 3 * CELL,
    MOST_PUSH = 12 * ELIXIR,
    MOST_LEAD = 8 * ELIXIR,
    PUSH_UNTIL = 7 * CELL, // past this nothing from home would catch up
    // An attack is sketched only if this share of its cost, with its bonus, would be a gain.
    BEST_HOPE = 35,
    MARK_BONUS = 5 * ELIXIR / 2,
    LANE_WHIM = 100,
};

// One of the enemy's towers, and the way to it.
typedef struct {
    const Piece *tower;
    Distance x;
    bool pocket;
    Worth bonus;           // for any attack here
    Worth enemies;         // on their way down it
    const Fighter *leader; // the sturdiest of the bot's troops in it, or NULL
    Worth push;            // with those around it
    bool mate_leads;
    bool contested; // an enemy is on the bot's half of it
} Lane;

static bool is_in_lane(const Sight *sight, const Lane *lane, Vec at) {
    return sight->arena->tower_count == 1 || (at.x > 0) == (lane->x > 0);
}

static void see_troops(const Plan *plan, Lane *lane) {
    const Sight *sight = plan->sight;
    const Force *mine = plan_force_soon(plan, CAMP_MINE);
    for (int32_t i = mine->tower_count; i < mine->count; i++) {
        const Fighter *troop = &mine->fighters[i];
        if (troop->health > 0 && troop->traits->kind->speed > 0 &&
            is_in_lane(sight, lane, troop->at) &&
            (lane->leader == NULL || troop->health > lane->leader->health)) {
            lane->leader = troop;
        }
    }
    for (int32_t i = mine->tower_count; i < mine->count && lane->leader != NULL; i++) {
        if (rough_distance(mine->fighters[i].at, lane->leader->at) < PUSH_RADIUS) {
            lane->push = min_i32(lane->push + fighter_worth(&mine->fighters[i]), MOST_PUSH);
        }
    }
    const Army *army = &sight->view.state.armies[sight_side(sight)];
    for (int32_t i = 0; i < min_i32(army->unit_count, mine->count); i++) {
        lane->mate_leads |=
            &mine->fighters[i] == lane->leader && army->units[i].seat != sight->seat;
    }
    for (int32_t i = sight->theirs.tower_count; i < sight->theirs.count; i++) {
        const Piece *enemy = &sight->theirs.items[i];
        if (enemy->traits->kind->speed > 0 && is_in_lane(sight, lane, enemy->at)) {
            lane->enemies += enemy->worth;
            lane->contested |= enemy->at.y < 0;
        }
    }
}

static Lane lane_at(const Plan *plan, Distance x) {
    const Sight *sight = plan->sight;
    const int32_t *knobs = sight->knobs;
    Lane lane = {.tower = sight_lane_tower(sight, x), .x = x};
    lane.pocket = sight->arena->tower_count > 1 && lane.tower->traits->kind->tower == TOWER_KING;
    see_troops(plan, &lane);
    const int32_t full = sight->ground.tower_health;
    const Worth lead = sight->elixir + sight->mine.worth / sight->opponent_count -
                       sight->their_elixir - sight->theirs.worth / sight->opponent_count;
    const bool marked =
        sight_has_mark(sight) && is_in_lane(sight, &lane, sight->mark) &&
        (sight->mark.y > 0 || pieces_worth_near(&sight->theirs, sight->mark, PUSH_RADIUS) == 0);
    lane.bonus = knobs[KNOB_WEAK_LANE] * (full - min_i32(lane.tower->health, 2 * full)) / full +
                 clamp_i32(lead, -MOST_LEAD, MOST_LEAD) * knobs[KNOB_LEAD_SHARE] / WHOLE +
                 (marked ? MARK_BONUS : 0) + rng_below(plan->rng, LANE_WHIM);
    return lane;
}

static Worth liking(const Sight *sight, const HandCard *card, Knob knob) {
    return card->cost * sight->knobs[knob] / WHOLE;
}

static void try_attack(Plan *plan, const HandCard *card, Intent intent, Vec place, Worth bonus) {
    const Worth all = bonus + plan_card_bonus(plan, card, intent);
    if (all + card->cost * ((plan->thrifty ? 0 : BEST_HOPE) + plan->towers_share) / WHOLE > 0) {
        plan_try(plan, card, intent, place, 0, all);
    }
}

// The knobs for fighters, shooters, tanks and runners lie in that order.
static Knob for_role(Knob fighter, Role role) {
    return (Knob)((int32_t)fighter + (int32_t)role - ROLE_FIGHTER);
}

static void list_support(Plan *plan, const HandCard *card, const Lane *lane, Worth bonus) {
    const Sight *sight = plan->sight;
    const CardTraits *traits = card->traits;
    const Fighter *leader = lane->leader;
    if (lane->push < LEAST_PUSH || (lane->mate_leads && lane->contested) ||
        leader->at.y > PUSH_UNTIL) {
        return;
    }
    // The sturdier of the two should be in front, and a faster one must not overtake.
    const bool shields = traits->unit->health > leader->health && traits->role != ROLE_SHOOTER;
    const Speed faster = max_i32(traits->unit->kind->speed - leader->traits->kind->speed, 0);
    const Distance to_go = max_i32(2 * CELL - leader->at.y, 0);
    const Distance gained =
        scale_i32(to_go, faster, max_i32(leader->traits->kind->speed, HALF_CELL));
    const Distance y =
        leader->at.y + (shields ? 2 * CELL : -sight->knobs[KNOB_SUPPORT_GAP] - gained);
    if (y > -sight->ground.half.y - 2 * CELL) {
        try_attack(plan, card, INTENT_SUPPORT, spot_at_home(sight, (Vec){leader->at.x, y}),
                   bonus + liking(sight, card, for_role(KNOB_SUPPORT_FIGHTER, traits->role)) +
                       lane->push *
                           (sight->knobs[KNOB_PUSH_SHARE] +
                            (lane->mate_leads ? sight->knobs[KNOB_MATE_SHARE] : 0)) /
                           WHOLE);
    }
}

static void list_marches(Plan *plan, const HandCard *card, const Lane *lane, Worth bonus,
                         Worth strike) {
    const Sight *sight = plan->sight;
    const Role role = card->traits->role;
    list_support(plan, card, lane, bonus);
    strike += liking(sight, card, for_role(KNOB_STRIKE_FIGHTER, role));
    const bool joins = lane->push >= LEAST_PUSH && abs_i32(lane->leader->at.y) < AT_THE_BRIDGE;
    if (!joins) {
        try_attack(plan, card, INTENT_STRIKE, spot_bridge(sight, lane->x), strike);
    }
    // By the middle it reaches the other lane's tower, and in its own lane it is safe from that
    // one.
    const Vec middle = spot_pocket(sight, lane->x);
    const Vec pockets[] = {{middle.x, middle.y - CELL}, {lane->x, middle.y}};
    for (int32_t i = 0; lane->pocket && i < COUNT_OF(pockets); i++) {
        try_attack(plan, card, INTENT_STRIKE, pockets[i], strike + sight->knobs[KNOB_POCKET_BONUS]);
    }
    const Worth open = bonus + liking(sight, card, for_role(KNOB_OPEN_FIGHTER, role)) +
                       lane->enemies * sight->knobs[KNOB_MEET_SHARE] / WHOLE;
    if (open + plan_card_bonus(plan, card, INTENT_OPEN) > -ELIXIR) {
        try_attack(plan, card, INTENT_OPEN, spot_back(sight, lane->x), open);
        if (card->traits->count > 1 && sight->arena->tower_count > 1) {
            try_attack(plan, card, INTENT_OPEN, spot_split(sight, card->traits, lane->x),
                       open + sight->knobs[KNOB_SPLIT_BONUS]);
        }
    }
}

static void list_in_lane(Plan *plan, const HandCard *card, const Lane *lane, Worth elsewhere) {
    const Sight *sight = plan->sight;
    const int32_t *knobs = sight->knobs;
    const CardTraits *traits = card->traits;
    const Worth bonus = lane->bonus - elsewhere * knobs[KNOB_DANGER_SHARE] / WHOLE;
    const Worth strike = bonus - counters_answer_held(&plan->counters, sight, card->card) *
                                     knobs[KNOB_ANSWER_SHARE] / WHOLE;
    const Vec middle = spot_centre(sight, (Vec){lane->x, sight->ground.half.y});
    switch (traits->role) {
    case ROLE_FIGHTER:
    case ROLE_SHOOTER:
    case ROLE_TANK:
    case ROLE_RUNNER:
        list_marches(plan, card, lane, bonus, strike);
        break;
    case ROLE_RAID:
        try_attack(plan, card, INTENT_STRIKE, spot_raid(traits, lane->tower),
                   strike + liking(sight, card, KNOB_STRIKE_RAID));
        break;
    case ROLE_SIEGE:
        try_attack(plan, card, INTENT_STRIKE, spot_siege(sight, traits->unit->kind, lane->tower),
                   strike + liking(sight, card, KNOB_STRIKE_SIEGE));
        break;
    case ROLE_GUARD:
        try_attack(plan, card, INTENT_OPEN, middle,
                   liking(sight, card, KNOB_OPEN_GUARD) +
                       lane->enemies * knobs[KNOB_MEET_SHARE] / WHOLE);
        break;
    case ROLE_INVESTMENT:
        try_attack(plan, card, INTENT_OPEN,
                   (Vec){middle.x / 2, middle.y - (traits->unit->earns ? 5 : 2) * CELL},
                   liking(sight, card, KNOB_OPEN_INVESTMENT) -
                       sight->theirs.worth * knobs[KNOB_DANGER_SHARE] / WHOLE);
        break;
    case ROLE_BLAST:
    case ROLE_HOLD:
    case ROLE_BOOST:
    case ROLE_COPY:
    case ROLE_FORD:
        break;
    }
}

void plan_list_attacks(Plan *plan) {
    const Sight *sight = plan->sight;
    const Distance width = sight->ground.lane;
    const int32_t count = width < CELL ? 1 : 2;
    Lane lanes[2];
    for (int32_t i = 0; i < count; i++) {
        lanes[i] = lane_at(plan, i == 0 ? -width : width);
    }
    for (int32_t slot = 0; slot < sight->hand_count; slot++) {
        const HandCard *card = &sight->hand[slot];
        for (int32_t i = 0; i < count && card->short_for == 0 && card->traits->unit != NULL; i++) {
            list_in_lane(plan, card, &lanes[i], count == 1 ? 0 : lanes[1 - i].enemies);
        }
    }
}
