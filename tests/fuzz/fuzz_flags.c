// A command line of the window, a word to a line. The other program's go through the same parser,
// and what it makes of a word is in fuzz_typing.c.
//
// Must reach: online_parse_delay format_id nearest_hint
#include <string.h>

#include "app/window/benchmark.h"
#include "app/window/flags.h"
#include "base/text.h"
#include "fuzz/fuzz.h"

enum {
    MAX_WORDS = 32
};

// In place of the one that would bring the whole window into this program.
bool benchmark_exists(const char *name) {
    return strcmp(name, "frame") == 0;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Text line = {0};
    text_add_bytes(&line, size > 0 ? (const char *)data : "", size);
    char *words[MAX_WORDS];
    int32_t count = 0;
    for (char *word = line.bytes; word != NULL && count < MAX_WORDS;) {
        words[count++] = word;
        word = strchr(word, '\n');
        if (word != NULL) {
            *word++ = '\0';
        }
    }
    Flags flags;
    Error error = {{0}};
    if (flags_parse(words, count, &flags, &error)) {
        const AppOptions *options = &flags.config.options;
        REQUIRE(options->port >= 0 && options->port <= UINT16_MAX);
        REQUIRE(!flags.host || flags.join == NULL);
    } else {
        require_clean_line(error.message);
    }
    text_free(&line);
    return 0;
}
