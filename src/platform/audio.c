// SDL never reopens a lost device, and its list of devices dies with the sound server. So a thread
// of ours watches the device, and starts SDL's audio afresh until there is one again.
#include "platform/audio.h"

#include <SDL.h>
#include <stdlib.h>
#include <string.h>

#include "base/fixed.h"
#include "pulse.h"

enum {
    CHANNELS = 2,
    BUFFER_FRAMES = 1024,
    WATCH_MS = 200, // also the first wait between tries, which doubles
    LONGEST_WAIT_MS = 2000,
    SAME_DRIVER_TRIES = 8, // about ten seconds
    STALE_SECONDS = 3,
};

struct Audio {
    int32_t sample_rate;
    AudioFill *fill;
    void *context;
    SDL_Thread *thread;
    SDL_sem *changed; // one of the next two
    SDL_atomic_t paused;
    SDL_atomic_t closing;

    // The thread's own.
    SDL_AudioDeviceID device; // or 0
    char driver[32];          // of the last device
    int32_t failures;         // since then, up to SAME_DRIVER_TRIES
};

static void SDLCALL fill_buffer(void *context, Uint8 *bytes, int size) {
    const Audio *audio = context;
    audio->fill(audio->context, (int16_t *)(void *)bytes, size / (int)(CHANNELS * sizeof(int16_t)));
}

static bool is_worth_opening(const Audio *audio) {
    // While a sound server restarts SDL falls back on the bare card, which the server needs free.
    const bool other_driver =
        audio->driver[0] != '\0' && strcmp(audio->driver, SDL_GetCurrentAudioDriver()) != 0;
    if (other_driver && audio->failures < SAME_DRIVER_TRIES) {
        return false;
    }
    // A default device may be unlisted, but ALSA fills the terminal each time that there is none.
    return audio->failures == 0 || SDL_GetNumAudioDevices(0) != 0;
}

static bool open_device(Audio *audio) {
    if (pulse_lacks_output() || SDL_InitSubSystem(SDL_INIT_AUDIO) != 0) {
        return false;
    }
    const SDL_AudioSpec wanted = {.freq = audio->sample_rate,
                                  .format = AUDIO_S16SYS,
                                  .channels = CHANNELS,
                                  .samples = BUFFER_FRAMES,
                                  .callback = fill_buffer,
                                  .userdata = audio};
    audio->device = is_worth_opening(audio) ? SDL_OpenAudioDevice(NULL, 0, &wanted, NULL, 0) : 0;
    if (audio->device == 0) {
        SDL_QuitSubSystem(SDL_INIT_AUDIO);
        return false;
    }
    SDL_strlcpy(audio->driver, SDL_GetCurrentAudioDriver(), sizeof audio->driver);
    return true;
}

static void close_device(Audio *audio) {
    SDL_CloseAudioDevice(audio->device);
    SDL_QuitSubSystem(SDL_INIT_AUDIO);
    audio->device = 0;
}

// What was asked for during the silence would otherwise all sound at once.
static void skip_stale_sounds(const Audio *audio) {
    int16_t unheard[BUFFER_FRAMES * CHANNELS];
    for (int32_t frame = 0; frame < STALE_SECONDS * audio->sample_rate; frame += BUFFER_FRAMES) {
        audio->fill(audio->context, unheard, BUFFER_FRAMES);
    }
}

static void play_until_lost(Audio *audio) {
    int32_t most_listed = 0;
    while (SDL_AtomicGet(&audio->closing) == 0) {
        // Under sdl2-compat a lost device seems to play on, and only the list gets shorter.
        const int32_t listed = max_i32(SDL_GetNumAudioDevices(0), 0);
        if (listed < most_listed || SDL_GetAudioDeviceStatus(audio->device) == SDL_AUDIO_STOPPED) {
            return;
        }
        most_listed = listed;
        SDL_PauseAudioDevice(audio->device, SDL_AtomicGet(&audio->paused));
        SDL_SemWaitTimeout(audio->changed, WATCH_MS);
    }
}

static int SDLCALL keep_playing(void *context) {
    Audio *audio = context;
    while (SDL_AtomicGet(&audio->closing) == 0) {
        if (open_device(audio)) {
            if (audio->failures > 0) {
                skip_stale_sounds(audio);
            }
            audio->failures = 0;
            play_until_lost(audio);
            close_device(audio);
        } else {
            audio->failures = min_i32(audio->failures + 1, SAME_DRIVER_TRIES);
        }
        if (SDL_AtomicGet(&audio->closing) == 0) {
            const uint32_t wait_ms = (uint32_t)WATCH_MS << (uint32_t)audio->failures;
            SDL_SemWaitTimeout(audio->changed, SDL_min(wait_ms, LONGEST_WAIT_MS));
        }
    }
    return 0;
}

Audio *audio_open(int32_t sample_rate, AudioFill *fill, void *context) {
    Audio *audio = malloc(sizeof *audio);
    if (audio == NULL) {
        return NULL;
    }
    *audio = (Audio){.sample_rate = sample_rate,
                     .fill = fill,
                     .context = context,
                     .changed = SDL_CreateSemaphore(0)};
    if (audio->changed != NULL) {
        audio->thread = SDL_CreateThread(keep_playing, "audio watch", audio);
    }
    if (audio->thread == NULL) {
        SDL_DestroySemaphore(audio->changed);
        free(audio);
        return NULL;
    }
    return audio;
}

void audio_close(Audio *audio) {
    if (audio != NULL) {
        SDL_AtomicSet(&audio->closing, 1);
        SDL_SemPost(audio->changed);
        SDL_WaitThread(audio->thread, NULL);
        SDL_DestroySemaphore(audio->changed);
        free(audio);
    }
}

void audio_pause(Audio *audio, bool paused) {
    if (audio != NULL && SDL_AtomicSet(&audio->paused, paused ? 1 : 0) != (paused ? 1 : 0)) {
        SDL_SemPost(audio->changed);
    }
}
