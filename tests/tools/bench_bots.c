// Measures what the thinking of `hard` and `master` costs, in CPU time, in matches against `hard`.
//
//     build/tests/tools/bench_bots [MODE [MATCHES]]
#include <stdio.h>
#include <stdlib.h>

#include "base/text.h"
#include "bot/bot.h"
#include "content/deck.h"
#include "os/clock.h"
#include "support/shipped.h"

typedef struct {
    int64_t total_us;
    int64_t worst_match_us;
    int64_t worst_tick_us;
} Cost;

// What reading the clock adds to each measurement, in nanoseconds.
static int64_t clock_overhead_ns(void) {
    const int64_t start = os_thread_cpu_us();
    for (int32_t i = 0; i < 1000; i++) {
        os_thread_cpu_us();
    }
    return os_thread_cpu_us() - start;
}

static void play(const Rules *rules, SimState *state, Bot *bot, Bot *rival, Cost *cost) {
    static History history;
    static EventList events;
    history_cut(&history, 0);
    int64_t spent_us = 0;
    while (state->phase != PHASE_OVER) {
        CommandList commands = {0};
        const int64_t start = os_thread_cpu_us();
        commands.count = bot_think(bot, state, &history, 0, &commands.items[0]);
        const int64_t tick_us = os_thread_cpu_us() - start;
        spent_us += tick_us;
        cost->worst_tick_us = max_i64(cost->worst_tick_us, tick_us);
        commands.count += bot_think(rival, state, &history, 0, &commands.items[commands.count]);
        sim_step(rules, state, &commands, &events);
        history_add_tick(&history, rules, state, &events);
    }
    spent_us = max_i64(spent_us - state->tick * clock_overhead_ns() / 1000, 0);
    cost->total_us += spent_us;
    cost->worst_match_us = max_i64(cost->worst_match_us, spent_us);
}

static bool measure(const Rules *rules, int32_t mode, BotLevel level, uint64_t seed, Cost *cost) {
    const DealRequest request = {.mode = mode, .seed = seed};
    SimSetup setup;
    SimState *state = malloc(sizeof *state);
    Bot *bot = bot_create(rules, level, SIDE_BLUE, seed);
    Bot *rival = bot_create(rules, BOT_HARD, SIDE_RED, seed);
    const bool ready =
        state != NULL && bot != NULL && rival != NULL && deck_deal(rules, &request, &setup, NULL);
    if (ready) {
        sim_start(rules, &setup, state);
        play(rules, state, bot, rival, cost);
    }
    bot_destroy(rival);
    bot_destroy(bot);
    free(state);
    return ready;
}

int main(int count, char **words) {
    const Rules *rules = shipped_rules();
    const int32_t mode = count > 1 ? rules_find_mode(rules, words[1]) : 0;
    uint64_t matches = 20;
    if (mode == NONE || (count > 2 && !text_to_u64(words[2], &matches)) || matches == 0) {
        fputs("usage: bench_bots [MODE [MATCHES]]\n", stderr);
        return 2;
    }
    puts("level    mean match ms  worst match ms  worst tick ms");
    for (BotLevel level = BOT_HARD; level <= BOT_MASTER; level++) {
        Cost cost = {0};
        for (uint64_t seed = 0; seed < matches; seed++) {
            if (!measure(rules, mode, level, seed, &cost)) {
                fputs("bench_bots: out of memory\n", stderr);
                return 1;
            }
        }
        printf("%-8s %13.1f %15.1f %14.2f\n", bot_level_name(level),
               (double)cost.total_us / 1000 / (double)matches, (double)cost.worst_match_us / 1000,
               (double)cost.worst_tick_us / 1000);
    }
    return 0;
}
