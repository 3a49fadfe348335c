// Sound data: whatever loads must also play, within the limiter's ceiling.
//
// Must reach: phrase_read sound_read voice_render
#include <stdlib.h>

#include "content/sounds.h"
#include "fuzz/fuzz.h"
#include "sound/mixer.h"

enum {
    FRAMES = 4096,
    CEILING = 28000,
};

static void play(const SoundBank *bank, Music music) {
    static int16_t samples[FRAMES * MIXER_CHANNELS];
    Mixer *mixer = mixer_create(bank);
    mixer_play_music(mixer, music);
    for (Cue cue = CUE_MOVE; cue <= CUE_DRAW; cue++) {
        mixer_play_cue(mixer, cue);
    }
    mixer_render(mixer, samples, FRAMES);
    for (int32_t i = 0; i < COUNT_OF(samples); i++) {
        if (abs(samples[i]) > CEILING) {
            abort();
        }
    }
    mixer_destroy(mixer);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static Faults faults;
    Ini ini = {0};
    faults.count = 0;
    ini_parse(&ini, "sound/fuzz.ini", data, size, &faults);
    SoundBank *bank = sounds_from_ini(&ini, NULL, &faults);
    if (bank != NULL) {
        play(bank, (Music)(MUSIC_MENU + size % 3));
    } else if (faults.count == 0) {
        abort();
    }
    sounds_free(bank);
    ini_free(&ini);
    return 0;
}
