// [music NAME], [phrase NAME] and [part MUSIC.NAME]: notes such as "a4 - c5 . c4+e4 chorus+5*2".
#include <stdio.h>
#include <string.h>

#include "sections.h"

enum {
    MAX_PHRASE_STEPS = 16384,
    MAX_PHRASE_REPEATS = 256,
    MAX_CHORD = 6,
    LOWEST_NOTE = 12,
    HIGHEST_NOTE = 127,
};

// A phrase or a part as it is read. Its notes are the last ones of the bank.
typedef struct {
    MusicPart part;
    int32_t step;    // the length of one word
    int32_t tieable; // notes that a "-" would lengthen
} Line;

static bool add_note(MusicReader *music, Line *line, MusicNote note, Place place, Faults *faults) {
    SoundBank *bank = music->bank;
    if (bank->note_count == MAX_NOTES) {
        return fault_at(faults, place, "the music can have at most %d notes", MAX_NOTES);
    }
    if (note.pitch < LOWEST_NOTE || note.pitch > HIGHEST_NOTE) {
        return fault_at(faults, place, "this moves a note out of hearing");
    }
    bank->notes[bank->note_count++] = note;
    line->part.phrase.note_count++;
    return true;
}

static bool lengthen(Line *line, int32_t steps, Place place, Faults *faults) {
    if (line->part.phrase.length + steps > MAX_PHRASE_STEPS) {
        return fault_at(faults, place, "a phrase can last at most %d steps", MAX_PHRASE_STEPS);
    }
    line->part.phrase.length += steps;
    return true;
}

static bool add_phrase(MusicReader *music, Line *line, Phrase phrase, int32_t shift, Place place,
                       Faults *faults) {
    line->tieable = 0;
    for (int32_t i = 0; i < phrase.note_count; i++) {
        MusicNote note = music->bank->notes[phrase.first_note + i];
        note.start += line->part.phrase.length;
        note.pitch = (int16_t)(note.pitch + shift);
        if (!add_note(music, line, note, place, faults)) {
            return false;
        }
    }
    return lengthen(line, phrase.length, place, faults);
}

static bool add_chord(MusicReader *music, Line *line, const IniEntry *word, Faults *faults) {
    line->tieable = 0;
    for (IniList list = ini_list(word); ini_next(&list, "+"); line->tieable++) {
        int32_t pitch = CONCERT_A;
        if (strcmp(list.item.value, "x") != 0 && !note_from_name(list.item.value, &pitch)) {
            return fault_at(faults, word->place,
                            "\"%s\" is neither a note, such as c#4, nor an earlier phrase",
                            word->value);
        }
        if (line->tieable == MAX_CHORD) {
            return fault_at(faults, word->place, "a chord has at most %d notes", MAX_CHORD);
        }
        const MusicNote note = {line->part.phrase.length, (int16_t)line->step, (int16_t)pitch};
        if (!add_note(music, line, note, word->place, faults)) {
            return false;
        }
    }
    return lengthen(line, line->step, word->place, faults);
}

static bool add_pause(MusicReader *music, Line *line, bool tied, Place place, Faults *faults) {
    if (!lengthen(line, line->step, place, faults)) {
        return false;
    }
    line->tieable = tied ? line->tieable : 0;
    for (int32_t i = 1; i <= line->tieable; i++) {
        MusicNote *note = &music->bank->notes[music->bank->note_count - i];
        note->length = (int16_t)(note->length + line->step);
    }
    return true;
}

static bool add_word(MusicReader *music, Line *line, const IniEntry *word, Faults *faults) {
    const char *text = word->value;
    if (strcmp(text, ".") == 0 || strcmp(text, "-") == 0) {
        return add_pause(music, line, text[0] == '-', word->place, faults);
    }
    const size_t size = strcspn(text, "+-");
    for (int32_t i = 0; i < music->phrase_count; i++) {
        const NamedPhrase *named = &music->phrases[i];
        if (strlen(named->id) == size && strncmp(named->id, text, size) == 0) {
            const IniEntry number = {word->place, "shift", text + size + (text[size] == '+')};
            int32_t shift = 0;
            return (text[size] == '\0' || ini_int(&number, -48, 48, &shift, faults)) &&
                   add_phrase(music, line, named->phrase, shift, word->place, faults);
        }
    }
    return add_chord(music, line, word, faults);
}

static bool add_repeated(MusicReader *music, Line *line, const IniEntry *entry, Faults *faults) {
    char text[SOUND_ID_SIZE];
    if (!ini_text(entry, text, sizeof text, faults)) {
        return false;
    }
    const IniEntry times = {entry->place, "repeat", sound_split(text, '*')};
    int32_t count = 1;
    bool good = times.value == NULL || ini_int(&times, 1, MAX_PHRASE_REPEATS, &count, faults);
    for (int32_t i = 0; good && i < count; i++) {
        good = add_word(music, line, &(IniEntry){entry->place, entry->key, text}, faults);
    }
    return good;
}

// After the other keys, since `step` may come later in the section.
static bool read_notes(MusicReader *music, Line *line, const IniSection *section, Faults *faults) {
    line->part.phrase.first_note = music->bank->note_count;
    for (int32_t i = 0; i < section->entry_count; i++) {
        if (strcmp(section->entries[i].key, "notes") != 0) {
            continue;
        }
        char text[INI_MAX_LINE + 1];
        const IniEntry notes = sound_lowered(&section->entries[i], text);
        for (IniList list = ini_list(&notes); ini_next(&list, " |");) {
            if (!add_repeated(music, line, &list.item, faults)) {
                return false;
            }
        }
    }
    return line->part.phrase.length > 0 ||
           fault_at(faults, section->place, "%s has no notes", section->id);
}

static bool read_instrument(const IniEntry *entry, void *value, void *context, Faults *faults) {
    int32_t *sound = value;
    *sound = sound_named(context, entry, faults);
    return *sound != NONE;
}

enum {
    PHRASE_FIELD_COUNT = 2 // the first of LINE_FIELDS
};

static const IniField LINE_FIELDS[] = {
    {.key = "notes", .type = FIELD_CUSTOM, .repeats = true},
    {.key = "step", .type = FIELD_INT, .offset = offsetof(Line, step), .min = 1, .max = 64},
    {.key = "level", .type = FIELD_PERCENT, .offset = offsetof(Line, part.level), .max = 200},
    {.key = "pan",
     .type = FIELD_PERCENT,
     .offset = offsetof(Line, part.pan),
     .min = -WHOLE,
     .max = WHOLE},
    {.key = "sound",
     .type = FIELD_CUSTOM,
     .offset = offsetof(Line, part.sound),
     .read = read_instrument,
     .required = true},
};

static bool read_line(MusicReader *music, const IniSection *section, int32_t field_count,
                      MusicPart *part, Faults *faults) {
    Line line = {.part.level = WHOLE, .step = 2};
    const bool good =
        ini_read_fields(section, LINE_FIELDS, field_count, &line, music->bank, faults) &&
        read_notes(music, &line, section, faults);
    *part = line.part;
    return good;
}

void phrase_read(MusicReader *music, const IniSection *section, Faults *faults) {
    if (music->phrase_count == MAX_PHRASES) {
        fault_at(faults, section->place, "there can be at most %d phrases", MAX_PHRASES);
        return;
    }
    NamedPhrase *named = &music->phrases[music->phrase_count];
    const IniEntry name = {section->place, "name", section->id};
    MusicPart part;
    if (ini_id(&name, named->id, sizeof named->id, faults) &&
        read_line(music, section, PHRASE_FIELD_COUNT, &part, faults)) {
        named->phrase = part.phrase;
        music->phrase_count++;
    }
}

void part_read(MusicReader *music, const IniSection *section, Faults *faults) {
    char name[SOUND_ID_SIZE];
    snprintf(name, sizeof name, "%s", section->id);
    sound_split(name, '.');
    const MusicPiece *found = sounds_find_piece(music->bank, name);
    if (found == NULL) {
        fault_at(faults, section->place, "no [music %s] comes before this part", name);
        return;
    }
    MusicPiece *piece = &music->bank->pieces[found - music->bank->pieces];
    if (piece->part_count == MAX_PARTS) {
        fault_at(faults, section->place, "a piece has at most %d parts", MAX_PARTS);
    } else if (read_line(music, section, COUNT_OF(LINE_FIELDS), &piece->parts[piece->part_count],
                         faults)) {
        piece->part_count++;
    }
}

void piece_read(MusicReader *music, const IniSection *section, Faults *faults) {
    static const char *const NAMES[MAX_PIECES + 1] = {"menu", "battle", "overtime", NULL};
    static const IniField TEMPO = {.key = "tempo",
                                   .type = FIELD_INT,
                                   .offset = offsetof(MusicPiece, tempo),
                                   .min = 30,
                                   .max = 300};
    const IniEntry name = {section->place, "music", section->id};
    MusicPiece piece = {.tempo = 100};
    int32_t index = 0;
    if (ini_word(&name, NAMES, &index, faults) && music->bank->piece_count < MAX_PIECES) {
        snprintf(piece.id, sizeof piece.id, "%s", NAMES[index]);
        ini_read_fields(section, &TEMPO, 1, &piece, NULL, faults);
        music->bank->pieces[music->bank->piece_count++] = piece;
    }
}
