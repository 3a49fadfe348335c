// The readers of data/sound/'s sections. Each adds to the bank or reports faults.
#ifndef CONTENT_SOUNDS_SECTIONS_H
#define CONTENT_SOUNDS_SECTIONS_H

#include "content/ini_fields.h"
#include "content/sounds.h"

typedef struct {
    char id[ID_SIZE];
    Phrase phrase;
} NamedPhrase;

// The music read so far.
typedef struct {
    SoundBank *bank;
    int32_t phrase_count;
    NamedPhrase phrases[MAX_PHRASES];
} MusicReader;

void sound_read(SoundBank *bank, const IniSection *section, Faults *faults);
void piece_read(MusicReader *music, const IniSection *section, Faults *faults);
void phrase_read(MusicReader *music, const IniSection *section, Faults *faults);
void part_read(MusicReader *music, const IniSection *section, Faults *faults);

// The index of the sound that the value names; a fault and NONE if there is none.
int32_t sound_named(const SoundBank *bank, const IniEntry *entry, Faults *faults);

// A name such as "c4", "f#3" or "bb5", in semitones. False for anything else.
bool note_from_name(const char *name, int32_t *pitch);

// The entry with its value in lower case, kept in `text`.
IniEntry sound_lowered(const IniEntry *entry, char text[INI_MAX_LINE + 1]);

// Cuts `text` at the first `mark` and returns what followed it, or NULL if it has none.
char *sound_split(char *text, char mark);

#endif
