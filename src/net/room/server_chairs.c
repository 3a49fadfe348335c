// Who is to have each seat in the room's next match.
#include "server.h"

SeatSet chairs_of(const RoomServer *room, const Member *member) {
    SeatSet seats = 0;
    for (int32_t seat = 0; seat < MAX_SEATS; seat++) {
        seats |= room->chairs[seat].member == member ? seat_bit(seat) : 0;
    }
    return seats;
}

static bool is_empty(const RoomServer *room, int32_t seat) {
    return seat < room->settings.seat_count && room->chairs[seat].occupant == OCCUPANT_NONE;
}

int32_t chairs_empty(const RoomServer *room) {
    int32_t count = 0;
    for (int32_t seat = 0; seat < MAX_SEATS; seat++) {
        count += is_empty(room, seat) ? 1 : 0;
    }
    return count;
}

static int32_t first_empty(const RoomServer *room) {
    for (int32_t seat = 0; seat < MAX_SEATS; seat++) {
        if (is_empty(room, seat)) {
            return seat;
        }
    }
    return NONE;
}

static int32_t seat_of(const RoomServer *room, const Member *member, int32_t person) {
    for (int32_t seat = 0; seat < MAX_SEATS; seat++) {
        if (room->chairs[seat].member == member && room->chairs[seat].person == person) {
            return seat;
        }
    }
    return NONE;
}

void chairs_vacate(RoomServer *room, const Member *member) {
    for (int32_t seat = 0; seat < MAX_SEATS; seat++) {
        if (room->chairs[seat].member == member) {
            room->chairs[seat] = (Chair){0};
        }
    }
    room_revise(room);
}

void chairs_swap(RoomServer *room, int32_t seat, int32_t other) {
    const Chair chair = room->chairs[seat];
    room->chairs[seat] = room->chairs[other];
    room->chairs[other] = chair;
    room_revise(room);
}

void chairs_seat_bot(RoomServer *room, int32_t seat, BotLevel level) {
    room->chairs[seat] = (Chair){.occupant = OCCUPANT_BOT, .level = level, .ping_ms = NONE};
    room_revise(room);
}

static void seat_person(RoomServer *room, int32_t seat, Member *member, int32_t person) {
    room->chairs[seat] =
        (Chair){.occupant = OCCUPANT_PERSON, .member = member, .person = person, .ping_ms = NONE};
    room_note_change(room);
}

// Two at one machine see each other's hands, so they are put on one side if anyone who is alone can
// move over.
static int32_t find_second_seat(RoomServer *room, int32_t first) {
    const int32_t beside = seat_mate(first);
    const int32_t empty = first_empty(room);
    const Member *neighbour = room->chairs[beside].member;
    if (is_empty(room, beside) || empty == NONE) {
        return is_empty(room, beside) ? beside : NONE;
    }
    if (neighbour != NULL && chairs_of(room, neighbour) != seat_bit(beside)) {
        return empty;
    }
    // The host stays where it is, and the newcomer moves.
    if (neighbour == &room->members[HOST_MEMBER]) {
        chairs_swap(room, first, seat_mate(empty));
        return empty;
    }
    chairs_swap(room, beside, empty);
    return beside;
}

void chairs_fit(RoomServer *room, Member *member) {
    const bool wants_two = member->choices.people > 1 && room->settings.seat_count > SIDE_COUNT;
    if (member->choices.people > 0 && seat_of(room, member, 0) == NONE) {
        const int32_t seat = first_empty(room);
        if (seat == NONE) {
            return;
        }
        seat_person(room, seat, member, 0);
    }
    const int32_t second = seat_of(room, member, 1);
    if (second != NONE && !wants_two) {
        room->chairs[second] = (Chair){0};
        room_revise(room);
    } else if (second == NONE && wants_two && !tables_are_playing(room)) {
        const int32_t seat = find_second_seat(room, seat_of(room, member, 0));
        if (seat != NONE) {
            seat_person(room, seat, member, 1);
        }
    }
}

void chairs_refit(RoomServer *room) {
    if (room->settings.seat_count == MAX_SEATS) {
        return;
    }
    // Bots and second people make way for the members, of whom the host comes first.
    for (int32_t seat = 0; seat < MAX_SEATS; seat++) {
        const Chair *chair = &room->chairs[seat];
        if (seat >= SIDE_COUNT || chair->person > 0) {
            room->chairs[seat] = (Chair){0};
        }
    }
    for (int32_t i = 0; i < room->member_count; i++) {
        Member *member = &room->members[i];
        if (member->stage != MEMBER_IN || member->choices.people == 0 ||
            chairs_of(room, member) != 0) {
            continue;
        }
        const int32_t seat = room->chairs[0].occupant == OCCUPANT_BOT ? 0 : 1;
        if (chairs_empty(room) == 0 &&
            (room->chairs[seat].occupant == OCCUPANT_BOT || i == HOST_MEMBER)) {
            room->chairs[seat] = (Chair){0};
        }
        chairs_fit(room, member);
    }
}
