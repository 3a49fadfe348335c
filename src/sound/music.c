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

static void begin(MusicPlayer *player, const MusicPiece *piece) {
    memset(player, 0, sizeof *player);
    player->piece = piece;
    player->level = 1.0F;
    if (piece != NULL) {
        // A dotted eighth falls between the notes instead of muddying them.
        player->echo_frames = min_i32((int32_t)frame_of_step(piece, 3), MAX_ECHO_FRAMES);
    }
}

static Voice *free_or_oldest(MusicPlayer *player) {
    Voice *oldest = &player->voices[0];
    for (int32_t i = 0; i < MAX_MUSIC_VOICES; i++) {
        Voice *voice = &player->voices[i];
        if (voice->stroke.sound == NULL) {
            return voice;
        }
        oldest = voice->blocks > oldest->blocks ? voice : oldest;
    }
    return oldest;
}

static void play_note(MusicPlayer *player, const Sound *sound, const MusicPart *part,
                      MusicNote note) {
    const float length = (float)frame_of_step(player->piece, note.length) / (float)MIXER_RATE;
    const bool on_beat = note.start % STEPS_PER_BEAT == 0;
    const Stroke stroke = {
        .sound = sound,
        .pitch = semitone_factor(note.pitch - CONCERT_A),
        .level = (on_beat ? 1.0F : 0.8F) * (float)part->level / (float)WHOLE,
        .pan = (float)part->pan / (float)WHOLE,
        .held = sound->sustains ? length * NOTE_FILL : 0.0F,
    };
    voice_start(free_or_oldest(player), stroke, (uint32_t)player->next_step * 2654435761U);
}

static void play_step(MusicPlayer *player, const SoundBank *bank) {
    for (int32_t i = 0; i < player->piece->part_count; i++) {
        const MusicPart *part = &player->piece->parts[i];
        const MusicNote *notes = &bank->notes[part->phrase.first_note];
        const int32_t step = player->next_step % part->phrase.length;
        int32_t next = step == 0 ? 0 : player->next_notes[i];
        for (; next < part->phrase.note_count && notes[next].start == step; next++) {
            play_note(player, &bank->sounds[part->sound], part, notes[next]);
        }
        player->next_notes[i] = next;
    }
    player->next_step++;
}

// Each side's echo comes back on the other, a little duller.
static void add_echo(MusicPlayer *player, Block *block) {
    float left = player->echo_tone[0];
    float right = player->echo_tone[1];
    for (int32_t i = 0; i < BLOCK_FRAMES; i++) {
        float *past = player->echo[player->echo_at];
        left += ECHO_BRIGHTNESS * (past[1] - left);
        right += ECHO_BRIGHTNESS * (past[0] - right);
        past[0] = block->left[i] + ECHO_FEEDBACK * left + ECHO_FLOOR;
        past[1] = block->right[i] + ECHO_FEEDBACK * right + ECHO_FLOOR;
        block->left[i] = (block->left[i] + ECHO_FEEDBACK * left) * player->level;
        block->right[i] = (block->right[i] + ECHO_FEEDBACK * right) * player->level;
        player->echo_at = player->echo_at + 1 < player->echo_frames ? player->echo_at + 1 : 0;
    }
    player->echo_tone[0] = left;
    player->echo_tone[1] = right;
}

void music_render(MusicPlayer *player, const SoundBank *bank, const MusicPiece *wanted,
                  Block *block) {
    const float fade = (float)BLOCK_FRAMES / (FADE_SECONDS * (float)MIXER_RATE);
    *block = (Block){0};
    if (player->piece != wanted) {
        player->level -= fade;
        if (player->piece == NULL || player->level <= 0.0F) {
            begin(player, wanted);
        }
    } else if (player->level < 1.0F) {
        player->level += fade;
    }
    if (player->piece == NULL) {
        return;
    }
    if (frame_of_step(player->piece, player->next_step) <= player->frame) {
        play_step(player, bank);
    }
    player->frame += BLOCK_FRAMES;
    for (int32_t i = 0; i < MAX_MUSIC_VOICES; i++) {
        if (player->voices[i].stroke.sound != NULL) {
            voice_render(&player->voices[i], block);
        }
    }
    add_echo(player, block);
}
