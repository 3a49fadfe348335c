// Any text with a [file] as expedition.ini, and any other as a mod of data/expedition/. What is
// salvaged of the first must save as a sound file, and a run of either must be playable to its end.
// Must reach: run_read run_write career_add_past expedition_load
#include "fuzz/fuzz.h"

#include <stdlib.h>
#include <string.h>

#include "expedition/pilot.h"
#include "expedition/run_rig.h"
#include "expedition/saved.h"
#include "expedition/words.h"

static void look_around(const Expedition *book, const Run *run) {
    for (int32_t i = 0; i < run->map.rows * MAP_LANES; i++) {
        stop_words(book, run, &run->map.stops[i / MAP_LANES][i % MAP_LANES]);
    }
    for (int32_t i = 0; i < run->offer_count; i++) {
        offer_words(book, run, &run->offers[i]);
    }
    if (run->phase == RUN_AT_BATTLE) {
        match_destroy(fight_create(book, run, match_bot_player(BOT_EASY), 0, NULL));
    }
}

static void play_on(const Expedition *book, Run *run) {
    Rng rng = rng_seeded(run->seed);
    look_around(book, run);
    for (int32_t steps = 0; !run_is_over(run); steps++) {
        REQUIRE(steps < MAX_RUN_STOPS * (MAX_OFFERS + 3));
        step_at_random(book, run, &rng);
        REQUIRE(run_fault(run) == NULL && run_fits(book, run, NULL));
    }
    run_share_line(book, run, 0);
}

static void use_as_saved(const uint8_t *data, size_t size) {
    static SavedExpeditions first;
    static SavedExpeditions second;
    stored_parse(&stored_expeditions, "fuzz.ini", data, size, &first, NULL);
    Text saved = {0};
    Text again = {0};
    stored_format(&stored_expeditions, &first, &saved);
    REQUIRE(stored_parse(&stored_expeditions, "fuzz.ini", (const uint8_t *)saved.bytes, saved.size,
                         &second, NULL) == STORED_SOUND);
    stored_format(&stored_expeditions, &second, &again);
    REQUIRE(strcmp(saved.bytes, again.bytes) == 0);
    text_free(&saved);
    text_free(&again);
    for (Run *run = first.runs; run < first.runs + SLOT_COUNT; run++) {
        run_standing(shipped_expedition(), run);
        if (run->phase != RUN_NONE && run_fits(shipped_expedition(), run, NULL)) {
            play_on(shipped_expedition(), run);
        }
    }
}

static void use_as_mod(const char *text) {
    static Run run;
    Faults faults = {0};
    Expedition *book = expedition_under(text, &faults);
    REQUIRE((book == NULL) == (faults.count > 0));
    if (book != NULL) {
        run_begin(book, &(RunRequest){1, book->level_count - 1, book->start_count - 1, 0}, &run);
        run_go(book, &run, pilot_lane(book, &run));
        play_on(book, &run);
    }
    expedition_free(book);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Text text = {0};
    text_add_bytes(&text, (const char *)data, size);
    if (strstr(text_string(&text), "[file]") != NULL) {
        use_as_saved(data, size);
    } else if (size > 0) {
        use_as_mod(text_string(&text));
    }
    text_free(&text);
    return 0;
}
