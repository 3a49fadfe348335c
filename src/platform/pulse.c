#include "pulse.h"

#include <SDL.h>

#ifdef SDL_AUDIO_DRIVER_PULSEAUDIO

#include <string.h>

// PulseAudio's own values and layout. Its library is loaded only if the desktop has it, as by SDL.
enum {
    STREAM_PLAYBACK = 1,
    SAMPLE_S16LE = 3,
    ERROR_NO_ENTITY = 5,
};

typedef struct {
    int format;
    uint32_t rate;
    uint8_t channels;
} SampleSpec;

typedef void *SimpleNew(const char *server, const char *name, int direction, const char *device,
                        const char *stream_name, const SampleSpec *spec, const void *channel_map,
                        const void *buffering, int *error);
typedef void SimpleFree(void *stream);

static int try_a_stream(void *library) {
    void *new_symbol = SDL_LoadFunction(library, "pa_simple_new");
    void *free_symbol = SDL_LoadFunction(library, "pa_simple_free");
    if (new_symbol == NULL || free_symbol == NULL) {
        return 0;
    }
    SimpleNew *simple_new = NULL;
    SimpleFree *simple_free = NULL;
    memcpy(&simple_new, &new_symbol, sizeof simple_new);
    memcpy(&simple_free, &free_symbol, sizeof simple_free);
    const SampleSpec spec = {SAMPLE_S16LE, 44100, 2};
    int error = 0;
    void *stream =
        simple_new(NULL, "Glyph Royale", STREAM_PLAYBACK, NULL, "probe", &spec, NULL, NULL, &error);
    if (stream != NULL) {
        simple_free(stream);
    }
    return error;
}

bool pulse_lacks_output(void) {
    const char *drivers = SDL_GetHint(SDL_HINT_AUDIODRIVER);
    if (drivers != NULL && drivers[0] != '\0' && strstr(drivers, "pulse") == NULL) {
        return false;
    }
    void *library = SDL_LoadObject("libpulse-simple.so.0");
    if (library == NULL) {
        return false;
    }
    const int error = try_a_stream(library);
    SDL_UnloadObject(library);
    return error == ERROR_NO_ENTITY;
}

#else

bool pulse_lacks_output(void) {
    return false;
}

#endif
