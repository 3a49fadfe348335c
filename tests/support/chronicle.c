#include "support/chronicle.h"

#include "support/testing.h"

#include <string.h>

static void name_units(Chronicle *chronicle, const Rules *rules, const SimState *state) {
    static const char *const blue_towers[] = {"left", "right", "king"};
    for (Side side = SIDE_BLUE; side <= SIDE_RED; side++) {
        const Army *army = &state->armies[side];
        assert_true(army->last_unit_id < MAX_CHRONICLED);
        for (const Unit *unit = army->units; unit < army->units + army->unit_count; unit++) {
            const char **name = &chronicle->names[side][unit->id];
            *name = rules->units[unit->kind].id;
            if (unit->id <= COUNT_OF(blue_towers)) {
                *name = side == SIDE_BLUE ? blue_towers[unit->id - 1] : "red tower";
            }
        }
    }
}

void chronicle_start(Chronicle *chronicle, const Rules *rules, const SimState *state) {
    memset(chronicle, 0, sizeof *chronicle);
    name_units(chronicle, rules, state);
}

static void note(Chronicle *chronicle, Deed deed) {
    assert_true(chronicle->count < MAX_DEEDS);
    if (deed.who != NULL && deed.whom != NULL) {
        chronicle->deeds[chronicle->count++] = deed;
    }
}

static void note_attack(Chronicle *chronicle, const SimState *state, const Event *event) {
    const Unit *attacker = army_find_unit(&state->armies[event->side], event->id);
    if (attacker != NULL) {
        const Side enemy = event->side == SIDE_BLUE ? SIDE_RED : SIDE_BLUE;
        note(chronicle, (Deed){event->kind == EVENT_SPECIAL ? DEED_SPECIAL : DEED_ATTACKS,
                               state->tick, chronicle->names[event->side][event->id],
                               chronicle->names[enemy][attacker->target], 0, event->to});
    }
}

void chronicle_add(Chronicle *chronicle, const Rules *rules, const SimState *state,
                   const EventList *events) {
    name_units(chronicle, rules, state);
    for (const Event *event = events->items; event < events->items + events->count; event++) {
        if (event->kind == EVENT_ATTACKED || event->kind == EVENT_SPECIAL) {
            note_attack(chronicle, state, event);
        } else if (event->kind == EVENT_DAMAGED || event->kind == EVENT_DIED) {
            const bool died = event->kind == EVENT_DIED;
            const char **by = &chronicle->last_hurt_by[event->side][event->id];
            if (!died) {
                *by = event->card == NONE ? "tower" : rules->cards[event->card].id;
            }
            note(chronicle,
                 (Deed){died ? DEED_KILLS : DEED_HURTS, state->tick, *by,
                        chronicle->names[event->side][event->id], event->amount, event->at});
        }
    }
}

static bool matches(const Deed *deed, const char *who, DeedKind kind, const char *whom) {
    return deed->kind == kind && (who == NULL || strcmp(deed->who, who) == 0) &&
           (whom == NULL || strcmp(deed->whom, whom) == 0);
}

int32_t chronicle_count(const Chronicle *chronicle, const char *who, DeedKind kind,
                        const char *whom) {
    int32_t count = 0;
    for (int32_t i = 0; i < chronicle->count; i++) {
        count += matches(&chronicle->deeds[i], who, kind, whom);
    }
    return count;
}

Deed chronicle_first(const Chronicle *chronicle, const char *who, DeedKind kind, const char *whom) {
    for (int32_t i = 0; i < chronicle->count; i++) {
        if (matches(&chronicle->deeds[i], who, kind, whom)) {
            return chronicle->deeds[i];
        }
    }
    fail_msg("no deed %d by %s to %s", kind, who == NULL ? "anyone" : who,
             whom == NULL ? "anyone" : whom);
    return (Deed){0};
}
