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

static Message word_rematch(const RoomView *view, const LogHeader *header, SeatSet gone) {
    const SeatSet ready = room_ready_people(view);
    const SeatSet silent = room_silent_people(view);
    const SeatSet awaited = room_seats_with(view, OCCUPANT_PERSON) & (SeatSet)~ready;
    // For a match without a result, the result screen gives that reason already.
    if (view->stage == ROOM_CLOSED) {
        return message_of("%s", view->table.outcome == OUTCOME_ABANDONED ? "" : view->reason.text);
    }
    if (view->host_silent) {
        return room_wait(view, 0).text;
    }
    if (room_seats_with(view, OCCUPANT_NONE) != 0) {
        return gone == 0 ? message_of("A seat is empty.")
                         : message_of("%s %s left.", names_of_seats(header, gone).text,
                                      seats_count(gone) > 1 ? "have" : "has");
    }
    if (silent != 0) {
        return message_of("No answer from %s.", room_names(view, silent).text);
    }
    if (ready == 0) {
        return (Message){{0}};
    }
    if (!view->ready) {
        return message_of("%s %s a rematch.", room_names(view, ready).text,
                          seats_count(ready) > 1 ? "want" : "wants");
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

// So that nobody agrees to another match than they expect, or is talked to in vain.
static Message word_news(const Lobby *lobby, const Match *match) {
    const RoomView *view = lobby->view;
    const RoomSettings *next = &view->state.settings;
    const char *arena = match_rules(match)->arenas[match_state(match)->arena].id;
    if (view->stage == ROOM_CLOSED) {
        return (Message){{0}};
    }
    if (strcmp(next->mode_id, match_mode(match)->id) != 0 || strcmp(next->arena_id, arena) != 0) {
        return message_of("Next: %s in %s", next->mode, next->arena);
    }
    for (int32_t n = view->chat_count - 1;
         n >= max_i32(lobby->chat_heard, view->chat_count - NET_CHAT_LINES); n--) {
        const ChatLine *line = &view->chat[n % NET_CHAT_LINES];
        if (line->name[0] != '\0') {
            return message_of("%s: %s", line->name, line->text);
        }
    }
    return (Message){{0}};
}

static RoomReport report(void *context, const Runner *runner) {
    const Lobby *lobby = context;
    const RoomView *view = lobby->view;
    const LogHeader *header = match_header(runner_match(runner));
    const Side near = room_near_side(view);
    const char *desync = online_desync_path(lobby->app->online);
    RoomReport told = {.moved_on = online_runner(lobby->app->online) != runner,
                       .has_lobby = view->stage != ROOM_CLOSED,
                       .closes_with_us = view->is_host,
                       .rematch = rematch_of(view),
                       .ready = seats_in_match(view, room_ready_people(view), header),
                       .gone = people_gone(view, header),
                       .news = word_news(lobby, runner_match(runner))};
    told.note = word_rematch(view, header, told.gone);
    // Whoever leaves takes their wins along.
    if (told.gone == 0) {
        told.score = message_of("Matches won: %d to %d", (int)room_side_wins(view, near),
                                (int)room_side_wins(view, side_other(near)));
    }
    if (desync != NULL) {
        told.details = message_of("This side's state is saved in %s", desync);
    }
    return told;
}

static void ask_for_rematch(void *context, bool wanted) {
    const Lobby *lobby = context;
    room_client_set_ready(lobby->client, wanted);
}

static void leave(void *context) {
    const Lobby *lobby = context;
    lobby_abandon(lobby->app);
    app_go_home(lobby->app);
}

BattleRoom lobby_battle_room(Lobby *lobby) {
    return (BattleRoom){lobby, report, ask_for_rematch, leave};
}
