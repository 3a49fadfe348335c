// From a room's view to what a runner at its table tells its holders.
#include <string.h>

#include "base/text.h"
#include "internal.h"

// A side plays on while it has a person elsewhere who has not voted to give up.
static bool mate_plays_on(const Runner *runner, int32_t seat) {
    const int32_t mate = seat_mate(seat);
    return !seats_have(runner->seats, mate) &&
           match_header(runner->match)->players[mate].kind != PLAYER_BOT &&
           !match_state(runner->match)->seats[mate].surrendered;
}

static Leaving foresee_leaving(const Runner *runner, const RoomView *view) {
    if (runner->seats == 0) {
        return LEAVING_IS_FREE;
    }
    if (view->host_away || (view->table.host_silent && view->table.waiting_ms >= NET_HOLD_MS)) {
        return LEAVING_IS_UNHEARD;
    }
    bool plays_on = match_seating(runner->match)->count > SIDE_COUNT;
    for (int32_t seat = 0; seat < MAX_SEATS; seat++) {
        plays_on &= !seats_have(runner->seats, seat) || mate_plays_on(runner, seat);
    }
    if (!plays_on) {
        return LEAVING_LOSES;
    }
    return view->is_host ? LEAVING_FORFEITS : LEAVING_SEATS_A_BOT;
}

static Message word_prospect(const Runner *runner, const TableView *table) {
    const int32_t left_ms = NET_CLAIM_MS - table->waiting_ms;
    const SeatSet others = table->absent & (SeatSet)~runner->seats;
    if (runner->seats == 0 || others == 0 || left_ms <= 0 || left_ms >= table->wait_left_ms ||
        (table->waiting_ms < NET_HOLD_MS && table->away == 0)) {
        return (Message){{0}};
    }
    const ClockText left = clock_text((left_ms + 999) / 1000);
    const SeatSet opponents = seats_of_side(side_other(seat_side(seats_first(runner->seats))));
    if (table->forfeit_ahead && (others & opponents) != 0) {
        return message_of("You may claim the win in %s", left.text);
    }
    return match_seating(runner->match)->count > SIDE_COUNT
               ? message_of("You may let a bot play in %s", left.text)
               : (Message){{0}};
}

// Whoever leaves votes to surrender, and is no longer in the room.
static SeatSet find_departed(const Match *match, const RoomState *room) {
    SeatSet departed = 0;
    for (int32_t seat = 0; seat < match_seating(match)->count && room->playing; seat++) {
        if (match_state(match)->seats[seat].surrendered &&
            strcmp(room->seats[seat].name, match_header(match)->players[seat].name) != 0) {
            departed |= seat_bit(seat);
        }
    }
    return departed;
}

void runner_read_view(Runner *runner, const RoomView *view) {
    const TableView *table = &view->table;
    RunnerStatus *status = &runner->status;
    status->ended = table->outcome != OUTCOME_NONE;
    status->has_result = table->outcome == OUTCOME_PLAYED;
    status->no_result = room_view_why_no_result(view);
    status->turned_away = table->outcome == OUTCOME_LEFT;
    status->forfeiter = status->has_result ? runner_find_forfeiter(runner) : NONE;
    status->catching_up = table->catching_up;
    status->countdown_ms = table->countdown_ms;
    status->has_notice =
        room_view_notice(view, match_header(runner->match), &status->headline, &status->detail);
    status->prospect = word_prospect(runner, table);
    status->ping_ms = view->ping_ms;
    status->leaving = foresee_leaving(runner, view);
    status->can_claim_win = table->can_claim_win;
    status->can_seat_bot = table->can_seat_bot;
    status->stand_ins = table->stand_ins;
    status->departed = find_departed(runner->match, &view->state);
    runner->stalled_ms = table->stalled_ms;
}
