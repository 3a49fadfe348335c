#include "content/sounds.h"

#include <stdlib.h>
#include <string.h>

const Sound *sounds_find(const SoundBank *bank, const char *id) {
    for (int32_t i = 0; i < bank->sound_count; i++) {
        if (bank->sounds[i].id[0] == id[0] && strcmp(bank->sounds[i].id, id) == 0) {
            return &bank->sounds[i];
        }
    }
    return NULL;
}

const MusicPiece *sounds_find_piece(const SoundBank *bank, const char *id) {
    for (int32_t i = 0; i < bank->piece_count; i++) {
        if (strcmp(bank->pieces[i].id, id) == 0) {
            return &bank->pieces[i];
        }
    }
    return NULL;
}

void sounds_free(SoundBank *bank) {
    free(bank);
}
