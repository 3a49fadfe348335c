// One line on its way to its command. Each command checks everything before it changes anything,
// and adds to the answer only once it has succeeded.
#ifndef CONSOLE_REQUEST_H
#define CONSOLE_REQUEST_H

#include "console/console.h"

enum {
    MAX_ARGUMENTS = 10
};

typedef struct {
    Console *console;
    const char *arguments[MAX_ARGUMENTS]; // the words after the command's name
    int32_t count;
    bool by_holder; // of the seat, so that acting for it is no cheat
    Json *answer;
    Error error;
} Request;

// The first argument, and the first two.
bool request_seat(Request *request, int32_t *seat);
bool request_seat_and_card(Request *request, int32_t *seat, int32_t *card);

// The tick, the hash and the result.
void console_add_progress(Json *json, const SimState *state);

// Makes it the console's match, and answers with it. False for NULL.
bool console_adopt(Request *request, Match *match);

// A file or a mark can put a bot in any position, so a win from there is none.
bool console_note_jump(Match *match, Error *error);

// session.c
bool console_new(Request *request);
bool console_reset(Request *request);
bool console_save(Request *request);
bool console_mark(Request *request);
bool console_back(Request *request);
bool console_bot(Request *request);

// jobs.c
bool console_step(Request *request);
bool console_load(Request *request);
bool console_conclude(Request *request);

// orders.c
bool console_play(Request *request);
bool console_put(Request *request);
bool console_ability(Request *request);
bool console_pick(Request *request);
bool console_emote(Request *request);
bool console_point(Request *request);
bool console_surrender(Request *request);

// report.c
bool console_state(Request *request);
bool console_legal(Request *request);
bool console_arena(Request *request);

#endif
