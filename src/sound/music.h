// Plays a piece's parts in a loop, with a soft echo.
#ifndef SOUND_MUSIC_H
#define SOUND_MUSIC_H

#include "voice.h"

enum {
    MAX_MUSIC_VOICES = 28,
    MAX_ECHO_FRAMES = MIXER_RATE * 3 / 4,
};

typedef struct {
    const MusicPiece *piece; // NULL for silence
    float level;
    int64_t frame; // of the piece
    int32_t next_step;
    int32_t next_notes[MAX_PARTS];
    Voice voices[MAX_MUSIC_VOICES];

    int32_t echo_frames;
    int32_t echo_at;
    float echo_tone[MIXER_CHANNELS];
    float echo[MAX_ECHO_FRAMES][MIXER_CHANNELS];
} MusicPlayer;

// Fills `block`. If another piece than `wanted` is playing, that one first fades out.
void music_render(MusicPlayer *player, const SoundBank *bank, const MusicPiece *wanted,
                  Block *block);

#endif
