// What a battle hears from app->online's room, and asks of it.
#include <string.h>

#include "lobby.h"
#include "room_words.h"

// People may have changed seats since the deal, but no two in a room share a name.
static SeatSet seats_in_match(const RoomView *view, SeatSet in_room, const LogHeader *header) {
    SeatSet seats = 0;
    for (int32_t seat = 0; seat < header->setup.seat_count; seat++) {
        for (int32_t place = 0; place < MAX_SEATS; place++) {
            if (seats_have(in_room, place) &&
                strcmp(view->state.seats[place].name, header->players[seat].name) == 0) {
                seats |= seat_bit(seat);
            }
        }
    }
    return seats;
}

static SeatSet people_gone(const RoomView *view, const LogHeader *header) {
    SeatSet people = 0;
    for (int32_t seat = 0; seat < header->setup.seat_count; seat++) {
        people |= header->players[seat].kind != PLAYER_BOT ? seat_bit(seat) : 0;
    }
    return people & (SeatSet)~seats_in_match(view, room_seats_with(view, OCCUPANT_PERSON), header);
}

static bool are_several(SeatSet seats) {
    return (seats & (seats - 1)) != 0;
}

static Message word_rematch(const RoomView *view, const LogHeader *header, SeatSet gone) {
    const SeatSet ready = room_ready_people(view);
    const SeatSet silent = room_silent_people(view);
    const SeatSet awaited = room_seats_with(view, OCCUPANT_PERSON) & (SeatSet)~ready;
    if (view->stage == ROOM_CLOSED) {
        return view->table.outcome == OUTCOME_ABANDONED ? (Message){{0}} : view->reason;
    }
    if (room_seats_with(view, OCCUPANT_NONE) != 0) {
        return gone == 0 ? message_of("A seat is empty.")
                         : message_of("%s %s left.", names_of_seats(header, gone).text,
                                      are_several(gone) ? "have" : "has");
    }
    if (silent != 0) {
        return message_of("No word from %s.", room_names(view, silent).text);
    }
    if (ready == 0) {
        return (Message){{0}};
    }
    if (!view->ready) {
        return message_of("%s %s a rematch.", room_names(view, ready).text,
                          are_several(ready) ? "want" : "wants");
    }
    return awaited != 0 ? message_of("Waiting for %s.", room_names(view, awaited).text)
                        : message_of("Starting the match.");
}

static Rematch rematch_of(const RoomView *view) {
    if (view->seats == 0) {
        return REMATCH_OF_OTHERS;
    }
    if (view->ready) {
        return REMATCH_ASKED;
    }
    return room_seats_with(view, OCCUPANT_NONE) != 0 ? REMATCH_IMPOSSIBLE : REMATCH_OFFERED;
}

static RoomReport report(App *app, const Runner *runner) {
    const RoomView *view = online_view(app->online);
    const LogHeader *header = match_header(runner_match(runner));
    const Side near = room_near_side(view);
    const char *desync = online_desync_path(app->online);
    RoomReport told = {.moved_on = online_runner(app->online) != runner,
                       .has_lobby = view->stage != ROOM_CLOSED,
                       .rematch = rematch_of(view),
                       .ready = seats_in_match(view, room_ready_people(view), header),
                       .gone = people_gone(view, header)};
    told.score = message_of("Matches won: %d to %d", (int)room_side_wins(view, near),
                            (int)room_side_wins(view, side_other(near)));
    told.note = word_rematch(view, header, told.gone);
    if (desync != NULL) {
        told.details = message_of("This side's state is saved in %s", desync);
    }
    return told;
}

static void ask_for_rematch(App *app, bool wanted) {
    room_client_set_ready(online_client(app->online), wanted);
}

static void leave(App *app) {
    lobby_abandon(app);
    app_go_home(app);
}

const BattleRoom lobby_battle_room = {report, ask_for_rematch, leave};
