// Any lines to the console. Every answer is one line of valid text, and a refusal changes nothing.
// A line that starts with a digit is instead the answer of a program in the seat of that number.
//
// Must reach: console_play console_step console_obey console_back
#include "fuzz/fuzz.h"

#include <stdlib.h>
#include <string.h>

#include "base/utf8.h"
#include "base/valid_text.h"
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
        for (int32_t seat = 0; seat < state->seat_count; seat += SIDE_COUNT) {
            match_submit(context, &(Command){.kind = COMMAND_SURRENDER, .seat = seat});
        }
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

static int32_t count_pending(const Match *match, int32_t seat) {
    CommandList pending;
    match_pending(match, seat, &pending);
    return pending.count;
}

// It gives at most one command, for its own seat, and never a cheat.
static void run_answer(Match *match, int32_t seat, const char *line, size_t size) {
    const bool cheated = match_has_cheated(match);
    int32_t before[MAX_SEATS];
    for (int32_t i = 0; i < MAX_SEATS; i++) {
        before[i] = count_pending(match, i);
    }
    Error error;
    const bool done = console_obey(match, seat, line, size, &error) == OBEDIENCE_DONE;
    for (int32_t i = 0; i < MAX_SEATS; i++) {
        if (count_pending(match, i) > before[i] + (done && i == seat ? 1 : 0)) {
            abort();
        }
    }
    if (match_has_cheated(match) != cheated || (!done && !utf8_is_valid(error.message))) {
        abort();
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Console console = {.content = shipped_content(), .no_files = true};
    Text text = {0};
    text_add_bytes(&text, size == 0 ? "" : (const char *)data, size);
    char *line = text.bytes;
    for (int32_t count = 0; count < MAX_LINES && line != NULL; count++) {
        const size_t left = text.size - (size_t)(line - text.bytes);
        char *end = memchr(line, '\n', left);
        const size_t length = end != NULL ? (size_t)(end - line) : left;
        const int32_t seat = line[0] - '0';
        if (end != NULL) {
            *end++ = '\0';
        }
        if (console.match != NULL && seat >= 0 && seat < match_state(console.match)->seat_count) {
            run_answer(console.match, seat, line + 1, length - 1);
        } else {
            run_line(&console, line);
        }
        line = end;
    }
    match_destroy(console.match);
    text_free(&text);
    return 0;
}
