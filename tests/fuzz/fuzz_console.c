// Any lines to the console. Every answer is one line of valid text, and a refusal changes nothing.
#include "fuzz/fuzz.h"

#include <stdlib.h>
#include <string.h>

#include "base/utf8.h"
#include "console/console.h"
#include "sim/snapshot.h"
#include "support/shipped.h"

enum {
    MAX_LINES = 24,
    MAX_STEP = 120, // whole matches between bots would leave no time for anything else
};

static uint64_t hash_of(const Match *match) {
    return match == NULL ? 0 : sim_hash(match_state(match)) + match_log(match)->size;
}

static void stop_long_steps(void *context, const SimState *state, const EventList *events) {
    (void)events;
    if (state->tick >= MAX_STEP) {
        match_submit(context, &(Command){.kind = COMMAND_SURRENDER});
    }
}

static void run_line(Console *console, const char *line) {
    Match *before = console->match;
    const uint64_t hash = hash_of(before);
    Json answer = {0};
    if (console_run(console, line, &answer)) {
        const char *text = text_string(&answer.text);
        const bool refused = text_starts_with(text, "{\"ok\":false,\"error\":\"");
        if (!utf8_is_valid(text) || strchr(text, '\n') != NULL ||
            (refused ? console->match != before || hash_of(before) != hash
                     : !text_starts_with(text, "{\"ok\":true"))) {
            abort();
        }
    }
    json_free(&answer);
    if (console->match != before) {
        match_destroy(before);
        match_observe(console->match, stop_long_steps, console->match);
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Console console = {.content = shipped_content(), .no_files = true};
    Text text = {0};
    text_add_bytes(&text, size == 0 ? "" : (const char *)data, size);
    char *line = text.bytes;
    for (int32_t count = 0; count < MAX_LINES && line != NULL; count++) {
        char *end = strchr(line, '\n');
        if (end != NULL) {
            *end++ = '\0';
        }
        run_line(&console, line);
        line = end;
    }
    match_destroy(console.match);
    text_free(&text);
    return 0;
}
