// Steps through the matches that record_load wrote, with events on, and prints the ticks, the mean
// units and the nanoseconds of CPU time a tick. It fails if a match ends on another hash.
//
//     replay_load DATA FILE
//
// scripts/compare-speed builds this against earlier releases too, so it calls only what 1.0 had.
#include <inttypes.h>
#include <stdio.h>

#include "content/rules_text.h"
#include "os/clock.h"
#include "os/file.h"
#include "sim/sim.h"
#include "sim/snapshot.h"

typedef struct {
    int64_t ticks, unit_ticks;
} Totals;

static Rules rules;
static SimState state;
static EventList events;

static SimSetup read_setup(ByteReader *reader) {
    SimSetup setup = {.seat_count = SIDE_COUNT};
    setup.mode = read_signed(reader);
    setup.arena = read_signed(reader);
    setup.cheats = read_flag(reader);
    for (int32_t seat = 0; seat < SIDE_COUNT; seat++) {
        for (int32_t i = 0; i < MAX_DECK; i++) {
            setup.seats[seat].deck[i] = read_signed(reader);
            setup.seats[seat].order[i] = read_signed(reader);
        }
    }
    return setup;
}

// The commands go with the first of the steps.
static void step_until(Ticks end, CommandList *commands, Totals *totals) {
    while (state.tick < end && state.result == RESULT_NONE) {
        sim_step(&rules, &state, commands, &events);
        commands->count = 0;
        totals->ticks++;
        totals->unit_ticks +=
            state.armies[SIDE_BLUE].unit_count + state.armies[SIDE_RED].unit_count;
    }
}

static bool replay_match(ByteReader *reader, Totals *totals) {
    const SimSetup setup = read_setup(reader);
    if (sim_setup_fault(&rules, &setup) != NULL) {
        return false;
    }
    sim_start(&rules, &setup, &state);
    CommandList commands = {0};
    for (Ticks tick = read_signed(reader); tick != NONE; tick = read_signed(reader)) {
        step_until(tick, &commands, totals);
        Command command;
        if (!command_read(reader, &command) || !command_list_add(&commands, command)) {
            return false;
        }
    }
    step_until(read_signed(reader), &commands, totals);
    return read_u64(reader) == sim_hash(&state);
}

static bool replay(const char *data, const char *path, Error *error) {
    static Faults faults;
    if (!rules_load((DataSource){.folder = data}, &rules, &faults)) {
        return error_set(error, "the rules in %s have faults", data);
    }
    OsBytes file;
    if (os_file_read(path, INT32_MAX, &file, error) != OS_OK) {
        return false;
    }
    ByteReader reader = reader_over(file.bytes, file.size);
    for (int32_t i = 0; i < rules.unit_count; i++) {
        rules.units[i].health = read_signed(&reader);
        rules.units[i].armour = read_signed(&reader);
    }
    Totals totals = {0};
    bool same = true;
    const int64_t start = os_thread_cpu_us();
    while (same && reader_left(&reader) > 0) {
        same = replay_match(&reader, &totals);
    }
    const int64_t us = os_thread_cpu_us() - start;
    os_bytes_free(&file);
    if (!same || totals.ticks == 0) {
        return error_set(error, "%s is not a recording of what this engine plays", path);
    }
    printf("%" PRId64 " %.1f %" PRId64 "\n", totals.ticks,
           (double)totals.unit_ticks / (double)totals.ticks, us * 1000 / totals.ticks);
    return true;
}

int main(int argc, char **argv) {
    if (argc != 3) {
        fputs("usage: replay_load DATA FILE\n", stderr);
        return 2;
    }
    Error error;
    if (!replay(argv[1], argv[2], &error)) {
        fprintf(stderr, "replay_load: %s\n", error.message);
        return 1;
    }
    return 0;
}
