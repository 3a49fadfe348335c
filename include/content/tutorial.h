// The tutorial's progress through its lessons, worked out from the match alone.
#ifndef CONTENT_TUTORIAL_H
#define CONTENT_TUTORIAL_H

#include "content/campaign.h"

// Starts as {0}, with a match from venue_setup(tutorial->venue, &tutorial->deck).
typedef struct {
    int32_t lesson;
    Ticks began;
    int32_t plays, crowns; // the player's, when it began
} TutorialRun;

// NULL once all are done.
const Lesson *tutorial_lesson(const Tutorial *tutorial, const TutorialRun *run);

// Call before the first tick and after each. Moves on from a lesson that is done, and adds red's
// commands for the next tick.
void tutorial_tick(const Tutorial *tutorial, TutorialRun *run, const Rules *rules,
                   const SimState *state, CommandList *commands);

// The player pressed Next. Call tutorial_tick afterwards.
void tutorial_next(TutorialRun *run, const SimState *state);

// True while the clock should wait for the player.
bool tutorial_holds(const Tutorial *tutorial, const TutorialRun *run, const Rules *rules,
                    const SimState *state);

// A short reason why the lesson does not want this play, or NULL.
const char *tutorial_veto(const Lesson *lesson, const SimState *state, const Command *play);

#endif
