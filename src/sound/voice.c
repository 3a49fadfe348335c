#include "voice.h"

#include <math.h>

static const float PI = 3.14159265F;
static const float HIGHEST_STEP = 0.4F; // of a cycle each frame, safely below half the rate
static const float BELL_RATIO = 2.76F;  // of a struck bar's second mode to its first
static const float WOBBLE_DEPTH = 0.06F;

// A layer's settings for the length of one block.
typedef struct {
    float level;
    float step;   // cycles a frame
    float cutoff; // the same, or 0 for no filter
    float fade;   // 1 falling to 0
} LayerSettings;

float semitone_factor(int32_t semitones) {
    return exp2f((float)semitones / 12.0F);
}

static float seconds(int32_t milliseconds) {
    return (float)milliseconds / 1000.0F;
}

// Two parabolas, corrected to within 0.1% of a sine. `phase` is 0 to 1.
static float sine(float phase) {
    const float x = 1.0F - 2.0F * phase;
    const float rough = 4.0F * x * (1.0F - fabsf(x));
    return rough * (0.775F + 0.225F * fabsf(rough));
}

static float wrap(float phase) {
    return phase - (float)(int32_t)phase;
}

// A falling edge rounded over two frames, which keeps high notes from aliasing.
static float saw(float phase, float step) {
    float value = 2.0F * phase - 1.0F;
    if (phase < step) {
        const float x = phase / step;
        value -= x + x - x * x - 1.0F;
    } else if (phase > 1.0F - step) {
        const float x = (phase - 1.0F) / step;
        value -= x * x + x + x + 1.0F;
    }
    return value;
}

static float glide_at(Glide glide, float progress) {
    if (glide.from == glide.to) {
        return (float)glide.from / (float)HERTZ;
    }
    return (float)glide.from / (float)HERTZ * powf((float)glide.to / (float)glide.from, progress);
}

static float layer_end(const SoundLayer *layer, float held) {
    return seconds(layer->delay_ms + (layer->count - 1) * layer->every_ms + layer->attack_ms +
                   layer->time_ms) +
           held;
}

static LayerSettings layer_at(const SoundLayer *layer, const Stroke *stroke, float age) {
    float time = age - seconds(layer->delay_ms);
    int32_t repeat = 0;
    if (layer->count > 1) {
        repeat = clamp_i32((int32_t)(time / seconds(layer->every_ms)), 0, layer->count - 1);
        time -= (float)repeat * seconds(layer->every_ms);
    }
    const float attack = seconds(layer->attack_ms);
    const float length = attack + stroke->held + seconds(layer->time_ms);
    const float progress = fminf(fmaxf(time / length, 0.0F), 1.0F);
    const float fade = fminf(fmaxf((length - time) / seconds(layer->time_ms), 0.0F), 1.0F);
    const float rise = time < 0.0F ? 0.0F : time < attack ? time / attack : 1.0F;

    float pitch = stroke->pitch;
    if (repeat > 0) {
        pitch *= semitone_factor(repeat * layer->climb);
    }
    if (layer->wobble > 0) {
        pitch *= 1.0F + WOBBLE_DEPTH * sine(wrap(age * (float)layer->wobble / (float)HERTZ));
    }
    const float cutoff = glide_at(layer->filter, progress) * stroke->pitch;
    return (LayerSettings){
        .level = rise * fade * fade * fade * (float)layer->level / (float)WHOLE,
        .step = fminf(glide_at(layer->pitch, progress) * pitch / (float)MIXER_RATE, HIGHEST_STEP),
        .cutoff = fminf(cutoff / (float)MIXER_RATE, HIGHEST_STEP),
        .fade = fade,
    };
}

// A two-pole state-variable filter in its trapezoidal form, which is stable at any cutoff.
static void filter(Oscillator *memory, float cutoff, bool band_pass, float wave[BLOCK_FRAMES]) {
    const float damping = band_pass ? 0.9F : 1.3F;
    const float gain = tanf(PI * cutoff);
    const float scale = 1.0F / (1.0F + gain * (gain + damping));
    float low = memory->low;
    float band = memory->band;
    for (int32_t i = 0; i < BLOCK_FRAMES; i++) {
        const float middle = scale * (band + gain * (wave[i] - low));
        const float bottom = low + gain * middle;
        band = 2.0F * middle - band;
        low = 2.0F * bottom - low;
        wave[i] = band_pass ? middle : bottom;
    }
    memory->low = low;
    memory->band = band;
}

static void make_noise(Voice *voice, Oscillator *memory, float step, float wave[BLOCK_FRAMES]) {
    // A low band is narrow and so holds less of the noise's energy.
    const float boost = fminf(0.45F / sqrtf(step), 12.0F);
    uint32_t noise = voice->noise;
    for (int32_t i = 0; i < BLOCK_FRAMES; i++) {
        noise = noise * 1664525U + 1013904223U;
        wave[i] = boost * ((float)(noise >> 16U) / 32768.0F - 1.0F);
    }
    voice->noise = noise;
    filter(memory, step, true, wave);
}

static float tone(Wave shape, float phase, float overtone_phase, const LayerSettings *now) {
    switch (shape) {
    case WAVE_TRIANGLE:
        return 4.0F * fabsf(wrap(phase + 0.75F) - 0.5F) - 1.0F;
    case WAVE_SAW:
        return saw(phase, now->step);
    case WAVE_SQUARE:
        return 0.7F * (saw(phase, now->step) - saw(wrap(phase + 0.5F), now->step));
    case WAVE_BELL:
        return sine(wrap(1.0F + phase + 0.3F * now->fade * sine(overtone_phase)));
    case WAVE_SINE:
    case WAVE_NOISE: // never a tone
        break;
    }
    return sine(phase);
}

static void make_tone(Wave shape, Oscillator *memory, const LayerSettings *now,
                      float wave[BLOCK_FRAMES]) {
    float phase = memory->phase;
    float overtone_phase = memory->overtone_phase;
    for (int32_t i = 0; i < BLOCK_FRAMES; i++) {
        wave[i] = tone(shape, phase, overtone_phase, now);
        phase += now->step;
        phase -= phase >= 1.0F ? 1.0F : 0.0F;
        if (shape == WAVE_BELL) {
            overtone_phase = wrap(overtone_phase + BELL_RATIO * now->step);
        }
    }
    memory->phase = phase;
    memory->overtone_phase = overtone_phase;
    if (now->cutoff > 0.0F) {
        filter(memory, now->cutoff, false, wave);
    }
}

static void add_layer(Voice *voice, int32_t index, float sum[BLOCK_FRAMES]) {
    const SoundLayer *layer = &voice->stroke.sound->layers[index];
    Oscillator *memory = &voice->oscillators[index];
    const LayerSettings now = layer_at(layer, &voice->stroke, voice_age(voice));
    if (now.level <= 0.0F && memory->level <= 0.0F) {
        return;
    }
    float wave[BLOCK_FRAMES];
    if (layer->wave == WAVE_NOISE) {
        make_noise(voice, memory, now.step, wave);
    } else {
        make_tone(layer->wave, memory, &now, wave);
    }
    // Sliding to the new level keeps every start and repeat free of clicks.
    const float start = memory->level;
    const float slope = (now.level - start) / (float)BLOCK_FRAMES;
    for (int32_t i = 0; i < BLOCK_FRAMES; i++) {
        sum[i] += wave[i] * (start + slope * (float)i);
    }
    memory->level = now.level;
}

void voice_start(Voice *voice, Stroke stroke, uint32_t seed) {
    const float level = stroke.level * (float)stroke.sound->level / (float)WHOLE;
    const float angle = (stroke.pan + 1.0F) * PI / 4.0F;
    stroke.pitch *= (float)stroke.sound->pitch / (float)WHOLE;
    *voice = (Voice){
        .stroke = stroke,
        .left = level * cosf(angle),
        .right = level * sinf(angle),
        .noise = seed,
    };
}

void voice_render(Voice *voice, Block *block) {
    const Sound *sound = voice->stroke.sound;
    float sum[BLOCK_FRAMES] = {0};
    bool sounding = false;
    voice->blocks++;
    for (int32_t i = 0; i < sound->layer_count; i++) {
        add_layer(voice, i, sum);
        sounding = sounding || voice_age(voice) < layer_end(&sound->layers[i], voice->stroke.held);
    }
    const float left = voice->left;
    const float right = voice->right;
    for (int32_t i = 0; i < BLOCK_FRAMES; i++) {
        block->left[i] += sum[i] * left;
        block->right[i] += sum[i] * right;
    }
    if (!sounding) {
        voice->stroke.sound = NULL;
    }
}
