// What several commands need.
#include "request.h"

#include "sim/snapshot.h"

bool request_seat(Request *request, int32_t *seat) {
    const char *word = request->arguments[0];
    const int32_t count = match_state(request->console->match)->seat_count;
    for (*seat = 0; *seat < count; (*seat)++) {
        if (text_equal_ignoring_case(word, seat_name(*seat))) {
            return true;
        }
    }
    return error_set(&request->error, "a seat of this match is %s, not '%.60s'",
                     count == SIDE_COUNT ? "blue or red" : "blue, red, blue2 or red2", word);
}

bool request_seat_and_card(Request *request, int32_t *seat, int32_t *card) {
    const Match *match = request->console->match;
    return request_seat(request, seat) &&
           rules_parse_card(match_rules(match), match_state(match)->mode, request->arguments[1],
                            card, &request->error);
}

void console_add_progress(Json *json, const SimState *state) {
    json_int(json, "tick", state->tick);
    json_hash(json, "hash", sim_hash(state));
    json_string(json, "result", result_name(state->result));
}

bool console_adopt(Request *request, Match *match) {
    if (match == NULL) {
        return false;
    }
    request->console->match = match;
    const SimState *state = match_state(match);
    console_add_progress(request->answer, state);
    json_string(request->answer, "mode", match_rules(match)->modes[state->mode].id);
    if (match_is_secret(match)) {
        json_string(request->answer, "seed", NULL);
    } else {
        json_unsigned(request->answer, "seed", match_header(match)->seed);
    }
    return true;
}

bool console_note_jump(Match *match, Error *error) {
    for (int32_t seat = 0; seat < MAX_SEATS; seat++) {
        if (match_seat_has_bot(match, seat)) {
            return match_note_cheat(match, error);
        }
    }
    return true;
}
