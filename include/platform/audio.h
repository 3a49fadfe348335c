// The sound output: stereo, signed 16-bit samples, left first. It plays on the system's default
// device whenever there is one, so sound comes back after a device is plugged in or the sound
// server has restarted. Only audio_close ever waits for the system.
#ifndef PLATFORM_AUDIO_H
#define PLATFORM_AUDIO_H

#include <stdbool.h>
#include <stdint.h>

typedef struct Audio Audio;

// Writes `frames` pairs of samples. Runs on other threads, one at a time, and not without a device.
typedef void AudioFill(void *context, int16_t *samples, int32_t frames);

// NULL when out of memory or threads. SDL's subsystems must be started and stopped by one thread at
// a time, so open it after window_find_pads and close it before window_close.
Audio *audio_open(int32_t sample_rate, AudioFill *fill, void *context);
void audio_close(Audio *audio); // takes NULL

// While paused it asks for no samples. Takes NULL.
void audio_pause(Audio *audio, bool paused);

#endif
