#include "benchmark.h"

#include <string.h>

#include "app/route.h"
#include "os/clock.h"
#include "os/program.h"
#include "os/system.h"

enum {
    CROWD = 100, // units
    CROWD_MARGIN = 8,
    MAX_FRAMES = 10 * MEASURED_FRAMES,
    PUTS_PER_TICK = 4,
    SPELL_EVERY = 2 * TICKS_PER_SECOND,
    MINIMISED_MS = 20000,
};

// The benchmark's hand in a battle.
typedef struct {
    Rng rng;
    Bot *bot; // plays the person's seat of an ordinary match
    int32_t units;
    bool over;
} Puppet;

static int32_t random_card(const Rules *rules, Rng *rng, bool spell) {
    int32_t card = rng_below(rng, rules->card_count);
    for (int32_t tried = 0; tried < rules->card_count; tried++) {
        card = (card + 1) % rules->card_count;
        if (mode_has_card(&rules->modes[0], &rules->cards[card]) &&
            (rules->cards[card].kind == CARD_SPELL) == spell) {
            break;
        }
    }
    return card;
}

// Units go anywhere in the side's own half, and spells anywhere in the other.
static void put_random(Puppet *puppet, Match *match, Side side, bool spell) {
    const Rules *rules = match_rules(match);
    const Arena *arena = &rules->arenas[match_state(match)->arena];
    Command put = {.kind = COMMAND_PUT, .seat = (int32_t)side};
    put.put.card = random_card(rules, &puppet->rng, spell);
    const int32_t x = arena->home.x + rng_below(&puppet->rng, arena->home.width);
    const int32_t y = arena->home.y + rng_below(&puppet->rng, arena->home.height);
    put.put.cell = arena_cell_for(arena, spell ? side_other(side) : side, (Cell){x, y});
    match_submit(match, &put);
}

static void keep_crowded(App *app, void *context, Match *match) {
    (void)app;
    Puppet *puppet = context;
    const SimState *state = match_state(match);
    const int32_t blue = state->armies[SIDE_BLUE].unit_count;
    const int32_t red = state->armies[SIDE_RED].unit_count;
    puppet->units = blue + red;
    puppet->over = match_is_over(match);
    for (int32_t i = 0; i < PUTS_PER_TICK && puppet->units + i < CROWD + CROWD_MARGIN; i++) {
        put_random(puppet, match, blue <= red ? SIDE_BLUE : SIDE_RED, false);
    }
    if (state->tick % SPELL_EVERY == 0) {
        put_random(puppet, match, (Side)(state->tick / SPELL_EVERY % SIDE_COUNT), true);
    }
}

static void play_as_a_bot(App *app, void *context, Match *match) {
    (void)app;
    Puppet *puppet = context;
    Command command;
    if (bot_think(puppet->bot, match_state(match), match_history(match), 0, &command)) {
        match_submit(match, &command);
    }
    puppet->over = match_is_over(match);
}

static bool start_battle(App *app, Puppet *puppet, void (*tick)(App *, void *, Match *)) {
    const BattleRequest request = {
        .deal = {.seed = rng_next(&puppet->rng)},
        .players = {log_player(PLAYER_PERSON, "Benchmark", NULL), match_bot_player(BOT_HARD)},
        .script = {.context = puppet, .tick = tick}};
    puppet->over = false;
    puppet->units = 0;
    app_go_home(app);
    return app_open(app, (Route){.to = ROUTE_NEW_BATTLE, .request = &request});
}

// Closes the battle, which points at the caller's Puppet.
static void end_battle(App *app) {
    app_go_home(app);
    app_update(app, app->now_ms);
}

static bool measure_frames(Loop *loop, int64_t started_us, Error *error) {
    (void)started_us;
    benchmark_size_window(loop);
    Puppet puppet = {.rng = rng_seeded(1), .over = true};
    int32_t times[MEASURED_FRAMES];
    int32_t count = 0;
    int64_t units = 0;
    const int64_t first_ms = loop->app->now_ms;
    for (int32_t frame = 0; count < MEASURED_FRAMES && frame < MAX_FRAMES; frame++) {
        if (puppet.over && !start_battle(loop->app, &puppet, keep_crowded)) {
            break;
        }
        const int64_t before = os_thread_cpu_us();
        benchmark_hold_a_card(loop->app, frame);
        loop_frame(loop, first_ms + (int64_t)frame * 1000 / FRAMES_PER_SECOND);
        if (puppet.units >= CROWD) {
            times[count++] = (int32_t)(os_thread_cpu_us() - before);
            units += puppet.units;
        }
    }
    end_battle(loop->app);
    if (count < MEASURED_FRAMES) {
        return error_set(error, "could not keep %d units in a battle", CROWD);
    }
    const FrameTimes sum = benchmark_sum_up(times);
    printf("{\"frames\":%d,\"mean_units\":%d,\"median_us\":%d,\"p99_us\":%d,\"max_us\":%d}\n",
           (int)count, (int)(units / count), (int)sum.median_us, (int)sum.p99_us, (int)sum.max_us);
    return true;
}

static bool measure_start(Loop *loop, int64_t started_us, Error *error) {
    (void)error;
    loop_frame(loop, os_clock_ms());
    printf("{\"menu_ms\":%.1f,\"cpu_ms\":%.1f}\n", (double)(os_clock_us() - started_us) / 1000,
           (double)os_process_cpu_us() / 1000);
    return true;
}

// Runs at the true speed until `*over`, or for `limit_ms`.
static void measure_load(Loop *loop, const bool *over, int64_t limit_ms) {
    const int64_t first_us = os_clock_us();
    const int64_t first_cpu_us = os_process_cpu_us();
    const int64_t first_frame = loop->frames;
    while (!*over && os_clock_us() - first_us < limit_ms * 1000 && !app_is_done(loop->app) &&
           !os_stop_requested()) {
        loop_frame(loop, os_clock_ms());
        loop_rest(loop);
    }
    const double seconds = (double)(os_clock_us() - first_us) / 1e6;
    printf("{\"seconds\":%.1f,\"frames_per_second\":%.1f,\"cpu_percent\":%.2f,\"peak_mb\":%.1f}\n",
           seconds, (double)(loop->frames - first_frame) / seconds,
           (double)(os_process_cpu_us() - first_cpu_us) / 1e4 / seconds,
           (double)os_peak_resident_bytes() / 1e6);
}

static bool measure_match(Loop *loop, int64_t started_us, Error *error) {
    (void)started_us;
    Puppet puppet = {.rng = rng_seeded(1), .bot = bot_create(loop->app->rules, BOT_HARD, 0, 1)};
    loop_frame(loop, os_clock_ms()); // the title, whose memory a player's match has too
    const bool started = puppet.bot != NULL && start_battle(loop->app, &puppet, play_as_a_bot);
    if (started) {
        measure_load(loop, &puppet.over, INT32_MAX);
    }
    end_battle(loop->app);
    bot_destroy(puppet.bot);
    return started || error_set(error, "could not start a match");
}

static bool measure_minimised(Loop *loop, int64_t started_us, Error *error) {
    (void)started_us;
    (void)error;
    const bool never = false;
    loop_frame(loop, os_clock_ms());
    loop_frame(loop, os_clock_ms());
    window_hide(loop->window);
    measure_load(loop, &never, MINIMISED_MS);
    return true;
}

typedef bool Measure(Loop *loop, int64_t started_us, Error *error);

static Measure *find_measure(const char *name) {
    static const struct {
        const char *name;
        Measure *measure;
    } benchmarks[] = {{"frame", measure_frames},
                      {"party", benchmark_party},
                      {"start", measure_start},
                      {"match", measure_match},
                      {"minimised", measure_minimised}};
    for (int32_t i = 0; i < COUNT_OF(benchmarks); i++) {
        if (strcmp(name, benchmarks[i].name) == 0) {
            return benchmarks[i].measure;
        }
    }
    return NULL;
}

bool benchmark_exists(const char *name) {
    return find_measure(name) != NULL;
}

bool benchmark_run(const char *name, Loop *loop, int64_t started_us, Error *error) {
    return find_measure(name)(loop, started_us, error);
}
