// bench: the speed of the simulation, in ordinary and busy matches and in crowds. Times are this
// thread's processor time, so that other programs disturb them as little as may be.
#include <inttypes.h>
#include <stdlib.h>

#include "bench_loads.h"
#include "commands.h"
#include "os/clock.h"
#include "os/system.h"

enum {
    MICROSECONDS = 1000000,
    DEFAULT_MATCHES = 600,
    TIME_LIMIT_US = 10 * MICROSECONDS, // for the default number, on a slow machine
    BUSY_MATCHES = 40,
    CROWD_FACTOR = 10,
    CROWD_BATTLES = 20,
};

typedef struct {
    int64_t ticks, unit_ticks, us;
    int64_t worst_us; // 0 where it is not measured
} Timing;

typedef struct {
    int32_t matches;
    Timing ordinary, busy, crowded, full;
} Report;

static int64_t per_second(int64_t count, int64_t us) {
    return count * MICROSECONDS / (us > 0 ? us : 1);
}

static int64_t tenths_of_units(Timing timing) {
    return timing.ticks == 0 ? 0 : timing.unit_ticks * 10 / timing.ticks;
}

static int64_t nanoseconds_a_tick(Timing timing) {
    return timing.ticks == 0 ? 0 : timing.us * 1000 / timing.ticks;
}

static void add_match(Timing *timing, const Load *load, int64_t start_us) {
    timing->ticks += load->ticks;
    timing->unit_ticks += load->unit_ticks;
    timing->us = os_thread_cpu_us() - start_us;
}

static void time_matches(Load *load, int32_t matches, int64_t limit_us, Report *report) {
    const int64_t start = os_thread_cpu_us();
    for (; report->matches < matches && report->ordinary.us < limit_us; report->matches++) {
        for (load_start(load, false); load->state.result == RESULT_NONE; load_step(load)) {
            load_play_cards(load);
        }
        add_match(&report->ordinary, load, start);
    }
}

static Timing time_busy_matches(Load *load) {
    Timing timing = {0};
    const int64_t start = os_thread_cpu_us();
    for (int32_t match = 0; match < BUSY_MATCHES && timing.us < TIME_LIMIT_US; match++) {
        for (load_start(load, true); load->state.result == RESULT_NONE; load_step(load)) {
            load_keep_busy(load);
        }
        add_match(&timing, load, start);
    }
    return timing;
}

static bool crowd_goes_on(const Load *load) {
    return load->ticks < CROWD_TICKS && load->state.result == RESULT_NONE;
}

static Timing time_crowds(Load *load, int32_t units_a_side, int32_t battles) {
    Timing timing = {0};
    const int64_t start = os_thread_cpu_us();
    for (int32_t battle = 0; battle < battles; battle++) {
        for (load_start(load, true); crowd_goes_on(load); load_step(load)) {
            load_top_up(load, units_a_side);
        }
        add_match(&timing, load, start);
    }
    return timing;
}

// The same battle is run twice and each tick counts at its quicker, which leaves out the interrupts
// that fell into it.
static int64_t time_worst_tick(Load *load) {
    int64_t first[CROWD_TICKS] = {0};
    int64_t worst = 0;
    const Rng rng = load->rng;
    for (int32_t run = 0; run < 2; run++) {
        load->rng = rng;
        for (load_start(load, true); crowd_goes_on(load);) {
            int64_t *tick = &first[load->ticks];
            load_top_up(load, MAX_UNITS);
            const int64_t start = os_thread_cpu_us();
            load_step(load);
            const int64_t took = os_thread_cpu_us() - start;
            *tick = run == 0 || took < *tick ? took : *tick;
            worst = run > 0 && *tick > worst ? *tick : worst;
        }
    }
    return worst;
}

static void add_crowd(Json *json, const char *key, Timing timing) {
    json_begin_object(json, key);
    json_decimal(json, "mean_units", tenths_of_units(timing), 1);
    json_int(json, "ns_per_tick", nanoseconds_a_tick(timing));
    if (timing.worst_us > 0) {
        json_int(json, "worst_tick_us", timing.worst_us);
    }
    json_end_object(json);
}

static bool print_json(const Report *report, FILE *out) {
    const Timing ordinary = report->ordinary;
    Json json = {0};
    json_begin_object(&json, NULL);
    json_int(&json, "ticks_per_second", per_second(ordinary.ticks, ordinary.us));
    json_decimal(&json, "matches_per_second",
                 per_second((int64_t)report->matches * 10, ordinary.us), 1);
    json_decimal(&json, "mean_units", tenths_of_units(ordinary), 1);
    json_int(&json, "matches", report->matches);
    json_int(&json, "ticks", ordinary.ticks);
    json_int(&json, "ns_per_tick", nanoseconds_a_tick(ordinary));
    if (report->full.ticks > 0) {
        json_int(&json, "busy_ticks_per_second", per_second(report->busy.ticks, report->busy.us));
        add_crowd(&json, "busy", report->busy);
        add_crowd(&json, "crowded", report->crowded);
        add_crowd(&json, "full_pools", report->full);
    }
    json_unsigned(&json, "peak_resident_bytes", os_peak_resident_bytes());
    json_end_object(&json);
    return json_print(&json, out);
}

static void print_row(FILE *out, const char *name, Timing timing) {
    fprintf(out, "%-18s %9.1f %12" PRId64 " %16" PRId64, name, (double)tenths_of_units(timing) / 10,
            nanoseconds_a_tick(timing), per_second(timing.ticks, timing.us));
    if (timing.worst_us > 0) {
        fprintf(out, " %11" PRId64 " us", timing.worst_us);
    }
    fputc('\n', out);
}

static bool print_table(const Report *report, FILE *out) {
    fprintf(out, "%-18s %9s %12s %16s %14s\n", "", "units", "ns a tick", "ticks a second",
            "worst tick");
    print_row(out, "ordinary matches", report->ordinary);
    if (report->full.ticks > 0) {
        print_row(out, "busy matches", report->busy);
        print_row(out, "ten times as many", report->crowded);
        print_row(out, "both pools full", report->full);
    }
    fprintf(out, "\n%d matches, %" PRId64 " a second, in %.1f MB of memory\n", (int)report->matches,
            per_second(report->matches, report->ordinary.us),
            (double)os_peak_resident_bytes() / 1e6);
    return fflush(out) == 0;
}

CliStatus cli_bench(Cli *cli) {
    int32_t matches = DEFAULT_MATCHES;
    bool matches_given = false;
    bool skip_crowds = false;
    uint64_t seed = 1;
    const Option options[] = {
        {"--games", "N", "how many matches to time (600)", .number = &matches, .min = 1,
         .max = 1000000, .given = &matches_given},
        {"--seed", "N", "for the decks and the plays (1)", .seed = &seed},
        {"--no-crowds", NULL, "time the ordinary matches alone", .flag = &skip_crowds},
        cli_json_option(cli),
    };
    if (!cli_parse(cli, options, COUNT_OF(options)) || !cli_load(cli)) {
        return cli->status;
    }
    Load *load = calloc(1, sizeof *load);
    if (load == NULL) {
        return cli_fail(cli, "out of memory");
    }
    Rules *rules = &cli->content->rules;
    load->rules = rules;
    load->mode = max_i32(rules_find_mode(rules, "royale"), 0);
    load->rng = rng_seeded(seed);

    Report report = {0};
    time_matches(load, matches, matches_given ? INT64_MAX : TIME_LIMIT_US, &report);
    if (!skip_crowds) {
        const int64_t crowd = tenths_of_units(report.ordinary) * CROWD_FACTOR / 10 / SIDE_COUNT;
        load_fortify_towers(rules);
        report.crowded = time_crowds(load, min_i32((int32_t)crowd, MAX_UNITS), CROWD_BATTLES);
        report.full = time_crowds(load, MAX_UNITS, 1);
        report.full.worst_us = time_worst_tick(load);
        report.busy = time_busy_matches(load);
    }
    free(load);
    const bool printed = cli->json ? print_json(&report, cli->out) : print_table(&report, cli->out);
    return printed ? CLI_OK : cli_fail(cli, "cannot write the result");
}
