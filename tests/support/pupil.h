// Plays a tutorial without a screen, as a pupil who does as told.
#ifndef TESTS_SUPPORT_PUPIL_H
#define TESTS_SUPPORT_PUPIL_H

#include "content/tutorial.h"
#include "support/chronicle.h"

// Which of a lesson's marked cells the pupil takes.
typedef enum {
    PUPIL_CENTRE,
    PUPIL_TOP_LEFT,
    PUPIL_TOP_RIGHT,
    PUPIL_BOTTOM_LEFT,
    PUPIL_BOTTOM_RIGHT,
} PupilAim;

typedef struct {
    SimState state; // at the end
    Chronicle chronicle;
    int32_t elixir[MAX_LESSONS]; // the pupil's, as each lesson began
} Schooling;

// Left alone, the pupil sends whatever they hold up the lane that was marked last. Fails the test
// unless every lesson is followed, nothing is refused, and the pupil loses no tower.
void pupil_follow(const Tutorial *tutorial, const Rules *rules, PupilAim aim, Schooling *schooling);

#endif
