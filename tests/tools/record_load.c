// Writes the commands of one of bench's loads to a file, for replay_load.
//
//     record_load DATA ordinary|busy|crowded MATCHES FILE
//
// The file is the health and armour of each kind of unit, and then for each match its set-up, each
// command after its tick, NONE for a tick, the match's length and its last hash.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "cli/bench_loads.h"
#include "content/rules_text.h"
#include "os/file.h"
#include "sim/snapshot.h"

enum {
    MAX_RECORDED_BYTES = 4 << 20,
    CROWD_A_SIDE = 48, // what bench comes to, at ten times the ordinary matches' units
};

static void keep_crowded(Load *load) {
    load_top_up(load, CROWD_A_SIDE);
}

typedef struct {
    const char *name;
    void (*choose)(Load *);
    bool cheats;
    Ticks longest;
} LoadKind;

static const LoadKind kinds[] = {
    {"ordinary", load_play_cards, false, MAX_MATCH_TICKS},
    {"busy", load_keep_busy, true, MAX_MATCH_TICKS},
    {"crowded", keep_crowded, true, CROWD_TICKS},
};

static Rules rules;
static Load load;
static uint8_t bytes[MAX_RECORDED_BYTES];

static void write_setup(ByteWriter *writer, const SimSetup *setup) {
    write_signed(writer, setup->mode);
    write_signed(writer, setup->arena);
    write_flag(writer, setup->cheats);
    for (int32_t seat = 0; seat < SIDE_COUNT; seat++) {
        for (int32_t i = 0; i < MAX_DECK; i++) {
            write_signed(writer, setup->seats[seat].deck[i]);
            write_signed(writer, setup->seats[seat].order[i]);
        }
    }
}

static void record_match(ByteWriter *writer, const LoadKind *kind) {
    load_start(&load, kind->cheats);
    write_setup(writer, &load.setup);
    for (; load.state.result == RESULT_NONE && load.ticks < kind->longest; load_step(&load)) {
        kind->choose(&load);
        for (int32_t i = 0; i < load.commands.count; i++) {
            write_signed(writer, load.state.tick);
            command_write(writer, &load.commands.items[i]);
        }
    }
    write_signed(writer, NONE);
    write_signed(writer, load.state.tick);
    write_u64(writer, sim_hash(&load.state));
}

static bool record(const char *data, const LoadKind *kind, long matches, const char *path,
                   Error *error) {
    static Faults faults;
    if (!rules_load((DataSource){.folder = data}, &rules, &faults)) {
        return error_set(error, "the rules in %s have faults", data);
    }
    if (kind->cheats) {
        load_fortify_towers(&rules);
    }
    load.rules = &rules;
    load.mode = max_i32(rules_find_mode(&rules, "royale"), 0);
    load.rng = rng_seeded(1);
    ByteWriter writer = writer_over(bytes, sizeof bytes);
    for (int32_t i = 0; i < rules.unit_count; i++) {
        write_signed(&writer, rules.units[i].health);
        write_signed(&writer, rules.units[i].armour);
    }
    for (long match = 0; match < matches && !writer.failed; match++) {
        record_match(&writer, kind);
    }
    return writer.failed ? error_set(error, "%ld matches are too many for one file", matches)
                         : os_file_replace(path, bytes, writer.size, error);
}

int main(int argc, char **argv) {
    for (const LoadKind *kind = kinds; argc == 5 && kind < kinds + COUNT_OF(kinds); kind++) {
        Error error;
        if (strcmp(argv[2], kind->name) != 0) {
            continue;
        }
        if (!record(argv[1], kind, strtol(argv[3], NULL, 10), argv[4], &error)) {
            fprintf(stderr, "record_load: %s\n", error.message);
            return 1;
        }
        return 0;
    }
    fputs("usage: record_load DATA ordinary|busy|crowded MATCHES FILE\n", stderr);
    return 2;
}
