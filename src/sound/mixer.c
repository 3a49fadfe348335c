#include "sound/mixer.h"

#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

#include "event_sound.h"
#include "limiter.h"
#include "music.h"

enum {
    QUEUE_SIZE = 128,      // a power of two, so that the counters may wrap
    MAX_STEP_REQUESTS = 24 // different sounds from one step
};

static const float EFFECTS_LEVEL = 0.55F;
static const float MUSIC_LEVEL = 0.3F;

static const char *const CUE_IDS[CUE_KIND_COUNT] = {
    [CUE_MOVE] = "cue.move",       [CUE_CONFIRM] = "cue.confirm", [CUE_BACK] = "cue.back",
    [CUE_REFUSE] = "cue.refuse",   [CUE_NOTICE] = "cue.notice",   [CUE_SELECT] = "cue.select",
    [CUE_PLACE] = "cue.place",     [CUE_QUEUE] = "cue.queue",     [CUE_FULL] = "cue.full",
    [CUE_COUNTDOWN] = "cue.count", [CUE_START] = "cue.start",     [CUE_EMOTE] = "cue.emote",
    [CUE_MARK] = "cue.mark",       [CUE_VICTORY] = "cue.victory", [CUE_DEFEAT] = "cue.defeat",
    [CUE_DRAW] = "cue.draw",       [CUE_MARCH] = "cue.march",     [CUE_PASSAGE] = "cue.passage",
    [CUE_PRIZE] = "cue.prize",     [CUE_CAMP] = "cue.camp",       [CUE_TRADER] = "cue.trader",
    [CUE_CARD] = "cue.card",       [CUE_UPGRADE] = "cue.upgrade", [CUE_RELIC] = "cue.relic",
    [CUE_REPAIR] = "cue.repair",   [CUE_COINS] = "cue.coins",
};

static const char *const MUSIC_IDS[] = {
    [MUSIC_NONE] = "",
    [MUSIC_MENU] = "menu",
    [MUSIC_BATTLE] = "battle",
    [MUSIC_OVERTIME] = "overtime",
};

struct Mixer {
    const SoundBank *bank;
    Music music;
    atomic_bool
        busy; // with rendering or with a change of bank. The audio thread never waits for it

    // From the game's thread to the audio thread.
    SoundRequest queue[QUEUE_SIZE];
    atomic_uint written, read;
    atomic_int effects_volume, music_volume;
    _Atomic(const MusicPiece *) piece;

    // The audio thread's own.
    Effects effects;
    MusicPlayer player;
    Limiter limiter;
    int16_t samples[BLOCK_FRAMES * MIXER_CHANNELS];
    size_t frames_left; // at the end of `samples`
};

Mixer *mixer_create(const SoundBank *bank) {
    Mixer *mixer = calloc(1, sizeof *mixer);
    if (mixer != NULL) {
        mixer->bank = bank;
        mixer->limiter.allowed = 1.0F;
        mixer_set_volumes(mixer, WHOLE, WHOLE);
    }
    return mixer;
}

void mixer_destroy(Mixer *mixer) {
    free(mixer);
}

void mixer_use_bank(Mixer *mixer, const SoundBank *bank) {
    if (mixer == NULL || bank == mixer->bank) {
        return;
    }
    while (atomic_exchange(&mixer->busy, true)) {
    }
    mixer->bank = bank;
    mixer->effects = (Effects){0};
    mixer->player.piece = NULL;
    atomic_store(&mixer->read, atomic_load(&mixer->written));
    mixer_play_music(mixer, mixer->music);
    atomic_store(&mixer->busy, false);
}

void mixer_set_volumes(Mixer *mixer, Percent effects, Percent music) {
    if (mixer != NULL) {
        atomic_store(&mixer->effects_volume, clamp_i32(effects, 0, WHOLE));
        atomic_store(&mixer->music_volume, clamp_i32(music, 0, WHOLE));
    }
}

void mixer_play_music(Mixer *mixer, Music music) {
    if (mixer != NULL) {
        mixer->music = music;
        atomic_store(&mixer->piece, sounds_find_piece(mixer->bank, MUSIC_IDS[music]));
    }
}

Music music_for_state(const SimState *state) {
    static const Music BY_PHASE[] = {
        [PHASE_DRAFT] = MUSIC_MENU,
        [PHASE_REGULAR] = MUSIC_BATTLE,
        [PHASE_OVERTIME] = MUSIC_OVERTIME,
        [PHASE_OVER] = MUSIC_NONE,
    };
    return BY_PHASE[state->phase];
}

static bool queue_is_full(const Mixer *mixer) {
    return atomic_load(&mixer->written) - atomic_load(&mixer->read) == QUEUE_SIZE;
}

static void enqueue(Mixer *mixer, SoundRequest request) {
    if (request.stroke.sound != NULL && !queue_is_full(mixer)) {
        mixer->queue[atomic_load(&mixer->written) % QUEUE_SIZE] = request;
        atomic_fetch_add(&mixer->written, 1U);
    }
}

void mixer_play_cue(Mixer *mixer, Cue cue) {
    if (mixer != NULL) {
        const Sound *sound = sounds_find(mixer->bank, CUE_IDS[cue]);
        enqueue(mixer, (SoundRequest){{.sound = sound, .pitch = 1.0F, .level = 1.0F}, RANK_NEWS});
    }
}

// Keeps one of each sound, and when the list is full the most important.
static int32_t gather(SoundRequest list[MAX_STEP_REQUESTS], int32_t count, SoundRequest request) {
    int32_t least = 0;
    for (int32_t i = 0; i < count; i++) {
        if (list[i].stroke.sound == request.stroke.sound) {
            return count;
        }
        least = list[i].rank < list[least].rank ? i : least;
    }
    if (count < MAX_STEP_REQUESTS) {
        list[count++] = request;
    } else if (list[least].rank < request.rank) {
        list[least] = request;
    }
    return count;
}

void mixer_play_events(Mixer *mixer, const Rules *rules, const SimState *state,
                       const EventList *events, Side viewer) {
    if (mixer == NULL || queue_is_full(mixer)) {
        return;
    }
    SoundRequest list[MAX_STEP_REQUESTS];
    int32_t count = 0;
    for (int32_t i = 0; i < events->count; i++) {
        const SoundRequest request =
            event_sound(mixer->bank, rules, state, &events->items[i], viewer);
        if (request.stroke.sound != NULL) {
            count = gather(list, count, request);
        }
    }
    for (int32_t i = 0; i < count; i++) {
        enqueue(mixer, list[i]);
    }
}

// The ear hears the square of a slider's position as an even rise.
static float loudness(Percent volume) {
    return (float)(volume * volume) / (WHOLE * WHOLE);
}

static void render_block(Mixer *mixer) {
    const Percent effects_volume = atomic_load(&mixer->effects_volume);
    const Percent music_volume = atomic_load(&mixer->music_volume);
    while (atomic_load(&mixer->read) != atomic_load(&mixer->written)) {
        if (effects_volume > 0) {
            effects_start(&mixer->effects, mixer->queue[atomic_load(&mixer->read) % QUEUE_SIZE]);
        }
        atomic_fetch_add(&mixer->read, 1U);
    }
    Block mix = {0};
    Block music;
    effects_render(&mixer->effects, &mix);
    music_render(&mixer->player, mixer->bank, music_volume > 0 ? atomic_load(&mixer->piece) : NULL,
                 &music);
    const float effects_level = EFFECTS_LEVEL * loudness(effects_volume);
    const float music_level = MUSIC_LEVEL * loudness(music_volume);
    for (int32_t i = 0; i < BLOCK_FRAMES; i++) {
        mix.left[i] = mix.left[i] * effects_level + music.left[i] * music_level;
        mix.right[i] = mix.right[i] * effects_level + music.right[i] * music_level;
    }
    limiter_pass(&mixer->limiter, &mix, mixer->samples);
    mixer->frames_left = BLOCK_FRAMES;
}

void mixer_render(Mixer *mixer, int16_t *samples, size_t frame_count) {
    if (atomic_exchange(&mixer->busy, true)) {
        memset(samples, 0, frame_count * MIXER_CHANNELS * sizeof *samples);
        return;
    }
    while (frame_count > 0) {
        if (mixer->frames_left == 0) {
            render_block(mixer);
        }
        const size_t frames = min_size(frame_count, mixer->frames_left);
        const int16_t *ready =
            &mixer->samples[(BLOCK_FRAMES - mixer->frames_left) * MIXER_CHANNELS];
        memcpy(samples, ready, frames * MIXER_CHANNELS * sizeof *samples);
        samples += frames * MIXER_CHANNELS;
        frame_count -= frames;
        mixer->frames_left -= frames;
    }
    atomic_store(&mixer->busy, false);
}
