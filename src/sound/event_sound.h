// Which sound an event of the simulation makes, and where.
#ifndef SOUND_EVENT_SOUND_H
#define SOUND_EVENT_SOUND_H

#include "effects.h"

// The stroke's sound is NULL for an event that makes none.
SoundRequest event_sound(const SoundBank *bank, const Rules *rules, const SimState *state,
                         const Event *event, Side viewer);

#endif
