// Text commands on an offline match, each answered by one line of JSON. docs/console.md lists them.
#ifndef CONSOLE_CONSOLE_H
#define CONSOLE_CONSOLE_H

#include "base/json.h"
#include "content/content.h"
#include "match/match.h"

enum {
    MAX_CONSOLE_LINE = 2000 // bytes
};

typedef struct {
    const Content *content; // the rules and decks for `new`
    // The caller's, or NULL before the first. `new`, `load` and `reset` put another match here, and
    // leave the old one for the caller to destroy.
    Match *match;
    bool no_files; // refuse `save` and `load`
    bool quit;     // set by `quit`
} Console;

// Runs one line and writes its answer into `answer`, which starts as {0}. A refused line changes
// nothing. Returns false, with no answer, for a blank line or a comment.
bool console_run(Console *console, const char *line, Json *answer);

// For a help panel: how a command is typed, such as "step [N]". NULL past the last.
const char *console_usage(int32_t index);

#endif
