// The game's sound: cues, a match's events and music in, stereo samples out. Nothing is sampled;
// every sound is synthesised from data/sound/.
//
// One thread may call mixer_render while one other calls the rest, with no lock. Without an audio
// device, just never call mixer_render. Every function but that one accepts a NULL mixer.
#ifndef SOUND_MIXER_H
#define SOUND_MIXER_H

#include <stddef.h>

#include "sim/event.h"

enum {
    MIXER_RATE = 44100, // frames a second; a frame is a left and a right sample
    MIXER_CHANNELS = 2,
};

// Sounds of the interface. Each is the [sound cue.NAME] of data/sound/.
typedef enum {
    CUE_MOVE,    // the focus moves in a menu
    CUE_CONFIRM, // a button is pressed
    CUE_BACK,
    CUE_REFUSE,
    CUE_NOTICE,    // a message, a line of chat, a player who joins
    CUE_SELECT,    // a card is taken from the hand
    CUE_PLACE,     // and put down
    CUE_QUEUE,     // or left to wait for its elixir
    CUE_FULL,      // the elixir bar has filled
    CUE_COUNTDOWN, // a second of a countdown
    CUE_START,
    CUE_EMOTE,
    CUE_MARK, // a team-mate points out a cell
    CUE_VICTORY,
    CUE_DEFEAT,
    CUE_DRAW,
    CUE_MARCH, // the rest are an expedition's
    CUE_PASSAGE,
    CUE_PRIZE,
    CUE_CAMP,
    CUE_TRADER,
    CUE_CARD,
    CUE_UPGRADE,
    CUE_RELIC,
    CUE_REPAIR,
    CUE_COINS,
} Cue;

enum {
    CUE_KIND_COUNT = CUE_COINS + 1
};

typedef enum {
    MUSIC_NONE,
    MUSIC_MENU,
    MUSIC_BATTLE,
    MUSIC_OVERTIME,
} Music;

typedef struct Mixer Mixer;
struct SoundBank;

// `bank` (content/sounds.h) must outlive the mixer. NULL when out of memory.
Mixer *mixer_create(const struct SoundBank *bank);
void mixer_destroy(Mixer *mixer);

// Goes on with another bank. All that is sounding stops, and the music starts again. It waits for a
// mixer_render that is under way, so the old bank may be freed on return.
void mixer_use_bank(Mixer *mixer, const struct SoundBank *bank);

// 0 to 100 each. A new mixer has both at 100.
void mixer_set_volumes(Mixer *mixer, Percent effects, Percent music);

// Fades to this piece, which then loops. Asking for the one that is playing changes nothing.
void mixer_play_music(Mixer *mixer, Music music);

void mixer_play_cue(Mixer *mixer, Cue cue);

// Sounds one step's events, panned as `viewer` sees the arena. Emotes, marks and refusals are left
// to the caller, who knows which are muted and whose they are.
void mixer_play_events(Mixer *mixer, const Rules *rules, const SimState *state,
                       const EventList *events, Side viewer);

// The piece that suits this moment of a match.
Music music_for_state(const SimState *state);

// Writes `frame_count` frames, left sample first. They never reach full scale.
void mixer_render(Mixer *mixer, int16_t *samples, size_t frame_count);

#endif
