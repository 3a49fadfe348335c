// Plays seeded matches by a frozen copy of the rules and compares their hashes with the stored
// ones. Run from the top of the checkout. A mismatch means that the engine's behaviour has changed,
// or that it differs on this compiler or processor.
//
//     golden            compare
//     golden --freeze   store today's rules and their hashes; never for the files of a release
#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "base/hash.h"
#include "content/rules_text.h"
#include "os/file.h"
#include "sim/chaos.h"
#include "sim/snapshot.h"

#define RULES_PATH "tests/sim/golden/rules.txt"
#define HASHES_PATH "tests/sim/golden/hashes.txt"

enum {
    MATCHES = 18,
    HASH_EVERY = 10
};

static Rules rules;
static SimState state;
static EventList events;

static void play(int32_t number, Text *report) {
    Rng rng = rng_stream(2026, (uint64_t)number);
    const SimSetup setup = chaos_setup(&rules, number, &rng);
    sim_start(&rules, &setup, &state);
    uint64_t history = HASH_START;
    while (state.result == RESULT_NONE) {
        CommandList commands;
        chaos_commands(&rules, &state, number % 5 == 0 ? 5 : 60, &rng, &commands);
        sim_step(&rules, &state, &commands, &events);
        history = state.tick % HASH_EVERY == 0 ? hash_mix(history, sim_hash(&state)) : history;
    }
    text_format(report, "%s %s: %s at tick %d, %016" PRIx64 "\n", rules.modes[setup.mode].id,
                rules.arenas[setup.arena].id, result_name(state.result), (int)state.tick,
                hash_mix(history, sim_hash(&state)));
}

static bool freeze_rules(Error *error) {
    static Faults faults;
    if (!rules_load((DataSource){NULL}, &rules, &faults)) {
        return error_set(error, "the built-in rules have faults");
    }
    Text text = {0};
    rules_to_text(&rules, &text);
    const bool written = os_file_replace(RULES_PATH, text.bytes, text.size, error);
    text_free(&text);
    return written;
}

static bool play_all(Text *report, Error *error) {
    OsBytes text;
    if (os_file_read(RULES_PATH, MAX_RULES_TEXT, &text, error) != OS_OK) {
        return false;
    }
    const bool loaded = rules_from_text(text.bytes, text.size, &rules, error);
    os_bytes_free(&text);
    if (!loaded) {
        return false;
    }
    text_format(report, "rules %016" PRIx64 "\n", rules_hash(&rules));
    for (int32_t number = 0; number < MATCHES; number++) {
        play(number, report);
    }
    return true;
}

static bool compare(const Text *report, Error *error) {
    OsBytes stored;
    if (os_file_read(HASHES_PATH, MAX_RULES_TEXT, &stored, error) != OS_OK) {
        return false;
    }
    const bool same = strcmp((const char *)stored.bytes, text_string(report)) == 0;
    os_bytes_free(&stored);
    return same || error_set(error, "these matches differ from " HASHES_PATH);
}

int main(int argc, char **argv) {
    const bool freezing = argc == 2 && strcmp(argv[1], "--freeze") == 0;
    if (argc > 1 && !freezing) {
        fputs("usage: golden [--freeze]\n", stderr);
        return 2;
    }
    Error error;
    Text report = {0};
    const bool passed = (!freezing || freeze_rules(&error)) && play_all(&report, &error) &&
                        (freezing ? os_file_replace(HASHES_PATH, report.bytes, report.size, &error)
                                  : compare(&report, &error));
    fputs(text_string(&report), stdout);
    text_free(&report);
    if (!passed) {
        fprintf(stderr, "golden: %s\n", error.message);
    }
    return passed ? 0 : 1;
}
