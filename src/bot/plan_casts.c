// Where spells might land, judged by where the unanswered sketch has each unit by then.
#include "aim.h"
#include "plan.h"

enum {
    LONGEST_WAIT = 2 * TICKS_PER_SECOND, // for a spell that is not yet paid for
    ROLL_LEAD = 2 * CELL,                // from a roll's start to its first victim
    LANDING_MARGIN = BEAT / 2, // after troops that are in flight, so as not to come before them
    LEAST_CATCH = 25,          // percent of its price, for a cast to be sketched
    MOST_CASTS = 2,            // of one card
    MARK_RADIUS = 3 * CELL,
    MARK_BONUS = ELIXIR,
};

typedef struct {
    Vec place;
    Ticks wait;
    Worth catch;
} Cast;

// A first guess at what it does for or to one fighter.
static Worth catch_of(const Plan *plan, const Impact *cast, Camp camp, const Fighter *fighter,
                      int32_t index) {
    const Worth worth = fighter_worth(fighter);
    if (camp == CAMP_MINE) {
        return fighter->traits->kind->speed > 0 && (fighter->engaged || fighter->at.y > 0)
                   ? worth / 2
                   : 0;
    }
    const Worth harm = plan->unanswered.forces[camp].fighters[index].harm;
    const int32_t health = fighter->health + fighter->shield;
    const Worth held = cast->stop + cast->slow > 0 ? harm / 8 : 0;
    if (fighter->traits->kind->tower != TOWER_NONE) {
        return cast->stop > TICKS_PER_SECOND ? harm : ELIXIR / 2;
    }
    return scale_i32(worth + harm / 2, min_i32(cast->damage, health), health) + held;
}

static bool is_there(const Fighter *fighter, const Impact *cast) {
    return (fighter->body & cast->reach) != 0 &&
           (fighter->seen_at != NEVER || fighter->traits->kind->speed > 0);
}

// On the middle of those that one cast could catch with this fighter.
static Cast cast_around(const Plan *plan, const HandCard *card, Camp camp, int32_t anchor) {
    const Sight *sight = plan->sight;
    const Impact *impact = &card->traits->cast;
    const Fighter *first = &plan->field.forces[camp].fighters[0];
    const Fighter *known = anchor < plan->field.forces[camp].count
                               ? &first[anchor]
                               : &plan_force_at(plan, camp, NEVER)->fighters[anchor];
    const Ticks flight = sight->lead + sketch_delay(sight, CAMP_MINE, card->traits, known->at) +
                         (impact->roll > 0 ? BEAT : 0);
    Cast cast = {.wait = max_i32(card->short_for, known->arrives_at + LANDING_MARGIN - flight)};
    const Ticks time = flight + cast.wait + impact->lasts / 5;
    const Force *force = plan_force_at(plan, camp, time);
    if (anchor >= force->count || !is_there(&force->fighters[anchor], impact)) {
        return cast;
    }
    const Ticks early = BEAT - time % BEAT;
    const Vec centre = fighter_before(&force->fighters[anchor], early);
    const Distance reach = impact_reach(impact);
    Vec low = centre;
    Vec high = centre;
    for (int32_t i = 0; i < force->count; i++) {
        const Fighter *other = &force->fighters[i];
        const Vec at = fighter_before(other, early);
        if (is_there(other, impact) && rough_gap(at, centre, other->half) <= reach * 3 / 2) {
            const Vec near =
                towards(at, centre, min_i32(other->half - HALF_CELL, rough_distance(at, centre)));
            low = (Vec){min_i32(low.x, near.x), min_i32(low.y, near.y)};
            high = (Vec){max_i32(high.x, near.x), max_i32(high.y, near.y)};
            cast.catch += catch_of(plan, impact, camp, other, i);
        }
    }
    cast.place = (Vec){(low.x + high.x) / 2, (low.y + high.y) / 2};
    if (impact->roll > 0) {
        cast.place.y = low.y - ROLL_LEAD;
    }
    if (impact->from_home) {
        cast.catch = low.y - sight->ground.front > impact->roll ? 0 : cast.catch;
        cast.place = spot_at_home(sight, cast.place);
    }
    return cast;
}

static Percent liking_for(const Sight *sight, const HandCard *card) {
    if (traits_only_helps(card->traits)) {
        return sight->knobs[KNOB_SUPPORT_BOOST];
    }
    return card->traits->role == ROLE_HOLD ? sight->knobs[KNOB_SUPPORT_SPELL] : 0;
}

static void list_casts_of(Plan *plan, const HandCard *card) {
    const Sight *sight = plan->sight;
    const Impact *impact = &card->traits->cast;
    const Camp camp = traits_only_helps(card->traits) ? CAMP_MINE : CAMP_THEIRS;
    const Force *force = plan_force_at(plan, camp, NEVER);
    const Worth bonus =
        plan_card_bonus(plan, card, INTENT_CAST) + card->cost * liking_for(sight, card) / WHOLE;
    Cast best[MOST_CASTS] = {{.catch = 0}};
    for (int32_t i = card->traits->role == ROLE_HOLD ? 0 : force->tower_count; i < force->count;
         i++) {
        const Cast cast = cast_around(plan, card, camp, i);
        const bool same = rough_distance(cast.place, best[0].place) < impact_reach(impact);
        if (cast.wait > LONGEST_WAIT) {
            continue;
        }
        if (cast.catch > best[0].catch) {
            best[1] = same ? best[1] : best[0];
            best[0] = cast;
        } else if (!same && cast.catch > best[1].catch) {
            best[1] = cast;
        }
    }
    for (int32_t i = 0; i < MOST_CASTS; i++) {
        if (best[i].catch > max_i32(-bonus * LEAST_CATCH / WHOLE, 0)) {
            const bool marked = sight_is_marked(sight, best[i].place, MARK_RADIUS);
            plan_try(plan, card, INTENT_CAST, best[i].place, best[i].wait,
                     bonus + (marked ? MARK_BONUS : 0) +
                         (camp == CAMP_THEIRS && best[i].place.y < 0
                              ? card->cost * sight->knobs[KNOB_SPELL_AT_HOME] / WHOLE
                              : 0) -
                         card->short_for * sight->knobs[KNOB_WAIT_PRICE]);
        }
    }
}

// For its health alone, or to be rid of the card.
static void list_cast_at_tower(Plan *plan, const HandCard *card) {
    const Sight *sight = plan->sight;
    const Piece *tower = pieces_weakest_tower(&sight->theirs);
    const Impact *impact = &card->traits->cast;
    const Percent waste =
        sight->knobs[KNOB_SPELL_AT_TOWER] + (traits_only_helps(card->traits) ? WHOLE : 0);
    const Worth bonus = plan_card_bonus(plan, card, INTENT_CAST) - card->cost * waste / WHOLE;
    const int32_t damage = sight_tower_damage(sight, impact);
    if (tower != NULL && card->short_for == 0 &&
        bonus + 2 * prices_tower(&plan->prices, sight, CAMP_THEIRS, tower->traits->kind,
                                 tower->health, damage) >
            0) {
        plan_try(plan, card, INTENT_STRIKE,
                 card->traits->role == ROLE_FORD ? spot_ford(tower)
                                                 : aim_at_tower(sight, impact, tower).place,
                 0, bonus);
    }
}

void plan_list_casts(Plan *plan, bool paid) {
    const Sight *sight = plan->sight;
    for (int32_t i = 0; i < sight->hand_count; i++) {
        const HandCard *card = &sight->hand[i];
        if (card->traits->unit == NULL && (card->short_for == 0) == paid &&
            card->short_for <= LONGEST_WAIT) {
            list_casts_of(plan, card);
            if (!plan->defends_only) {
                list_cast_at_tower(plan, card);
            }
        }
    }
}
