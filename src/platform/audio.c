#include "platform/audio.h"

#include <SDL.h>
#include <stdlib.h>

enum {
    CHANNELS = 2,
    BUFFER_FRAMES = 1024,
};

struct AudioDevice {
    SDL_AudioDeviceID id;
    AudioFill *fill;
    void *context;
};

static void SDLCALL fill_buffer(void *context, Uint8 *bytes, int size) {
    const AudioDevice *device = context;
    device->fill(device->context, (int16_t *)(void *)bytes,
                 size / (int)(CHANNELS * sizeof(int16_t)));
}

AudioDevice *audio_open(int32_t sample_rate, AudioFill *fill, void *context) {
    AudioDevice *device = malloc(sizeof *device);
    if (device == NULL || SDL_InitSubSystem(SDL_INIT_AUDIO) != 0) {
        free(device);
        return NULL;
    }
    *device = (AudioDevice){.fill = fill, .context = context};
    const SDL_AudioSpec wanted = {.freq = sample_rate,
                                  .format = AUDIO_S16SYS,
                                  .channels = CHANNELS,
                                  .samples = BUFFER_FRAMES,
                                  .callback = fill_buffer,
                                  .userdata = device};
    device->id = SDL_OpenAudioDevice(NULL, 0, &wanted, NULL, 0);
    if (device->id == 0) {
        audio_close(device);
        return NULL;
    }
    SDL_PauseAudioDevice(device->id, 0);
    return device;
}

void audio_close(AudioDevice *device) {
    if (device != NULL) {
        SDL_CloseAudioDevice(device->id);
        SDL_QuitSubSystem(SDL_INIT_AUDIO);
        free(device);
    }
}

void audio_pause(AudioDevice *device, bool paused) {
    if (device != NULL) {
        SDL_PauseAudioDevice(device->id, paused ? 1 : 0);
    }
}
