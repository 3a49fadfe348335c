#include "status.h"

#include <stddef.h>

// What happens when a unit is given a status that it has already.
typedef enum {
    LONGEST_LASTS,
    NEWEST_LASTS,
    STRONGEST_APPLIES,
} Overlap;

static const struct {
    const char *name;
    Overlap overlap;
    bool changes_pace;
} types[STATUS_KIND_COUNT] = {
    [STATUS_STUNNED] = {"stunned", LONGEST_LASTS, false},
    [STATUS_FROZEN] = {"frozen", LONGEST_LASTS, false},
    [STATUS_CLOAKED] = {"cloaked", LONGEST_LASTS, false},
    [STATUS_TAUNTED] = {"taunted", NEWEST_LASTS, false},
    [STATUS_FRENZIED] = {"frenzied", STRONGEST_APPLIES, true},
    [STATUS_SLOWED] = {"slowed", STRONGEST_APPLIES, true},
    [STATUS_HASTED] = {"hasted", STRONGEST_APPLIES, true},
    [STATUS_SHIELDED] = {"shielded", STRONGEST_APPLIES, false},
};

const char *status_name(StatusKind kind) {
    return types[kind].name;
}

static int32_t depth_of(StatusKind kind) {
    return (int32_t)kind < FIRST_STACKED ? 1 : MAX_STACKED;
}

static int32_t strongest_slot(const Unit *unit, StatusKind kind, Ticks now) {
    const Status *statuses = unit->statuses;
    int32_t strongest = NONE;
    for (int32_t i = STATUS_SLOT(kind); i < STATUS_SLOT(kind) + depth_of(kind); i++) {
        if (statuses[i].until > now &&
            (strongest == NONE || statuses[i].strength > statuses[strongest].strength)) {
            strongest = i;
        }
    }
    return strongest;
}

int32_t unit_status_strength(const Unit *unit, StatusKind kind, Ticks tick) {
    const int32_t slot = strongest_slot(unit, kind, tick);
    return slot == NONE ? 0 : unit->statuses[slot].strength;
}

Status *status_strongest(Unit *unit, StatusKind kind, Ticks now) {
    const int32_t slot = strongest_slot(unit, kind, now);
    return slot == NONE ? NULL : &unit->statuses[slot];
}

Ticks unit_status_until(const Unit *unit, StatusKind kind) {
    Ticks until = 0;
    for (int32_t i = 0; i < depth_of(kind); i++) {
        until = max_i32(until, unit->statuses[STATUS_SLOT(kind) + i].until);
    }
    return until;
}

bool unit_has_status(const Unit *unit, StatusKind kind, Ticks tick) {
    return kind == STATUS_CLOAKED ? unit->cover == COVER_CLOAKED
                                  : tick < unit_status_until(unit, kind);
}

static bool outdoes(Status a, Status b) {
    return a.strength >= b.strength && a.until >= b.until;
}

static void stack(Status *statuses, int32_t depth, Status added, Ticks now) {
    for (int32_t i = 0; i < depth; i++) {
        if (outdoes(statuses[i], added)) {
            return;
        }
    }
    // An empty place is the weakest. With none, the weakest status makes way for a stronger one.
    Status *weakest = &statuses[0];
    for (int32_t i = 0; i < depth; i++) {
        if (statuses[i].until <= now || outdoes(added, statuses[i])) {
            statuses[i] = (Status){0};
        }
        weakest = statuses[i].strength < weakest->strength ? &statuses[i] : weakest;
    }
    if (added.strength > weakest->strength) {
        *weakest = added;
    }
}

static void note_end(Unit *unit, StatusKind kind, Ticks until) {
    if (types[kind].changes_pace) {
        unit->derived.paced_until = max_i32(unit->derived.paced_until, until);
    }
    if (kind != STATUS_SHIELDED) {
        unit->derived.affected_until = max_i32(unit->derived.affected_until, until);
    }
}

void status_add(Unit *unit, StatusKind kind, Status added, Ticks now) {
    Status *first = &unit->statuses[STATUS_SLOT(kind)];
    switch (types[kind].overlap) {
    case LONGEST_LASTS:
        first->until = max_i32(first->until, added.until);
        break;
    case NEWEST_LASTS:
        *first = added;
        break;
    case STRONGEST_APPLIES:
        stack(first, depth_of(kind), added, now);
        break;
    }
    note_end(unit, kind, added.until);
}

void status_derive(Unit *unit) {
    unit->derived.paced_until = 0;
    unit->derived.affected_until = 0;
    for (StatusKind kind = STATUS_STUNNED; kind <= STATUS_SHIELDED; kind++) {
        note_end(unit, kind, unit_status_until(unit, kind));
    }
}
