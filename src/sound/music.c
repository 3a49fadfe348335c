#include "music.h"

#include <string.h>

static const float FADE_SECONDS = 0.5F;
static const float ECHO_FEEDBACK = 0.3F;
static const float ECHO_BRIGHTNESS = 0.3F;
static const float NOTE_FILL = 0.85F; // of its written length, which leaves a breath between notes
// Keeps a dying echo out of the denormal numbers, on which some processors are very slow.
static const float ECHO_FLOOR = 1e-12F;

static int64_t frame_of_step(const MusicPiece *piece, int32_t step) {
    return (int64_t)step * MIXER_RATE * 60 / ((int64_t)piece->tempo * STEPS_PER_BEAT);
}

static void begin(Ensemble *band, const MusicPiece *piece) {
    memset(band, 0, sizeof *band);
    band->piece = piece;
    band->level = 1.0F;
    if (piece != NULL) {
        // A dotted eighth falls between the notes instead of muddying them.
        band->echo_frames = min_i32((int32_t)frame_of_step(piece, 3), MAX_ECHO_FRAMES);
    }
}

static Voice *free_or_oldest(Ensemble *band) {
    Voice *oldest = &band->voices[0];
    for (int32_t i = 0; i < MAX_MUSIC_VOICES; i++) {
        Voice *voice = &band->voices[i];
        if (voice->stroke.sound == NULL) {
            return voice;
        }
        oldest = voice->blocks > oldest->blocks ? voice : oldest;
    }
    return oldest;
}

static void play_note(Ensemble *band, const Sound *sound, const MusicPart *part, Note note) {
    const float length = (float)frame_of_step(band->piece, note.length) / MIXER_RATE;
    const bool on_beat = note.start % STEPS_PER_BEAT == 0;
    const Stroke stroke = {
        .sound = sound,
        .pitch = semitone_factor(note.pitch - CONCERT_A),
        .level = (on_beat ? 1.0F : 0.8F) * (float)part->level / WHOLE,
        .pan = (float)part->pan / WHOLE,
        .held = sound->sustains ? length * NOTE_FILL : 0.0F,
    };
    voice_start(free_or_oldest(band), stroke, (uint32_t)band->next_step * 2654435761U);
}

static void play_step(Ensemble *band, const SoundBank *bank) {
    for (int32_t i = 0; i < band->piece->part_count; i++) {
        const MusicPart *part = &band->piece->parts[i];
        const Note *notes = &bank->notes[part->phrase.first_note];
        const int32_t step = band->next_step % part->phrase.length;
        int32_t next = step == 0 ? 0 : band->next_notes[i];
        for (; next < part->phrase.note_count && notes[next].start == step; next++) {
            play_note(band, &bank->sounds[part->sound], part, notes[next]);
        }
        band->next_notes[i] = next;
    }
    band->next_step++;
}

// Each side's echo comes back on the other, a little duller.
static void add_echo(Ensemble *band, Block *block) {
    float left = band->echo_tone[0];
    float right = band->echo_tone[1];
    for (int32_t i = 0; i < BLOCK_FRAMES; i++) {
        float *past = band->echo[band->echo_at];
        left += ECHO_BRIGHTNESS * (past[1] - left);
        right += ECHO_BRIGHTNESS * (past[0] - right);
        past[0] = block->left[i] + ECHO_FEEDBACK * left + ECHO_FLOOR;
        past[1] = block->right[i] + ECHO_FEEDBACK * right + ECHO_FLOOR;
        block->left[i] = (block->left[i] + ECHO_FEEDBACK * left) * band->level;
        block->right[i] = (block->right[i] + ECHO_FEEDBACK * right) * band->level;
        band->echo_at = band->echo_at + 1 < band->echo_frames ? band->echo_at + 1 : 0;
    }
    band->echo_tone[0] = left;
    band->echo_tone[1] = right;
}

void band_render(Ensemble *band, const SoundBank *bank, const MusicPiece *wanted, Block *block) {
    const float fade = (float)BLOCK_FRAMES / (FADE_SECONDS * MIXER_RATE);
    *block = (Block){0};
    if (band->piece != wanted) {
        band->level -= fade;
        if (band->piece == NULL || band->level <= 0.0F) {
            begin(band, wanted);
        }
    } else if (band->level < 1.0F) {
        band->level += fade;
    }
    if (band->piece == NULL) {
        return;
    }
    if (frame_of_step(band->piece, band->next_step) <= band->frame) {
        play_step(band, bank);
    }
    band->frame += BLOCK_FRAMES;
    for (int32_t i = 0; i < MAX_MUSIC_VOICES; i++) {
        if (band->voices[i].stroke.sound != NULL) {
            voice_render(&band->voices[i], block);
        }
    }
    add_echo(band, block);
}
