#include "limiter.h"

#include <math.h>

static const float CEILING = 0.85F;   // 1.4 dB below full scale
static const float RECOVERY = 0.004F; // of gain each block: all the way back in about 0.4 s

static float allowed_gain(const Block *block) {
    float peak = CEILING;
    for (int32_t i = 0; i < BLOCK_FRAMES; i++) {
        const float left = fabsf(block->left[i]);
        const float right = fabsf(block->right[i]);
        peak = left > peak ? left : peak;
        peak = right > peak ? right : peak;
    }
    return CEILING / peak;
}

void limiter_pass(Limiter *limiter, const Block *next,
                  int16_t samples[BLOCK_FRAMES * MIXER_CHANNELS]) {
    // Both ends of the slide suit the waiting block, so every gain between them does.
    const float allowed = allowed_gain(next);
    const float start = 1.0F - limiter->reduction;
    const float end = fminf(fminf(start + RECOVERY, limiter->allowed), allowed);
    for (size_t i = 0; i < BLOCK_FRAMES; i++) {
        const float gain = (start + (end - start) * (float)i / (float)BLOCK_FRAMES) * INT16_MAX;
        samples[2 * i] = (int16_t)(limiter->waiting.left[i] * gain);
        samples[2 * i + 1] = (int16_t)(limiter->waiting.right[i] * gain);
    }
    *limiter = (Limiter){.waiting = *next, .allowed = allowed, .reduction = 1.0F - end};
}
