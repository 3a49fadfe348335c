#include "net/trials.h"

#include "net/internal.h"
#include "net/lan.h"
#include "os/clock.h"

enum {
    LONGEST_MATCH_MS = 3 * 60 * 60 * 1000,
    START_LIMIT_MS = 60000,
    SLICE_MS = 250,
};

// Counts what the players send each other.
typedef struct {
    int64_t total[SIDE_COUNT];
    int32_t in_second[SIDE_COUNT];
    int64_t second[SIDE_COUNT];
    int32_t worst;
    Ticks most_acked[SIDE_COUNT];
} Meter;

typedef struct {
    Lan *lan;
    Rng rng;
    Meter meter;
    int64_t start_us;
    Trial trial;
} Run;

// Catch-up is input that is sent again after it had been acknowledged, which only a crash causes.
static bool is_catch_up(Meter *meter, int32_t seat, const Machine *from) {
    const Ticks acked = from->game.session->round.lockstep.acked;
    meter->most_acked[seat] = max_i32(meter->most_acked[seat], acked);
    return acked < meter->most_acked[seat];
}

static void measure(void *context, const Machine *from, const Machine *to, const uint8_t *bytes,
                    size_t size) {
    (void)to;
    Meter *meter = context;
    const int32_t seat = from == from->lan->host ? 0 : 1;
    if (bytes[0] == PACKET_CHUNK || (bytes[0] == PACKET_INPUT && is_catch_up(meter, seat, from))) {
        return;
    }
    const int64_t second = from->lan->now_us / US_PER_SECOND;
    meter->in_second[seat] = second == meter->second[seat] ? meter->in_second[seat] : 0;
    meter->second[seat] = second;
    meter->in_second[seat] += (int32_t)size;
    meter->total[seat] += (int64_t)size;
    meter->worst = max_i32(meter->worst, meter->in_second[seat]);
}

static void open_run(Run *run, uint64_t seed, LinkShape shape) {
    *run = (Run){.lan = lan_create_match(seed, shape, 0), .rng = rng_stream(seed, 1)};
}

static void start_run(Run *run) {
    lan_run_until(run->lan, NET_PLAYING, START_LIMIT_MS);
    run->start_us = run->lan->now_us;
    run->lan->tap = measure;
    run->lan->tap_context = &run->meter;
}

static int32_t stalled_ms(const Lan *lan) {
    return max_i32(machine_status(lan->host)->stalled_ms, machine_status(lan->guest)->stalled_ms);
}

static bool is_playing(const Machine *machine) {
    return machine->game.session != NULL && machine_status(machine)->stage == NET_PLAYING;
}

// Returns false as soon as neither side is playing.
static bool play_for(Run *run, int32_t milliseconds) {
    Lan *lan = run->lan;
    for (int32_t ms = 0; ms < milliseconds; ms += SLICE_MS) {
        if (!is_playing(lan->host) && !is_playing(lan->guest)) {
            return false;
        }
        lan_run(lan, min_i32(SLICE_MS, milliseconds - ms));
    }
    return us_to_ms(lan->now_us) < LONGEST_MATCH_MS;
}

static Trial close_run(Run *run) {
    Lan *lan = run->lan;
    Trial trial = run->trial;
    if (trial.fault.message[0] == '\0') {
        play_for(run, LONGEST_MATCH_MS);
        const char *fault = lan_match_fault(lan);
        trial.passed = fault == NULL && match_is_over(lan->host->game.match);
        error_set(&trial.fault, "%s", fault != NULL ? fault : "");
    }
    if (trial.passed) {
        const int64_t *total = run->meter.total;
        trial.match_ms = us_to_ms(lan->now_us - run->start_us);
        trial.stalled_ms += stalled_ms(lan);
        trial.ticks = machine_state(lan->host)->tick;
        trial.mean_bytes_per_second =
            (int32_t)((total[0] > total[1] ? total[0] : total[1]) * 1000 / trial.match_ms);
        trial.worst_bytes_per_second = run->meter.worst;
    }
    lan_destroy(lan);
    return trial;
}

Trial trial_poor_link(uint64_t seed) {
    Run run;
    open_run(&run, seed, (LinkShape){200, 40, 25, 10, 10});
    start_run(&run);
    return close_run(&run);
}

static void cut_cable(Run *run, Machine *machine, bool both_ways, int32_t milliseconds) {
    machine->mute = true;
    machine->deaf = both_ways;
    lan_run(run->lan, milliseconds);
    machine->mute = false;
    machine->deaf = false;
    run->trial.outages++;
}

Trial trial_dreadful_link(uint64_t seed) {
    Run run;
    open_run(&run, seed, (LinkShape){1000, 100, 50, 10, 10});
    start_run(&run);
    int32_t outage_ms = 60000;
    while (play_for(&run, rng_between(&run.rng, 10000, 90000))) {
        cut_cable(&run, run.lan->guest, true, outage_ms);
        outage_ms = rng_between(&run.rng, 1000, 60000);
    }
    return close_run(&run);
}

Trial trial_drifting_clocks(uint64_t seed) {
    Run run;
    open_run(&run, seed, (LinkShape){.round_trip_ms = 100, .jitter_ms = 10});
    (seed % 2 == 0 ? run.lan->host : run.lan->guest)->clock_permille = 1020;
    start_run(&run);
    play_for(&run, 5000);
    const int32_t early[] = {machine_status(run.lan->host)->stalled_ms,
                             machine_status(run.lan->guest)->stalled_ms};
    run.trial.stalled_ms = -min_i32(early[0], early[1]);
    return close_run(&run);
}

static void rejoin(Run *run, Machine *machine) {
    if (machine->game.session == NULL && machine_rejoin(machine, &run->trial.fault)) {
        run->trial.rejoins++;
    }
}

Trial trial_late_crash(uint64_t seed) {
    const LinkShape cable = {.round_trip_ms = 2};
    Run run;
    open_run(&run, seed, cable);
    start_run(&run);
    // The same seed plays the same match again.
    const int64_t length_ms = close_run(&run).match_ms;
    open_run(&run, seed, cable);
    start_run(&run);
    Lan *lan = run.lan;
    lan_run(lan, (int32_t)length_ms - 2000);
    machine_kill(lan->guest, 0);
    lan_run(lan, 1000);
    const Ticks stalled_at = machine_state(lan->host)->tick;
    const int64_t start_us = lan->now_us + os_thread_cpu_us();
    rejoin(&run, lan->guest);
    while (is_playing(lan->guest) && machine_state(lan->guest)->tick <= stalled_at) {
        lan_run(lan, 1);
    }
    run.trial.catch_up_ms = us_to_ms(lan->now_us + os_thread_cpu_us() - start_us);
    return close_run(&run);
}

// A killed program has usually logged all but a moment, and sometimes has nothing on disk.
static void kill_if_playing(Run *run, Machine *machine) {
    const bool whole = rng_chance(&run->rng, 70);
    if (is_playing(machine)) {
        machine_kill(machine, whole ? WHOLE : rng_between(&run->rng, 85, WHOLE));
    }
}

static void cause_trouble(Run *run) {
    Lan *lan = run->lan;
    Rng *rng = &run->rng;
    Machine *victim = rng_chance(rng, 50) ? lan->host : lan->guest;
    Machine *other = victim == lan->host ? lan->guest : lan->host;
    const int32_t longest_ms = rng_chance(rng, 10) ? 30000 : 3000;
    const int32_t lasts_ms = rng_below(rng, longest_ms);
    const int32_t kind = rng_below(rng, 10);
    if (kind < 5) {
        kill_if_playing(run, victim);
        lan_run(lan, lasts_ms / 2);
        if (kind == 0) {
            kill_if_playing(run, other);
        }
        lan_run(lan, lasts_ms / 2);
        victim->address.ip += kind == 1 ? 256 : 0;
        rejoin(run, victim);
        rejoin(run, other);
    } else if (kind < 8) {
        cut_cable(run, victim, kind != 5, lasts_ms);
    } else if (kind == 8) {
        victim->asleep = true;
        lan_run(lan, lasts_ms);
        victim->asleep = false;
    } else {
        // The host keeps its port, so a broadcast finds it even when both have moved.
        victim->address.ip += 256;
        lan->guest->address.port++;
    }
}

static LinkShape random_shape(Rng *rng) {
    LinkShape shape = {0};
    const int32_t longest_ms = rng_chance(rng, 15) ? 1000 : 300;
    shape.round_trip_ms = rng_below(rng, longest_ms + 1);
    shape.jitter_ms = rng_below(rng, shape.round_trip_ms / 4 + 1);
    shape.loss = rng_below(rng, 41);
    shape.duplicates = rng_below(rng, 21);
    shape.reordering = rng_below(rng, 21);
    return shape;
}

Trial trial_random(uint64_t seed) {
    Rng rng = rng_stream(seed, 2);
    Run run;
    open_run(&run, seed, random_shape(&rng));
    Lan *lan = run.lan;
    const Rules *rules = &lan->content->rules;
    const int32_t mode = rng_below(&rng, rules->mode_count - 1);
    const int32_t arena =
        rules->modes[mode].arenas[rng_below(&rng, rules->modes[mode].arena_count)];
    net_set_match(lan->host->game.session, rules, lan->content->rules_hash, mode, arena,
                  NET_DEFAULT_DELAY);
    for (int32_t i = 0; i < SIDE_COUNT; i++) {
        lan->machines[i]->clock_permille = rng_between(&rng, 1000, 1020);
        lan->machines[i]->frame_us = rng_between(&rng, 16000, 50000);
    }
    start_run(&run);
    // Troubles sometimes come close together, to strike in the middle of a recovery.
    int32_t calm_ms = rng_below(&rng, 20000);
    while (run.trial.fault.message[0] == '\0' && play_for(&run, calm_ms)) {
        cause_trouble(&run);
        const int32_t longest_ms = rng_chance(&rng, 30) ? 1000 : 120000;
        calm_ms = 1 + rng_below(&rng, longest_ms);
    }
    return close_run(&run);
}
