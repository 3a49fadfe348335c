// The audio device: stereo, signed 16-bit samples, left first.
#ifndef PLATFORM_AUDIO_H
#define PLATFORM_AUDIO_H

#include <stdbool.h>
#include <stdint.h>

typedef struct AudioDevice AudioDevice;

// Writes `frames` pairs of samples. Runs on the device's own thread.
typedef void AudioFill(void *context, int16_t *samples, int32_t frames);

// NULL when there is no device.
AudioDevice *audio_open(int32_t sample_rate, AudioFill *fill, void *context);
void audio_close(AudioDevice *device); // takes NULL

// A paused device asks for no samples. Takes NULL.
void audio_pause(AudioDevice *device, bool paused);

#endif
