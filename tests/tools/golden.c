// Plays seeded matches by a frozen copy of each engine version's rules and compares their hashes
// with the stored ones. Run from the top of the checkout. A mismatch means that the engine's
// behaviour has changed, or that it differs on this compiler or processor.
//
//     golden            compare
//     golden --freeze   store today's rules and hashes as the newest version's; never once that
//                       is released
#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "base/hash.h"
#include "content/rules_text.h"
#include "os/file.h"
#include "sim/chaos.h"
#include "sim/snapshot.h"

typedef struct {
    const char *rules;
    const char *hashes;
} Golden;

static const Golden versions[] = {
    {"tests/sim/golden/rules.txt", "tests/sim/golden/hashes.txt"},
    {"tests/sim/golden/rules-2.txt", "tests/sim/golden/hashes-2.txt"},
};

_Static_assert(COUNT_OF(versions) == SIM_ENGINE_VERSION, "each version has its golden matches");

// An Expedition's, with every relic, for the keys that the built-in rules do not use.
static const Golden battle = {"tests/sim/golden/rules-battle.txt",
                              "tests/sim/golden/hashes-battle.txt"};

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

static bool freeze_rules(const Golden *golden, Error *error) {
    static Faults faults;
    if (!rules_load((DataSource){0}, &rules, &faults)) {
        return error_set(error, "the built-in rules have faults");
    }
    Text text = {0};
    rules_to_text(&rules, &text);
    const bool written = os_file_replace(golden->rules, text.bytes, text.size, error);
    text_free(&text);
    return written;
}

static bool play_all(const Golden *golden, Text *report, Error *error) {
    OsBytes text;
    if (os_file_read(golden->rules, MAX_RULES_TEXT, &text, error) != OS_OK) {
        return false;
    }
    const bool loaded = rules_from_text(text.bytes, text.size, &rules, error);
    os_bytes_free(&text);
    if (!loaded) {
        return false;
    }
    text_format(report, "rules %016" PRIx64 "\n", rules_hash(&rules));
    for (int32_t number = 0; number < MATCHES; number++) {
        // Later versions start past the first arena of each mode, to take in the fourth.
        play(number + (golden == versions ? 0 : rules.mode_count), report);
    }
    return true;
}

static bool compare(const Golden *golden, const Text *report, Error *error) {
    OsBytes stored;
    if (os_file_read(golden->hashes, MAX_RULES_TEXT, &stored, error) != OS_OK) {
        return false;
    }
    const bool same = strcmp((const char *)stored.bytes, text_string(report)) == 0;
    os_bytes_free(&stored);
    return same || error_set(error, "these matches differ from %s", golden->hashes);
}

static bool run(const Golden *golden, bool freezing, Error *error) {
    Text report = {0};
    const bool passed =
        (!freezing || freeze_rules(golden, error)) && play_all(golden, &report, error) &&
        (freezing ? os_file_replace(golden->hashes, report.bytes, report.size, error)
                  : compare(golden, &report, error));
    fputs(text_string(&report), stdout);
    text_free(&report);
    return passed;
}

int main(int argc, char **argv) {
    const bool freezing = argc == 2 && strcmp(argv[1], "--freeze") == 0;
    if (argc > 1 && !freezing) {
        fputs("usage: golden [--freeze]\n", stderr);
        return 2;
    }
    for (int32_t i = 0; i <= COUNT_OF(versions); i++) {
        Error error;
        const Golden *golden = i < COUNT_OF(versions) ? &versions[i] : &battle;
        if (!run(golden, freezing && i + 1 == SIM_ENGINE_VERSION, &error)) {
            fprintf(stderr, "golden: %s\n", error.message);
            return 1;
        }
    }
    return 0;
}
