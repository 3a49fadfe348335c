// The commands that a player gives. Each is checked at once and runs in the next tick.
#include "request.h"
#include "sim/readout.h"

static bool refuse(Request *request, Refusal refusal) {
    return error_set(&request->error, "%s", refusal_text(refusal));
}

static bool submit(Request *request, const Command *command) {
    Match *match = request->console->match;
    if (!request->by_holder && match_seat_has_bot(match, command->seat) &&
        match_check(match, command) == REFUSAL_NONE && !match_note_cheat(match, &request->error)) {
        return false;
    }
    const Refusal refusal = match_submit(match, command);
    return refusal == REFUSAL_NONE || refuse(request, refusal);
}

// Any number that is too large is as good as another: the simulation names the fault.
static bool read_number(Request *request, int32_t argument, int32_t *number) {
    const char *word = request->arguments[argument];
    const bool negative = word[0] == '-';
    uint64_t size = 0;
    if (!text_to_u64(negative ? word + 1 : word, &size)) {
        return error_set(&request->error, "expected a whole number, not '%.60s'", word);
    }
    *number = (size > INT8_MAX ? INT8_MAX : (int32_t)size) * (negative ? -1 : 1);
    return true;
}

static bool read_cell(Request *request, Cell *cell) {
    return read_number(request, request->count - 2, &cell->x) &&
           read_number(request, request->count - 1, &cell->y);
}

bool console_play(Request *request) {
    const Match *match = request->console->match;
    const SimState *state = match_state(match);
    int32_t seat = 0;
    int32_t card = NONE;
    Cell cell = {0};
    if (!request_seat_and_card(request, &seat, &card) || !read_cell(request, &cell)) {
        return false;
    }
    for (int32_t i = 0; i < match_rules(match)->modes[state->mode].deck_size; i++) {
        if (state->seats[seat].deck[i] == card) {
            return submit(request,
                          &(Command){.kind = COMMAND_PLAY, .seat = seat, .play = {i, cell}});
        }
    }
    if (state->phase == PHASE_DRAFT || state->phase == PHASE_OVER) {
        return refuse(request, state->phase == PHASE_OVER ? REFUSAL_MATCH_OVER : REFUSAL_DRAFTING);
    }
    return error_set(&request->error, "%s; %s's deck has no %s", refusal_text(REFUSAL_NOT_IN_HAND),
                     seat_name(seat), match_rules(match)->cards[card].id);
}

bool console_put(Request *request) {
    int32_t seat = 0;
    int32_t card = NONE;
    Cell cell = {0};
    return request_seat_and_card(request, &seat, &card) && read_cell(request, &cell) &&
           submit(request, &(Command){.kind = COMMAND_PUT, .seat = seat, .put = {card, cell}});
}

bool console_ability(Request *request) {
    Match *match = request->console->match;
    int32_t seat = 0;
    if (!request_seat(request, &seat)) {
        return false;
    }
    const Command command = {.kind = COMMAND_ABILITY, .seat = seat};
    if (match_check(match, &command) != REFUSAL_COOLING_DOWN) {
        return submit(request, &command);
    }
    const char *reason = refusal_text(REFUSAL_COOLING_DOWN);
    const Ticks left = seat_cooldown_left(match_state(match), command.seat);
    return left > 0 ? error_set(&request->error, "%s; ticks left: %d", reason, (int)left)
                    : error_set(&request->error, "%s; it is used in the next tick", reason);
}

bool console_pick(Request *request) {
    const Match *match = request->console->match;
    const SimState *state = match_state(match);
    int32_t seat = 0;
    int32_t card = NONE;
    if (!request_seat_and_card(request, &seat, &card)) {
        return false;
    }
    if (state->phase != PHASE_DRAFT) {
        return error_set(&request->error, "no draft is under way; 'new draft picks=on' starts one");
    }
    for (int32_t i = 0; i < match_rules(match)->modes[state->mode].deck_size; i++) {
        if (state->seats[seat].deck[i] == card) {
            return submit(request,
                          &(Command){.kind = COMMAND_PICK, .seat = seat, .pick = {i / 2, i % 2}});
        }
    }
    return refuse(request, REFUSAL_NO_SUCH_PICK);
}

bool console_emote(Request *request) {
    int32_t seat = 0;
    int32_t emote = 0;
    if (!request_seat(request, &seat) || !read_number(request, 1, &emote)) {
        return false;
    }
    if (emote < 0 || emote >= MAX_EMOTES) {
        return error_set(&request->error, "an emote is a number from 0 to %d", MAX_EMOTES - 1);
    }
    return submit(request, &(Command){.kind = COMMAND_EMOTE, .seat = seat, .emote = emote});
}

bool console_point(Request *request) {
    Command command = {.kind = COMMAND_MARK};
    return request_seat(request, &command.seat) && read_cell(request, &command.mark) &&
           submit(request, &command);
}

bool console_surrender(Request *request) {
    int32_t seat = 0;
    return request_seat(request, &seat) &&
           submit(request, &(Command){.kind = COMMAND_SURRENDER, .seat = seat});
}
