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

Side room_near_side(const RoomView *view) {
    const SeatSet first = view->seats & (SeatSet)~view->second;
    return seat_side(max_i32(seats_first(first), 0));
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
        seats |= place->silent || (place->is_host && view->host_silent) ? seat_bit(seat) : 0;
    }
    return seats;
}
