// Measures the figures of docs/formats.md: a replay's size, seeking in it, and a large library.
// Times are this process's CPU time, the kernel's share included.
#include <stdio.h>
#include <stdlib.h>

#include "match/match.h"
#include "os/clock.h"
#include "profile/library.h"
#include "replay/replay.h"
#include "support/scratch.h"
#include "support/shipped.h"

enum {
    MINUTE = 60 * TICKS_PER_SECOND,
    LIBRARY_FILES = 5000,
    SCREEN_ROWS = 8,
    MAX_SEEDS = 400,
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

static void measure_seeks(const MatchLog *log) {
    int64_t start = os_process_cpu_us();
    Replay *replay = replay_open(log->bytes, log->size, NULL);
    printf("opening and verifying five minutes: %.1f ms\n", ms_since(start));
    const Ticks ticks = replay_verdict(replay)->ticks;
    double worst = 0;
    const int64_t first = os_process_cpu_us();
    for (Ticks tick = ticks; tick >= 0; tick--) {
        start = os_process_cpu_us();
        replay_seek(replay, tick);
        const double taken = ms_since(start);
        worst = taken > worst ? taken : worst;
    }
    printf("seeking to each of its %d ticks: mean %.2f ms, worst %.2f ms\n", (int)ticks,
           ms_since(first) / (ticks + 1), worst);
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
    Library *library = library_open(profile, false);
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
        measure_seeks(match_log(five));
        measure_library(match_log(three));
    } else {
        fputs("bench_replay: no match lasted five minutes\n", stderr);
    }
    match_destroy(three);
    match_destroy(five);
    return played ? EXIT_SUCCESS : EXIT_FAILURE;
}
