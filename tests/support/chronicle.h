// Who did what to whom in a match, by name, for testing what a text says will happen.
//
// A unit goes by its kind's id, but a tower is "left", "right" or "king" for blue and "red tower"
// for red. Damage is done by a card's id, or by "tower".
#ifndef TESTS_SUPPORT_CHRONICLE_H
#define TESTS_SUPPORT_CHRONICLE_H

#include "sim/sim.h"

enum {
    MAX_DEEDS = 4096,
    MAX_CHRONICLED = 256, // units a side
};

typedef enum {
    DEED_ATTACKS,
    DEED_SPECIAL, // attacks with its special
    DEED_HURTS,
    DEED_KILLS,
} DeedKind;

typedef struct {
    DeedKind kind;
    Ticks tick;
    const char *who, *whom; // owned by the rules
    int32_t amount;         // of a hurt
    Vec at;                 // of whom, in the world
} Deed;

typedef struct {
    int32_t count;
    Deed deeds[MAX_DEEDS];
    const char *names[SIDE_COUNT][MAX_CHRONICLED];
    const char *last_hurt_by[SIDE_COUNT][MAX_CHRONICLED];
} Chronicle;

void chronicle_start(Chronicle *chronicle, const Rules *rules, const SimState *state);

// Call after each step.
void chronicle_add(Chronicle *chronicle, const Rules *rules, const SimState *state,
                   const EventList *events);

// In both, NULL stands for anyone.
int32_t chronicle_count(const Chronicle *chronicle, const char *who, DeedKind kind,
                        const char *whom);

// Fails the test if there is none.
Deed chronicle_first(const Chronicle *chronicle, const char *who, DeedKind kind, const char *whom);

#endif
