#include "status.h"

#include <stddef.h>

static int32_t strongest_slot(const Status statuses[MAX_STACKED], Ticks now) {
    int32_t strongest = NONE;
    for (int32_t i = 0; i < MAX_STACKED; i++) {
        if (statuses[i].until > now &&
            (strongest == NONE || statuses[i].strength > statuses[strongest].strength)) {
            strongest = i;
        }
    }
    return strongest;
}

int32_t status_strength(const Status statuses[MAX_STACKED], Ticks tick) {
    const int32_t slot = strongest_slot(statuses, tick);
    return slot == NONE ? 0 : statuses[slot].strength;
}

Status *status_strongest(Status statuses[MAX_STACKED], Ticks now) {
    const int32_t slot = strongest_slot(statuses, now);
    return slot == NONE ? NULL : &statuses[slot];
}

static bool outdoes(Status a, Status b) {
    return a.strength >= b.strength && a.until >= b.until;
}

void status_add(Status statuses[MAX_STACKED], Status added, Ticks now) {
    for (int32_t i = 0; i < MAX_STACKED; i++) {
        if (outdoes(statuses[i], added)) {
            return;
        }
    }
    // An empty place is the weakest. With none, the weakest status makes way for a stronger one.
    Status *weakest = &statuses[0];
    for (int32_t i = 0; i < MAX_STACKED; i++) {
        if (statuses[i].until <= now || outdoes(added, statuses[i])) {
            statuses[i] = (Status){0};
        }
        weakest = statuses[i].strength < weakest->strength ? &statuses[i] : weakest;
    }
    if (added.strength > weakest->strength) {
        *weakest = added;
    }
}

Ticks status_paced_until(const Unit *unit) {
    Ticks until = 0;
    for (int32_t i = 0; i < MAX_STACKED; i++) {
        until = max_i32(until, max_i32(unit->slows[i].until, unit->hastes[i].until));
    }
    return until;
}
