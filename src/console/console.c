#include <string.h>

#include "request.h"

static bool console_help(Request *request);

static bool console_quit(Request *request) {
    request->console->quit = true;
    return true;
}

typedef enum {
    NEEDS_MATCH = 1,
    TAKES_PATH = 2, // the rest of the line is one argument
    PLAYS_ON = 4 | NEEDS_MATCH,
} Needs;

typedef struct {
    const char *name;
    const char *usage;
    int32_t least, most; // arguments
    uint32_t needs;
    bool (*run)(Request *request);
} Verb;

static const Verb verbs[] = {
    {"new",
     "new MODE [seed=N] [blue=DECK] [red=DECK] [blue2=DECK] [red2=DECK] [shuffle=off] "
     "[arena=ID] [picks=on]",
     1, 9, 0, console_new},
    {"play", "play SEAT CARD X Y", 4, 4, PLAYS_ON, console_play},
    {"put", "put SEAT CARD X Y", 4, 4, PLAYS_ON, console_put},
    {"ability", "ability SEAT", 1, 1, PLAYS_ON, console_ability},
    {"pick", "pick SEAT CARD", 2, 2, PLAYS_ON, console_pick},
    {"emote", "emote SEAT N", 2, 2, PLAYS_ON, console_emote},
    {"point", "point SEAT X Y", 3, 3, PLAYS_ON, console_point},
    {"surrender", "surrender SEAT", 1, 1, PLAYS_ON, console_surrender},
    {"bot", "bot SEAT LEVEL|off", 2, 2, PLAYS_ON, console_bot},
    {"step", "step [N]", 0, 1, PLAYS_ON, console_step},
    {"state", "state [SEAT]", 0, 1, NEEDS_MATCH, console_state},
    {"legal", "legal SEAT CARD", 2, 2, NEEDS_MATCH, console_legal},
    {"arena", "arena", 0, 0, NEEDS_MATCH, console_arena},
    {"save", "save FILE", 1, 1, NEEDS_MATCH | TAKES_PATH, console_save},
    {"load", "load FILE", 1, 1, TAKES_PATH, console_load},
    {"mark", "mark NAME", 1, 1, PLAYS_ON, console_mark},
    {"back", "back NAME", 1, 1, PLAYS_ON, console_back},
    {"reset", "reset", 0, 0, PLAYS_ON, console_reset},
    {"help", "help", 0, 1, 0, console_help},
    {"quit", "quit", 0, 0, 0, console_quit},
};

static const char blanks[] = " \t\r\n";
static const char no_break_space[] = "\xC2\xA0"; // as in text pasted from a web page

const char *console_usage(int32_t index) {
    return index < COUNT_OF(verbs) ? verbs[index].usage : NULL;
}

static bool console_help(Request *request) {
    json_begin_list(request->answer, "commands");
    for (int32_t i = 0; i < COUNT_OF(verbs); i++) {
        json_string(request->answer, NULL, verbs[i].usage);
    }
    json_end_list(request->answer);
    return true;
}

// Cuts off the next word, and returns what follows it. A comma joins a list across blanks.
static char *end_word(char *word) {
    char *end = word + strcspn(word, blanks);
    while (*end != '\0' && end[-1] == ',') {
        memset(end, ' ', strspn(end, blanks));
        end += strspn(end, blanks);
        end += strcspn(end, blanks);
    }
    if (*end != '\0') {
        *end++ = '\0';
    }
    return end + strspn(end, blanks);
}

static void split_words(Request *request, char *rest) {
    while (*rest != '\0' && *rest != '#' && request->count < MAX_ARGUMENTS) {
        request->arguments[request->count++] = rest;
        rest = end_word(rest);
    }
}

static void take_path(Request *request, char *rest) {
    char *closing = rest[0] == '"' ? strrchr(rest + 1, '"') : NULL;
    if (closing != NULL) {
        *closing = '\0';
        rest++;
    } else {
        const char *comment = strstr(rest, " # ");
        size_t length = comment == NULL ? strlen(rest) : (size_t)(comment - rest);
        while (length > 0 && strchr(blanks, rest[length - 1]) != NULL) {
            length--;
        }
        rest[length] = '\0';
    }
    request->arguments[0] = rest;
    request->count = rest[0] != '\0';
}

static const Verb *find_verb(const char *name, Error *error) {
    for (int32_t i = 0; i < COUNT_OF(verbs); i++) {
        if (text_equal_ignoring_case(verbs[i].name, name)) {
            return &verbs[i];
        }
    }
    Nearest nearest = nearest_to(name);
    for (int32_t i = 0; i < COUNT_OF(verbs); i++) {
        nearest_offer(&nearest, verbs[i].name);
    }
    error_set(error, "unknown command '%.60s'%s", name, nearest_hint(&nearest));
    return NULL;
}

static size_t indent_of(const char *line) {
    size_t indent = strspn(line, blanks);
    while (text_starts_with(line + indent, no_break_space)) {
        indent += strlen(no_break_space);
        indent += strspn(line + indent, blanks);
    }
    return indent;
}

// The line keeps its length.
static void mend_blanks(char *line) {
    for (char *at = strstr(line, no_break_space); at != NULL; at = strstr(at, no_break_space)) {
        at[0] = ' ';
        at[1] = ' ';
    }
}

// `line` is a copy of `typed` to cut up.
static bool run_line(Request *request, char *line, const char *typed) {
    mend_blanks(line);
    char *rest = end_word(line);
    const Verb *verb = find_verb(line, &request->error);
    if (verb == NULL) {
        return false;
    }
    if ((verb->needs & TAKES_PATH) == 0) {
        split_words(request, rest);
    } else if (request->console->no_files) {
        return error_set(&request->error, "this console cannot use files");
    } else {
        memcpy(rest, typed + (rest - line), strlen(rest)); // a file's name stays as it is
        take_path(request, rest);
    }
    if (request->count < verb->least || request->count > verb->most) {
        return error_set(&request->error, "usage: %s", verb->usage);
    }
    if ((verb->needs & NEEDS_MATCH) != 0 && request->console->match == NULL) {
        return error_set(&request->error, "there is no match yet; start one with 'new MODE'");
    }
    if ((verb->needs & PLAYS_ON) == PLAYS_ON && match_is_secret(request->console->match)) {
        return error_set(&request->error, LOG_SECRET_REFUSAL);
    }
    return verb->run(request);
}

// What a program may answer: the console's commands of these names, without the seat.
static const Verb *find_program_verb(const char *name) {
    static const Verb allowed[] = {
        {"pass", "pass", 1, 1, 0, NULL},
        {"play", "play CARD X Y", 4, 4, 0, console_play},
        {"ability", "ability", 1, 1, 0, console_ability},
        {"pick", "pick CARD", 2, 2, 0, console_pick},
    };
    for (int32_t i = 0; i < COUNT_OF(allowed); i++) {
        if (text_equal_ignoring_case(allowed[i].name, name)) {
            return &allowed[i];
        }
    }
    return NULL;
}

Obedience console_obey(Match *match, int32_t seat, const char *line, size_t size, Error *error) {
    Console console = {.match = match};
    Request request = {
        .console = &console, .arguments = {seat_name(seat)}, .count = 1, .by_holder = true};
    char copy[MAX_CONSOLE_LINE + 1];
    if (size > MAX_CONSOLE_LINE) {
        error_set(error, "the line is longer than %d bytes", MAX_CONSOLE_LINE);
        return OBEDIENCE_NONSENSE;
    }
    for (size_t i = 0; i < size; i++) {
        copy[i] = (char)(line[i] == '\0' ? '?' : line[i]);
    }
    copy[size] = '\0';
    mend_blanks(copy);
    char *name = copy + strspn(copy, blanks);
    split_words(&request, end_word(name));
    const Verb *verb = find_program_verb(name);
    if (verb == NULL || request.count != verb->least) {
        error_set(error, "expected %s",
                  verb != NULL ? verb->usage : "pass, play CARD X Y, ability or pick CARD");
        return OBEDIENCE_NONSENSE;
    }
    if (verb->run != NULL && !verb->run(&request)) {
        error_set(error, "%s", request.error.message);
        return OBEDIENCE_REFUSED;
    }
    return OBEDIENCE_DONE;
}

static Request begin_answer(Console *console, Json *answer) {
    json_begin_object(answer, NULL);
    json_bool(answer, "ok", true);
    return (Request){.console = console, .answer = answer};
}

static void end_answer(const Request *request, bool done) {
    Json *answer = request->answer;
    if (!done) {
        json_free(answer);
        json_begin_object(answer, NULL);
        json_bool(answer, "ok", false);
        json_string(answer, "error", request->error.message);
    }
    json_end_object(answer);
}

bool console_start(Console *console, const char *line, Json *answer) {
    const size_t length = strlen(line);
    const size_t indent = indent_of(line);
    if (line[indent] == '#' || (line[indent] == '\0' && length <= MAX_CONSOLE_LINE)) {
        return false;
    }
    Request request = begin_answer(console, answer);
    char copy[MAX_CONSOLE_LINE + 1];
    bool done = false;
    if (length > MAX_CONSOLE_LINE) {
        error_set(&request.error, "the line is longer than %d bytes", MAX_CONSOLE_LINE);
    } else {
        memcpy(copy, line, length + 1);
        done = run_line(&request, copy + indent, line + indent);
    }
    if (console->job.busy) {
        json_free(answer);
    } else {
        end_answer(&request, done);
    }
    return true;
}

void console_finish(Console *console, Json *answer) {
    Request request = begin_answer(console, answer);
    end_answer(&request, console_conclude(&request));
}

bool console_run(Console *console, const char *line, Json *answer) {
    const bool answered = console_start(console, line, answer);
    if (console->job.busy) {
        console_finish(console, answer);
    }
    return answered;
}
