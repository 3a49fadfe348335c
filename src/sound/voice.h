// One sound being played: its layers' oscillators, filters and envelopes.
#ifndef SOUND_VOICE_H
#define SOUND_VOICE_H

#include "content/sounds.h"
#include "sound/mixer.h"

enum {
    BLOCK_FRAMES = 64, // pitch, level and filters change once a block, 1.5 ms
};

typedef struct {
    float left[BLOCK_FRAMES];
    float right[BLOCK_FRAMES];
} Block;

// How a sound is played this time.
typedef struct {
    const Sound *sound;
    float pitch; // a factor on every frequency
    float level;
    float pan;  // -1 is left and 1 is right
    float held; // seconds at full level before each layer fades: the length of a note
} Stroke;

typedef struct {
    float phase;
    float overtone_phase;
    float low, band; // the filter's memory
    float level;     // where the last block left it
} Oscillator;

typedef struct {
    Stroke stroke; // its sound is NULL while the voice is free
    int32_t blocks;
    float left, right;
    uint32_t noise;
    Oscillator oscillators[MAX_SOUND_LAYERS];
} Voice;

void voice_start(Voice *voice, Stroke stroke, uint32_t seed);

// Adds the next block to `block`, and frees the voice once every layer has died away.
void voice_render(Voice *voice, Block *block);

static inline float voice_age(const Voice *voice) {
    return (float)voice->blocks * (float)BLOCK_FRAMES / (float)MIXER_RATE;
}

// The factor on a frequency that raises it by this many semitones.
float semitone_factor(int32_t semitones);

#endif
