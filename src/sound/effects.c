#include "effects.h"

#include <math.h>

#include "base/hash.h"

enum {
    MAX_COPIES = 3, // of one sound of the fight at a time
};

static const float SHORTEST_GAP = 0.06F; // seconds between copies; closer ones blur into a buzz

// A free voice, or else the oldest of the least important; NONE if all matter more.
static int32_t choose_voice(const Effects *effects, Rank rank) {
    int32_t best = 0;
    for (int32_t i = 0; i < MAX_EFFECT_VOICES; i++) {
        if (effects->voices[i].stroke.sound == NULL) {
            return i;
        }
        const bool older = effects->voices[i].blocks > effects->voices[best].blocks;
        if (effects->ranks[i] < effects->ranks[best] ||
            (effects->ranks[i] == effects->ranks[best] && older)) {
            best = i;
        }
    }
    return effects->ranks[best] <= rank ? best : NONE;
}

// The share of its level that a sound of the fight keeps amid those playing, so that many together
// are little louder than a few. 0 leaves it out.
static float crowding(const Effects *effects, const Sound *sound) {
    int32_t copies = 0;
    int32_t others = 0;
    for (int32_t i = 0; i < MAX_EFFECT_VOICES; i++) {
        const Voice *voice = &effects->voices[i];
        if (voice->stroke.sound == sound && voice_age(voice) < SHORTEST_GAP) {
            return 0.0F;
        }
        copies += voice->stroke.sound == sound;
        others += voice->stroke.sound != NULL && effects->ranks[i] <= RANK_BLAST;
    }
    return copies < MAX_COPIES ? 1.0F / sqrtf(1.0F + (float)copies + 0.3F * (float)others) : 0.0F;
}

void effects_start(Effects *effects, SoundRequest request) {
    const uint32_t seed = (uint32_t)hash_mix(HASH_START, effects->started++);
    if (request.rank <= RANK_BLAST) {
        request.stroke.level *= crowding(effects, request.stroke.sound);
        // No two blows are quite alike, or a long fight would sound like a machine.
        request.stroke.pitch *= 0.96F + (float)(seed % 81U) / 1000.0F;
    }
    const int32_t index = choose_voice(effects, request.rank);
    if (index != NONE && request.stroke.level > 0.0F) {
        voice_start(&effects->voices[index], request.stroke, seed);
        effects->ranks[index] = request.rank;
    }
}

void effects_render(Effects *effects, Block *block) {
    for (int32_t i = 0; i < MAX_EFFECT_VOICES; i++) {
        if (effects->voices[i].stroke.sound != NULL) {
            voice_render(&effects->voices[i], block);
        }
    }
}
