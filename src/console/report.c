// The commands that only look at the match.
#include <stdlib.h>

#include "request.h"
#include "state_json.h"

static bool add_own_view(Request *request) {
    const Match *match = request->console->match;
    int32_t seat = 0;
    if (!request_seat(request, &seat)) {
        return false;
    }
    if (match_is_secret(match)) {
        return error_set(&request->error, SECRET_MATCH " shows no seat's cards");
    }
    SeatView *view = malloc(sizeof *view);
    if (view == NULL) {
        return error_set(&request->error, "out of memory");
    }
    state_json_add_seat(request->answer, match, seat, view);
    free(view);
    return true;
}

bool console_state(Request *request) {
    const Match *match = request->console->match;
    if (request->count > 0) {
        return add_own_view(request);
    }
    console_add_progress(request->answer, match_state(match));
    state_json_add_all(request->answer, match);
    return true;
}

bool console_legal(Request *request) {
    const Rules *rules = match_rules(request->console->match);
    const SimState *state = match_state(request->console->match);
    const Arena *arena = &rules->arenas[state->arena];
    int32_t seat = 0;
    int32_t card = NONE;
    if (!request_seat_and_card(request, &seat, &card)) {
        return false;
    }
    const int32_t played = sim_card_played(rules, &state->seats[seat], card);
    json_begin_list(request->answer, "rows");
    for (int32_t y = 0; y < arena->height; y++) {
        char row[MAX_ARENA_WIDTH + 1] = "";
        for (int32_t x = 0; x < arena->width; x++) {
            const bool legal =
                played != NONE && sim_check_cell(rules, state, seat_side(seat), played,
                                                 (Cell){x, y}, false) == REFUSAL_NONE;
            row[x] = legal ? '.' : 'x';
        }
        json_string(request->answer, NULL, row);
    }
    json_end_list(request->answer);
    return true;
}

bool console_arena(Request *request) {
    const Match *match = request->console->match;
    const Arena *arena = &match_rules(match)->arenas[match_state(match)->arena];
    Json *json = request->answer;
    json_string(json, "id", arena->id);
    json_int(json, "width", arena->width);
    json_int(json, "height", arena->height);
    json_begin_list(json, "rows");
    for (int32_t y = 0; y < arena->height; y++) {
        char row[ARENA_ROW_SIZE];
        arena_row_text(arena, y, row);
        json_string(json, NULL, row);
    }
    json_end_list(json);
    return true;
}
