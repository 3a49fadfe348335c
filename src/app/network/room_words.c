#include "room_words.h"

Message room_names(const RoomView *view, SeatSet seats) {
    Message names = {{0}};
    for (int32_t seat = 0; seat < MAX_SEATS; seat++) {
        if (seats_have(seats, seat)) {
            seats &= (SeatSet)~seat_bit(seat);
            const char *joint = seats != 0 ? ", " : " and ";
            names = message_of("%s%s%s", names.text, names.text[0] != '\0' ? joint : "",
                               view->state.seats[seat].name);
        }
    }
    return names;
}

int32_t room_seat_of(const RoomView *view, int32_t person) {
    return seats_first(person > 0 ? view->second : view->seats & (SeatSet)~view->second);
}

Side room_near_side(const RoomView *view) {
    return seat_side(max_i32(room_seat_of(view, 0), 0));
}

int32_t room_side_wins(const RoomView *view, Side side) {
    int32_t wins = 0;
    for (int32_t seat = 0; seat < view->state.settings.seat_count; seat++) {
        wins = seat_side(seat) == side ? max_i32(wins, view->state.seats[seat].wins) : wins;
    }
    return wins;
}

SeatSet room_seats_with(const RoomView *view, Occupant occupant) {
    SeatSet seats = 0;
    for (int32_t seat = 0; seat < view->state.settings.seat_count; seat++) {
        seats |= view->state.seats[seat].occupant == occupant ? seat_bit(seat) : 0;
    }
    return seats;
}

SeatSet room_ready_people(const RoomView *view) {
    SeatSet seats = 0;
    for (int32_t seat = 0; seat < view->state.settings.seat_count; seat++) {
        const bool ready =
            seats_have(view->seats, seat) ? view->ready : view->state.seats[seat].ready;
        seats |= ready ? seat_bit(seat) : 0;
    }
    return seats & room_seats_with(view, OCCUPANT_PERSON);
}

SeatSet room_silent_people(const RoomView *view) {
    SeatSet seats = 0;
    for (int32_t seat = 0; seat < view->state.settings.seat_count; seat++) {
        const RoomSeat *place = &view->state.seats[seat];
        seats |= place->silent || (place->is_owner && view->host_silent) ? seat_bit(seat) : 0;
    }
    return seats;
}

int32_t room_free_seat(const TableSummary *table) {
    for (int32_t seat = 0; seat < table->seat_count; seat++) {
        if (table->occupants[seat] == OCCUPANT_NONE) {
            return seat;
        }
    }
    return NONE;
}

Watchers room_watchers(const RoomView *view, int32_t table) {
    Watchers watchers = {0};
    for (int32_t i = 0; i < MAX_MEMBERS; i++) {
        const RoomMember *member = &view->members[i];
        if (member->role != MEMBER_NOBODY && member->watching == table) {
            watchers.names = message_of("%s%s%s", watchers.names.text,
                                        watchers.count++ > 0 ? ", " : "", member->names[0]);
        }
    }
    return watchers;
}

static Message word_missing(const RoomView *view, int32_t count) {
    const Message players =
        count == 1 ? message_of("one more player") : message_of("%d more players", (int)count);
    return message_of("Waiting for %s%s.", players.text,
                      !view->is_host ? ""
                      : count == 1   ? ", or a bot"
                                     : ", or bots");
}

static Message word_unready(const RoomView *view, SeatSet unready) {
    const SeatSet others = unready & (SeatSet)~view->seats;
    if (others == 0) {
        return message_of("Everyone else is ready.");
    }
    if (others != unready) {
        return message_of("The match starts when everyone is ready.");
    }
    return message_of("Waiting for %s to be ready.", room_names(view, others).text);
}

RoomWait room_wait(const RoomView *view, int32_t players) {
    const SeatSet people = room_seats_with(view, OCCUPANT_PERSON);
    const SeatSet silent = room_silent_people(view);
    const SeatSet unready = people & (SeatSet)~room_ready_people(view);
    const int32_t empty = seats_count(room_seats_with(view, OCCUPANT_NONE));
    const int32_t missing = players > 0 ? min_i32(players - seats_count(people), empty) : empty;
    if (view->host_silent) {
        return (RoomWait){message_of("No answer from the host, %s.", view->host_name), true};
    }
    if (view->state.playing && view->stage != ROOM_LOADING && view->seats == 0) {
        return (RoomWait){message_of("A match is being played."), false};
    }
    if (silent != 0) {
        return (RoomWait){message_of("No answer from %s.", room_names(view, silent).text), true};
    }
    if (view->state.playing || (missing <= 0 && unready == 0)) {
        return (RoomWait){message_of("Starting the match."), false};
    }
    return (RoomWait){missing > 0 ? word_missing(view, missing) : word_unready(view, unready),
                      false};
}
