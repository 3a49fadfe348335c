// Renders sound to a WAV file, to be listened to or measured: see docs/sound.md.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "content/content.h"
#include "content/sounds.h"
#include "match/match.h"
#include "os/clock.h"
#include "os/file.h"
#include "replay/at_once.h"
#include "sound/mixer.h"

enum {
    TICK_FRAMES = MIXER_RATE / TICKS_PER_SECOND,
    FRAME_BYTES = 2 * MIXER_CHANNELS,
    HEADER_BYTES = 44,
    LONGEST_SECONDS = 600,
    CAPACITY = HEADER_BYTES + LONGEST_SECONDS * MIXER_RATE * FRAME_BYTES,
};

typedef struct {
    const Rules *rules;
    Mixer *mixer;
    ByteWriter wav;
    int64_t cpu_us;
} Tape;

static void record(Tape *tape, Ticks ticks) {
    for (Ticks tick = 0; tick < ticks; tick++) {
        int16_t samples[TICK_FRAMES * MIXER_CHANNELS];
        const int64_t start = os_thread_cpu_us();
        mixer_render(tape->mixer, samples, TICK_FRAMES);
        tape->cpu_us += os_thread_cpu_us() - start;
        for (int32_t i = 0; i < COUNT_OF(samples); i++) {
            write_u16(&tape->wav, (uint16_t)samples[i]);
        }
    }
}

static bool record_match(Tape *tape, Error *error) {
    LogHeader header = {.seed = 1,
                        .players = {match_bot_player(BOT_NORMAL), match_bot_player(BOT_NORMAL)}};
    Match *match = deck_deal(tape->rules, &(DealRequest){.seed = header.seed}, &header.setup, error)
                       ? match_create(tape->rules, &header, error)
                       : NULL;
    if (match == NULL) {
        return false;
    }
    while (match_step(match)) {
        mixer_play_music(tape->mixer, music_for_state(match_state(match)));
        mixer_play_events(tape->mixer, tape->rules, match_state(match), match_events(match),
                          SIDE_BLUE);
        record(tape, 1);
    }
    mixer_play_cue(tape->mixer, CUE_VICTORY);
    record(tape, 3 * TICKS_PER_SECOND);
    match_destroy(match);
    return true;
}

// Each card as it is played, two seconds apart.
static void record_cards(Tape *tape) {
    static SimState state;
    static EventList events = {.count = 1};
    for (int32_t card = 0; card < tape->rules->card_count; card++) {
        events.items[0] = (Event){
            .kind = EVENT_PLAYED, .card = card, .at.x = tape->rules->arenas[0].width * HALF_CELL};
        mixer_play_events(tape->mixer, tape->rules, &state, &events, SIDE_BLUE);
        record(tape, 2 * TICKS_PER_SECOND);
    }
}

static bool record_subject(Tape *tape, const char *subject, Error *error) {
    static const char *const PIECES[] = {
        [MUSIC_MENU] = "menu", [MUSIC_BATTLE] = "battle", [MUSIC_OVERTIME] = "overtime"};
    for (Music music = MUSIC_MENU; music <= MUSIC_OVERTIME; music++) {
        if (strcmp(subject, PIECES[music]) == 0) {
            mixer_play_music(tape->mixer, music);
            record(tape, 120 * TICKS_PER_SECOND);
            return true;
        }
    }
    if (strcmp(subject, "cards") == 0) {
        record_cards(tape);
        return true;
    }
    return strcmp(subject, "match") == 0 ? record_match(tape, error)
                                         : error_set(error, "cannot render \"%s\"", subject);
}

static void write_header(const ByteWriter *wav) {
    ByteWriter header = writer_over(wav->bytes, HEADER_BYTES);
    write_bytes(&header, "RIFF", 4);
    write_u32(&header, (uint32_t)wav->size - 8);
    write_bytes(&header, "WAVEfmt ", 8);
    write_u32(&header, 16); // bytes in this chunk
    write_u16(&header, 1);  // plain PCM
    write_u16(&header, MIXER_CHANNELS);
    write_u32(&header, MIXER_RATE);
    write_u32(&header, MIXER_RATE * FRAME_BYTES);
    write_u16(&header, FRAME_BYTES);
    write_u16(&header, 16); // bits in a sample
    write_bytes(&header, "data", 4);
    write_u32(&header, (uint32_t)wav->size - HEADER_BYTES);
}

static bool render(const Rules *rules, const SoundBank *bank, char **arguments, Error *error) {
    Tape tape = {rules, mixer_create(bank), writer_over(malloc(CAPACITY), CAPACITY), 0};
    tape.wav.size = HEADER_BYTES;
    bool good = tape.mixer != NULL && tape.wav.bytes != NULL
                    ? record_subject(&tape, arguments[1], error)
                    : error_set(error, "out of memory");
    if (good) {
        const double seconds = (double)(tape.wav.size - HEADER_BYTES) / FRAME_BYTES / MIXER_RATE;
        printf("%.1f s of sound, made with %.2f%% of a core\n", seconds,
               (double)tape.cpu_us / 1e4 / seconds);
        write_header(&tape.wav);
        good = os_file_replace(arguments[2], tape.wav.bytes, tape.wav.size, error);
    }
    free(tape.wav.bytes);
    mixer_destroy(tape.mixer);
    return good;
}

int main(int count, char **arguments) {
    if (count < 3 || count > 4) {
        fprintf(stderr, "usage: render_sound match|cards|menu|battle|overtime OUT.wav [DATA]\n");
        return 2;
    }
    static Faults faults;
    const DataSource source = {.folder = count == 4 ? arguments[3] : NULL};
    Content *content = content_load(source, &faults);
    SoundBank *bank = content != NULL ? sounds_load(source, &content->rules, &faults) : NULL;
    Error error;
    const bool good = faults_pass(&faults, &error) && content != NULL &&
                      render(&content->rules, bank, arguments, &error);
    if (!good) {
        fprintf(stderr, "%s\n", error.message);
    }
    sounds_free(bank);
    content_free(content);
    return good ? 0 : 1;
}
