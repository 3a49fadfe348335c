// Text commands on an offline match, each answered by one line of JSON. docs/console.md lists them.
#ifndef CONSOLE_CONSOLE_H
#define CONSOLE_CONSOLE_H

#include "base/json.h"
#include "content/content.h"
#include "match/loader.h"

enum {
    MAX_CONSOLE_LINE = 2000 // bytes
};

// A `step` or a `load` that has not been answered yet.
typedef struct {
    bool busy;
    MatchLoader *loader; // NULL for `step`
    Ticks ticks, done;
} ConsoleJob;

typedef struct {
    const Content *content; // the rules and decks for `new`
    // The caller's, or NULL before the first. `new`, `load` and `reset` put another match here, and
    // leave the old one for the caller to destroy.
    Match *match;
    bool no_files;    // refuse `save` and `load`
    bool shows_hands; // the caller would lay a secret match open, so `load` refuses one
    bool quit;        // set by `quit`
    ConsoleJob job;
} Console;

// Runs one line and writes its answer into `answer`, which starts as {0}. A refused line changes
// nothing. Returns false, with no answer, for a blank line or a comment.
bool console_run(Console *console, const char *line, Json *answer);

// The same for a window. If `job.busy` is then set, there is no answer yet: call console_work until
// it returns false and then console_finish, or else console_cancel. Ticks that have run stay.
bool console_start(Console *console, const char *line, Json *answer);
bool console_work(Console *console); // one tick
Percent console_progress(const Console *console);
void console_finish(Console *console, Json *answer);
void console_cancel(Console *console);

typedef enum {
    OBEDIENCE_DONE,
    OBEDIENCE_REFUSED,  // a move that cannot be made
    OBEDIENCE_NONSENSE, // no move at all
} Obedience;

// Submits the answer of the program in a seat: `pass`, `play CARD X Y`, `ability` or `pick CARD`.
// `line` is any bytes. Unless it is done, `error` says why and nothing has changed.
Obedience console_obey(Match *match, int32_t seat, const char *line, size_t size, Error *error);

// For a help panel: how a command is typed, such as "step [N]". NULL past the last.
const char *console_usage(int32_t index);

#endif
