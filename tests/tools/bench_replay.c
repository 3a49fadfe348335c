// Measures the figures of docs/formats.md: a replay's size, seeking in it, and a large library.
// Times are this process's CPU time, the kernel's share included.
#include <stdio.h>
#include <stdlib.h>

#include "match/match.h"
#include "os/clock.h"
#include "profile/library.h"
#include "replay/at_once.h"
#include "replay/replay.h"
#include "support/scratch.h"
#include "support/shipped.h"

enum {
    MINUTE = 60 * TICKS_PER_SECOND,
    LIBRARY_FILES = 5000,
    SCREEN_ROWS = 8,
    MAX_SEEDS = 400,
    CROWD_STRIDE = 47,
};

static double ms_since(int64_t start_us) {
    return (double)(os_process_cpu_us() - start_us) / 1000.0;
}

// The first match between bots that lasts this long, stopped there.
static Match *play_for(const char *mode, Ticks ticks) {
    const Rules *rules = shipped_rules();
    for (uint64_t seed = 1; seed <= MAX_SEEDS; seed++) {
        LogHeader header = {
            .seed = seed, .players = {match_bot_player(BOT_NORMAL), match_bot_player(BOT_NORMAL)}};
        const DealRequest deal = {.mode = rules_find_mode(rules, mode), .seed = seed};
        deck_deal(rules, &deal, &header.setup, NULL);
        Match *match = match_create(rules, &header, NULL);
        while (match != NULL && match_step(match)) {
            if (match_state(match)->tick == ticks) {
                return match;
            }
        }
        match_destroy(match);
    }
    return NULL;
}

// Five minutes in which cheats put a troop on the field almost every tick, between towers that do
// not fall.
static Match *play_crowded(void) {
    Rules *rules = shipped_rules_with("");
    for (int32_t i = 0; i < rules->unit_count; i++) {
        rules->units[i].armour = rules->units[i].tower ? MAX_AMOUNT : rules->units[i].armour;
        rules->units[i].health = rules->units[i].tower ? MAX_AMOUNT : rules->units[i].health;
    }
    LogHeader header = {0};
    const DealRequest deal = {.mode = rules_find_mode(rules, "royale"), .cheats = true};
    deck_deal(rules, &deal, &header.setup, NULL);
    Match *match = match_create(rules, &header, NULL);
    Rng rng = rng_seeded(1);
    int64_t units = 0;
    while (match != NULL && match_state(match)->tick < 5 * MINUTE && match_step(match)) {
        for (int32_t seat = 0; seat < SIDE_COUNT; seat++) {
            Command put = {.kind = COMMAND_PUT, .seat = seat};
            put.put.card = rng_below(&rng, rules->card_count);
            put.put.cell.x = rng_below(&rng, MAX_ARENA_WIDTH);
            put.put.cell.y =
                rng_below(&rng, MAX_ARENA_HEIGHT / 2) + (1 - seat) * MAX_ARENA_HEIGHT / 2;
            if (rules->cards[put.put.card].kind == CARD_TROOP) {
                match_submit(match, &put);
            }
            units += match_state(match)->armies[seat].unit_count;
        }
    }
    printf("in a crowd of %d units on average:\n", (int)(units / (int64_t)(5 * MINUTE)));
    free(rules);
    return match;
}

static void measure_seeks(const MatchLog *log, Ticks stride) {
    int64_t start = os_process_cpu_us();
    Replay *replay = replay_open(log->bytes, log->size, NULL);
    printf("opening and verifying five minutes: %.1f ms\n", ms_since(start));
    const Ticks ticks = replay_verdict(replay)->ticks;
    double worst = 0;
    const int64_t first = os_process_cpu_us();
    for (Ticks tick = ticks; tick >= 0; tick -= stride) {
        start = os_process_cpu_us();
        replay_seek(replay, tick);
        const double taken = ms_since(start);
        worst = taken > worst ? taken : worst;
    }
    printf("seeking, every %d of its %d ticks: mean %.2f ms, worst %.2f ms\n", (int)stride,
           (int)ticks, ms_since(first) * stride / (ticks + 1), worst);
    replay_close(replay);
}

static void measure_library(const MatchLog *log) {
    const Scratch scratch = scratch_create();
    for (int i = 0; i < LIBRARY_FILES; i++) {
        char name[64];
        snprintf(name, sizeof name, "replays/%05d" REPLAY_EXTENSION, i);
        scratch_write(&scratch, name, log->bytes, log->size);
    }
    Profile *profile = profile_open(scratch.root.text, NULL);
    const int64_t start = os_process_cpu_us();
    Library *library = library_open(profile, LIBRARY_ALL);
    int readable = 0;
    for (int32_t i = 0; i < SCREEN_ROWS; i++) {
        readable += library_entry(library, i)->readable;
    }
    printf("opening a library of %d and reading its first %d: %.1f ms\n",
           (int)library_count(library), readable, ms_since(start));
    library_close(library);
    profile_close(profile);
    scratch_remove(&scratch);
}

int main(void) {
    Match *three = play_for("royale", 3 * MINUTE);
    Match *five = play_for("royale", 5 * MINUTE);
    const bool played = three != NULL && five != NULL;
    if (played) {
        printf("three minutes: %zu bytes, %zu of them the header and rules\n",
               match_log(three)->size, match_log(three)->header_size);
        measure_seeks(match_log(five), 1);
        measure_library(match_log(three));
        Match *crowded = play_crowded();
        if (crowded != NULL) {
            measure_seeks(match_log(crowded), CROWD_STRIDE);
        }
        match_destroy(crowded);
    } else {
        fputs("bench_replay: no match lasted five minutes\n", stderr);
    }
    match_destroy(three);
    match_destroy(five);
    return played ? EXIT_SUCCESS : EXIT_FAILURE;
}
