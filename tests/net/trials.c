#include "net/trials.h"

#include "base/utf8.h"
#include "net/lan_checks.h"
#include "net/table/packets.h"
#include "os/clock.h"

enum {
    LONGEST_MATCH_MS = 3 * 60 * 60 * 1000,
    START_LIMIT_MS = 120000,
    SLICE_MS = 250,
    TEAMS_WAIT_MS = 60000,
};

// Counts what goes one way between the host and a guest.
typedef struct {
    int64_t total;
    int64_t second;
    int32_t in_second;
} Gauge;

// A guest's catch-up: after its own crash or the host's, or after a bot has had its seat.
typedef struct {
    bool under_way;
    Ticks level_at;
} Recovery;

typedef struct {
    Lan *lan;
    Rng rng;
    Gauge gauges[MAX_SEATS][2]; // by guest: to it, and from it
    int32_t worst;
    Recovery recoveries[MAX_SEATS];
    Ticks host_gone_at; // its last crash or sleep, or NONE
    bool host_was_gone; // just before a guest's long absence
    int64_t start_us;
    Trial trial;
} Run;

static int32_t index_of(const Machine *machine) {
    int32_t index = 0;
    while (machine->lan->machines[index] != machine) {
        index++;
    }
    return index;
}

static void measure(void *context, const Machine *from, const Machine *to, const uint8_t *bytes,
                    size_t size) {
    (void)bytes;
    Run *run = context;
    const bool from_host = from == run->lan->host;
    // To an address that the guest has left; and the header's block, until its ack gets through.
    if (from_host && (to == NULL || size > HEADER_BLOCK)) {
        return;
    }
    const int32_t guest = index_of(from_host ? to : from);
    if (guest >= MAX_SEATS || run->recoveries[guest].under_way) {
        return;
    }
    Gauge *gauge = &run->gauges[guest][from_host ? 0 : 1];
    const int64_t second = run->lan->now_us / US_PER_SECOND;
    gauge->in_second = (second == gauge->second ? gauge->in_second : 0) + (int32_t)size;
    gauge->second = second;
    gauge->total += (int64_t)size;
    run->worst = max_i32(run->worst, gauge->in_second);
}

static void open_run(Run *run, uint64_t seed, Lan *lan) {
    *run = (Run){.lan = lan, .rng = rng_stream(seed, 1), .host_gone_at = NONE};
}

static void start_run(Run *run) {
    if (!lan_run_until(run->lan, ROOM_PLAYING, START_LIMIT_MS)) {
        error_set(&run->trial.fault, "the match did not start");
    }
    run->start_us = run->lan->now_us;
    run->lan->tap = measure;
    run->lan->tap_context = run;
}

static bool is_playing(const Machine *machine) {
    return machine_is_alive(machine) && machine_view(machine)->stage == ROOM_PLAYING;
}

static bool anyone_is_playing(const Lan *lan) {
    bool playing = false;
    for (int32_t i = 0; i < lan->machine_count; i++) {
        playing |= is_playing(lan->machines[i]);
    }
    return playing;
}

// It has heard from the room since either restarted, and the match has moved on since.
static void note_recovery(Run *run, int32_t guest) {
    const Machine *host = run->lan->host;
    const Machine *machine = run->lan->machines[guest];
    Recovery *recovery = &run->recoveries[guest];
    if (!is_playing(machine) || !is_playing(host) || machine_table(machine)->catching_up ||
        machine_table(host)->catching_up || machine_table(host)->stand_ins != 0 ||
        machine_view(machine)->state.revision == 0 ||
        machine_view(machine)->state.revision != machine_view(host)->state.revision) {
        recovery->level_at = NONE;
    } else if (recovery->level_at == NONE) {
        recovery->level_at = machine_state(host)->tick;
    } else if (machine_state(machine)->tick > recovery->level_at + 2 * NET_DEFAULT_DELAY) {
        recovery->under_way = false;
    }
}

// Returns false as soon as nobody is playing.
static bool play_for(Run *run, int32_t milliseconds) {
    Lan *lan = run->lan;
    for (int32_t ms = 0; ms < milliseconds; ms += SLICE_MS) {
        if (!anyone_is_playing(lan)) {
            return false;
        }
        lan_run(lan, min_i32(SLICE_MS, milliseconds - ms));
        for (int32_t i = 1; i < min_i32(lan->machine_count, MAX_SEATS); i++) {
            note_recovery(run, i);
        }
    }
    return us_to_ms(lan->now_us) < LONGEST_MATCH_MS;
}

static void sum_up(const Run *run, Trial *trial) {
    const Lan *lan = run->lan;
    int32_t stalled_ms = 0;
    int64_t total = 0;
    for (int32_t i = 0; i < min_i32(lan->machine_count, MAX_SEATS); i++) {
        const Machine *machine = lan->machines[i];
        if (machine_is_alive(machine) && machine_table(machine)->seats != 0) {
            stalled_ms = max_i32(stalled_ms, machine_table(machine)->stalled_ms);
        }
        total = max_i64(total, max_i64(run->gauges[i][0].total, run->gauges[i][1].total));
    }
    trial->match_ms = us_to_ms(lan->now_us - run->start_us);
    trial->stalled_ms += stalled_ms;
    trial->ticks = machine_state(lan->host)->tick;
    trial->forfeits = machine_state(lan->host)->ending == ENDING_FORFEIT ? 1 : 0;
    trial->stand_ins = lan->host->stood_in != 0 ? 1 : 0;
    trial->mean_bytes_per_second = (int32_t)(total * 1000 / trial->match_ms);
    trial->worst_bytes_per_second = run->worst;
}

static Trial close_run(Run *run) {
    Lan *lan = run->lan;
    Trial trial = run->trial;
    if (trial.fault.message[0] == '\0') {
        play_for(run, LONGEST_MATCH_MS);
        const char *fault = lan_match_fault(lan);
        // A guest that goes just as the host comes back cannot be told from one that gave up.
        trial.abandoned = fault == NULL && !match_is_over(lan->host->match) ? 1 : 0;
        fault = trial.abandoned > 0 && !run->host_was_gone ? "the match has no result" : fault;
        trial.passed = fault == NULL;
        error_set(&trial.fault, "%s", fault != NULL ? fault : "");
    }
    if (trial.passed) {
        sum_up(run, &trial);
    }
    lan_destroy(lan);
    return trial;
}

static Trial play_untroubled(uint64_t seed, Lan *lan) {
    Run run;
    open_run(&run, seed, lan);
    start_run(&run);
    return close_run(&run);
}

Trial trial_poor_link(uint64_t seed) {
    return play_untroubled(seed, lan_create_match(seed, (LinkShape){200, 40, 25, 10, 10}, 0));
}

Trial trial_four_players(uint64_t seed) {
    const LinkShape shape = {.round_trip_ms = 100, .jitter_ms = 10, .loss = 10};
    return play_untroubled(seed, lan_create_teams(seed, shape, 0));
}

static void cut_cable(Run *run, Machine *machine, bool both_ways, int32_t milliseconds) {
    machine->mute = true;
    machine->deaf = both_ways;
    lan_run(run->lan, milliseconds);
    machine_cut_off(machine, false);
    run->trial.outages++;
}

Trial trial_dreadful_link(uint64_t seed) {
    Run run;
    open_run(&run, seed, lan_create_match(seed, (LinkShape){1000, 100, 50, 10, 10}, 0));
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
    open_run(&run, seed,
             lan_create_match(seed, (LinkShape){.round_trip_ms = 100, .jitter_ms = 10}, 0));
    Machine *fast = seed % 2 == 0 ? run.lan->host : run.lan->guest;
    fast->clock_permille = 1020;
    start_run(&run);
    play_for(&run, 5000);
    run.trial.stalled_ms = -min_i32(machine_table(run.lan->host)->stalled_ms,
                                    machine_table(run.lan->guest)->stalled_ms);
    return close_run(&run);
}

static void crash(Run *run, Machine *machine, Percent log_kept) {
    for (int32_t i = 1; i < MAX_SEATS; i++) {
        if (machine == run->lan->host || i == index_of(machine)) {
            run->recoveries[i] = (Recovery){true, NONE};
        }
    }
    machine_kill(machine, log_kept);
}

static void rejoin(Run *run, Machine *machine) {
    if (!machine_is_alive(machine) && machine_rejoin(machine, &run->trial.fault)) {
        run->trial.rejoins++;
    }
}

Trial trial_late_crash(uint64_t seed) {
    const LinkShape cable = {.round_trip_ms = 2};
    // The same seed plays the same match again.
    const int64_t length_ms = play_untroubled(seed, lan_create_match(seed, cable, 0)).match_ms;
    Run run;
    open_run(&run, seed, lan_create_match(seed, cable, 0));
    start_run(&run);
    Lan *lan = run.lan;
    lan_run(lan, (int32_t)length_ms - 2000);
    crash(&run, lan->guest, 0);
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
    if (is_playing(machine) && machine_table(machine)->seats != 0) {
        crash(run, machine, whole ? WHOLE : rng_between(&run->rng, 85, WHOLE));
    }
}

static Machine *anyone(Run *run) {
    return run->lan->machines[rng_below(&run->rng, run->lan->machine_count)];
}

static Ticks furthest_tick(const Lan *lan) {
    Ticks tick = 0;
    for (int32_t i = 0; i < lan->machine_count; i++) {
        const Machine *machine = lan->machines[i];
        tick = machine->match != NULL ? max_i32(tick, machine_state(machine)->tick) : tick;
    }
    return tick;
}

static void cause_trouble(Run *run) {
    Lan *lan = run->lan;
    const Ticks tick = furthest_tick(lan);
    Rng *rng = &run->rng;
    Machine *victim = anyone(run);
    Machine *other = lan->machines[(index_of(victim) + 1) % lan->machine_count];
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
        victim->address.machine += kind == 1 ? 256 : 0;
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
        victim->address.machine += 256;
        lan->guest->address.port++;
    }
    if ((victim == lan->host && (kind < 5 || kind == 8)) || (other == lan->host && kind == 0)) {
        run->host_gone_at = tick;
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

static void choose_match(Lan *lan, int32_t mode, Rng *rng) {
    const Rules *rules = &lan->content->rules;
    const Mode *chosen = &rules->modes[mode];
    RoomRequest request = {.kind = REQUEST_MATCH, .delay = NET_DEFAULT_DELAY};
    const int32_t arena = chosen->arenas[rng_below(rng, chosen->arena_count)];
    utf8_copy_clean(request.mode_id, ID_SIZE, chosen->id);
    utf8_copy_clean(request.arena_id, ID_SIZE, rules->arenas[arena].id);
    room_client_request(machine_client(lan->host), &request);
}

static void vary_machines(Lan *lan, Rng *rng) {
    for (int32_t i = 0; i < lan->machine_count; i++) {
        lan->machines[i]->clock_permille = rng_between(rng, 1000, 1020);
        lan->machines[i]->frame_us = rng_between(rng, 16000, 50000);
    }
}

// Troubles sometimes come close together, to strike in the middle of a recovery.
static Trial play_troubled(Run *run, Rng *rng, void (*trouble)(Run *run)) {
    start_run(run);
    int32_t calm_ms = rng_below(rng, 20000);
    while (run->trial.fault.message[0] == '\0' && play_for(run, calm_ms)) {
        trouble(run);
        const int32_t longest_ms = rng_chance(rng, 30) ? 1000 : 120000;
        calm_ms = 1 + rng_below(rng, longest_ms);
    }
    return close_run(run);
}

Trial trial_random(uint64_t seed) {
    Rng rng = rng_stream(seed, 2);
    Run run;
    open_run(&run, seed, lan_create_match(seed, random_shape(&rng), 0));
    const Rules *rules = &run.lan->content->rules;
    int32_t mode = 0;
    do {
        mode = rng_below(&rng, rules->mode_count);
    } while (rules->modes[mode].seats != SIDE_COUNT);
    choose_match(run.lan, mode, &rng);
    vary_machines(run.lan, &rng);
    return play_troubled(&run, &rng, cause_trouble);
}

// A guest is gone for up to twice the wait. The others may claim the win or seat a bot, and the
// host may crash meanwhile. A guest that has given up rejoins, as its player would.
static void cause_absence(Run *run) {
    Lan *lan = run->lan;
    Rng *rng = &run->rng;
    Machine *victim = lan->machines[rng_between(rng, 1, lan->machine_count - 1)];
    if (rng_chance(rng, 50)) {
        kill_if_playing(run, victim);
    }
    run->recoveries[index_of(victim)] = (Recovery){true, NONE};
    victim->mute = true;
    victim->deaf = rng_chance(rng, 80);
    run->trial.outages++;
    // Until the match has moved on, the guest may not have found the host again.
    run->host_was_gone = run->host_gone_at != NONE &&
                         furthest_tick(lan) <= run->host_gone_at + 3 * NET_DEFAULT_DELAY;
    lan_run(lan, NET_CLAIM_MS + rng_below(rng, 10000));
    const Machine *asker = anyone(run);
    if (is_playing(asker) && rng_chance(rng, 75)) {
        room_client_ask_table(machine_client(asker),
                              rng_chance(rng, 75) ? ASK_SEAT_BOT : ASK_CLAIM_WIN);
    }
    lan_run(lan, rng_below(rng, 5000));
    if (lan->host->stood_in != 0 && machine_table(lan->host)->stand_ins != 0 &&
        rng_chance(rng, 30)) {
        kill_if_playing(run, lan->host);
        lan_run(lan, rng_below(rng, 3000));
        rejoin(run, lan->host);
    }
    lan_run(lan, rng_below(rng, TEAMS_WAIT_MS));
    machine_cut_off(victim, false);
    lan_run(lan, NET_GRACE_MS * (machine_is_alive(victim) ? 1 : 0));
    if (machine_is_alive(victim) && machine_view(victim)->failure == NET_TIMED_OUT &&
        machine_table(victim)->outcome == OUTCOME_ABANDONED) {
        crash(run, victim, WHOLE);
    }
    rejoin(run, victim);
    // Until it is back at the table, the next trouble would be part of the same absence.
    for (int32_t i = 0; i < 240 && run->recoveries[index_of(victim)].under_way; i++) {
        play_for(run, SLICE_MS);
    }
}

static void cause_teams_trouble(Run *run) {
    (rng_chance(&run->rng, 15) ? cause_absence : cause_trouble)(run);
}

Trial trial_random_teams(uint64_t seed) {
    static const char *const names[] = {"Ada", "Bo", "Cy", "Di"};
    Rng rng = rng_stream(seed, 2);
    Lan *lan = lan_create(seed, random_shape(&rng));
    const int32_t machines = rng_chance(&rng, 60) ? MAX_SEATS : rng_between(&rng, 2, 3);
    const int32_t pairs = rng_below(&rng, MAX_SEATS - machines + 1);
    for (int32_t i = 0; i < machines; i++) {
        lan_add(lan, (MachineOptions){.role = i == 0 ? ROLE_HOST : ROLE_GUEST,
                                      .name = names[i],
                                      .second_name = i >= machines - pairs ? "Mate" : NULL,
                                      .skip_lobby = true,
                                      .countdown_ms = rng_chance(&rng, 30) ? 3000 : 0,
                                      .mode = "teams",
                                      .players = machines + pairs,
                                      .wait_ms = TEAMS_WAIT_MS});
    }
    choose_match(lan, rules_find_mode(&lan->content->rules, "teams"), &rng);
    vary_machines(lan, &rng);
    Run run;
    open_run(&run, seed, lan);
    return play_troubled(&run, &rng, cause_teams_trouble);
}
