// Sounds and music as plain data: what data/sound/ says. docs/sound.md describes the keys.
#ifndef CONTENT_SOUNDS_H
#define CONTENT_SOUNDS_H

#include "content/data.h"
#include "sim/rules.h"

enum {
    SOUND_ID_SIZE = 64,
    MAX_SOUNDS = 768,
    MAX_SOUND_LAYERS = 4,
    MAX_PIECES = 3,
    MAX_PARTS = 12, // of one piece
    MAX_PHRASES = 256,
    MAX_NOTES = 32768, // all phrases and parts together, written out
    STEPS_PER_BEAT = 4,
    HERTZ = 1000,   // frequencies are in thousandths
    CONCERT_A = 69, // the note at which an instrument sounds as it is written
};

// When a sound named "OWNER.MOMENT" plays.
typedef enum {
    MOMENT_PLAY, // of a card
    MOMENT_ABILITY,
    MOMENT_ATTACK, // of a unit kind
    MOMENT_SPECIAL,
    MOMENT_LAND,
    MOMENT_FADE,
    MOMENT_APPEAR,
    MOMENT_SINK,
    MOMENT_RISE,
    MOMENT_SOUL,
    MOMENT_DIE,
    MOMENT_AREA, // of an effect
    MOMENT_STRIKE,
    MOMENT_ICE,
    MOMENT_MELT,
    MOMENT_SIGN,
} SoundMoment;

const char *sound_moment_name(SoundMoment moment);

typedef enum {
    WAVE_SINE,
    WAVE_TRIANGLE,
    WAVE_SQUARE,
    WAVE_SAW,
    WAVE_BELL,
    WAVE_NOISE, // a band around its pitch
} Wave;

typedef struct {
    int32_t from, to;
} Glide;

typedef struct {
    Wave wave;
    Glide pitch;
    Glide filter; // low-pass; 0 for none
    Percent level;
    int32_t delay_ms;
    int32_t attack_ms;
    int32_t time_ms; // of its fade; from 1
    int32_t count;   // from 1
    int32_t every_ms;
    int32_t climb;  // semitones from one repeat to the next
    int32_t wobble; // the frequency of its vibrato; 0 for none
} SoundLayer;

typedef struct {
    char id[SOUND_ID_SIZE];
    Percent pitch;
    Percent level;
    bool sustains; // as an instrument, for the length of each note
    int32_t layer_count;
    SoundLayer layers[MAX_SOUND_LAYERS];
} Sound;

typedef struct {
    int32_t start; // in steps
    int16_t length;
    int16_t pitch; // in semitones
} MusicNote;

typedef struct {
    int32_t first_note; // in SoundBank.notes, by rising start
    int32_t note_count;
    int32_t length; // in steps, from 1
} Phrase;

// One instrument's line. It loops at its own length.
typedef struct {
    int32_t sound;
    Percent level;
    Percent pan; // -100 is left
    Phrase phrase;
} MusicPart;

typedef struct {
    char id[ID_SIZE];
    int32_t tempo; // beats a minute
    int32_t part_count;
    MusicPart parts[MAX_PARTS];
} MusicPiece;

typedef struct SoundBank {
    int32_t sound_count, piece_count, note_count;
    Sound sounds[MAX_SOUNDS];
    MusicPiece pieces[MAX_PIECES];
    MusicNote notes[MAX_NOTES];
} SoundBank;

// NULL if there were faults. Given `rules`, a modified copy's sound that nothing in them would
// ever play, such as one with a mistyped card in its name, is a fault too.
SoundBank *sounds_load(DataSource source, const Rules *rules, Faults *faults);
SoundBank *sounds_from_ini(const Ini *ini, const Rules *rules, Faults *faults);
void sounds_free(SoundBank *bank);

// Each returns NULL when there is none of that name.
const Sound *sounds_find(const SoundBank *bank, const char *id);
const MusicPiece *sounds_find_piece(const SoundBank *bank, const char *id);

#endif
