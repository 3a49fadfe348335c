// Turns the mix down just before a peak, so that no sample clips. It delays the sound by one block.
#ifndef SOUND_LIMITER_H
#define SOUND_LIMITER_H

#include "voice.h"

typedef struct {
    Block waiting;
    float allowed;   // the most gain that `waiting` can take
    float reduction; // 1 less the gain
} Limiter;

// Takes in `next` and writes the block before it.
void limiter_pass(Limiter *limiter, const Block *next,
                  int16_t samples[BLOCK_FRAMES * MIXER_CHANNELS]);

#endif
