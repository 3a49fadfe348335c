// Makes one of a card's effects happen once, on a quiet field, and notes what came of it.
#ifndef TESTS_CONTENT_TRIAL_H
#define TESTS_CONTENT_TRIAL_H

#include "sim/scene.h"

enum {
    TRIAL_X = 13, // where the card lands
    TRIAL_Y = 19,
    MAX_NOTED = 512,
};

typedef enum {
    HOOK_CAST,
    HOOK_ATTACK,
    HOOK_SPECIAL,
    HOOK_DEPLOY,
    HOOK_TIMER,
    HOOK_DEATH,
    HOOK_ABILITY,
} Hook;

// There is one at a time, as with scenes.
typedef struct {
    Scene *scene;
    const char *card;
    Hook hook;
    UnitKind *kind; // with no other hook, and held still; NULL for HOOK_CAST
    Actor subject, victim;
    bool repeats; // otherwise the subject attacks only once

    int32_t count;
    Event events[MAX_NOTED];
    Ticks times[MAX_NOTED];
    Ticks status_ticks[STATUS_KIND_COUNT]; // on which anyone had it
    int32_t strengths[STATUS_KIND_COUNT];
} Trial;

// Outside HOOK_CAST the subject is one of the units that the card brings.
Trial *trial_open(const char *card, Hook hook);

// Puts the subject down, and a red prop this far to its right unless `victim` is NULL. A spell is
// only cast by trial_trigger.
void trial_place(Trial *trial, const char *victim, Distance gap);

// Does what the hook waits for, if it waits for anything: the cast, the death or the ability.
void trial_trigger(Trial *trial);

void trial_run(Trial *trial, Ticks ticks);

// The nth noted event of this kind, as an index; NONE if there is none.
int32_t trial_find(const Trial *trial, EventKind kind, int32_t nth);

// The same for the first, running on until it comes. Fails the test if it does not.
int32_t trial_await(Trial *trial, EventKind kind);

// To any world position. The unit has deployed by then.
void trial_move(const Trial *trial, Actor actor, Vec world);

Unit *trial_unit(const Trial *trial, Actor actor);

#endif
