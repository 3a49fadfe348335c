// The voices of sound effects, shared out so that a swarm does not drown the rest.
#ifndef SOUND_EFFECTS_H
#define SOUND_EFFECTS_H

#include "voice.h"

enum {
    MAX_EFFECT_VOICES = 20,
};

// When voices run out, a sound may take the place of one that matters no more than it does.
typedef enum {
    RANK_FIGHT, // blows and deaths
    RANK_BLAST,
    RANK_PLAY,
    RANK_NEWS, // towers, the clock and the interface
} Rank;

typedef struct {
    Stroke stroke;
    Rank rank;
} SoundRequest;

typedef struct {
    Voice voices[MAX_EFFECT_VOICES];
    Rank ranks[MAX_EFFECT_VOICES];
    uint32_t started;
} Effects;

void effects_start(Effects *effects, SoundRequest request);
void effects_render(Effects *effects, Block *block);

#endif
