// Who is to have each seat in each table's next match, and who has none and waits for one.
#include "server.h"

SeatSet chairs_of(const Member *member) {
    SeatSet seats = 0;
    for (int32_t seat = 0; member->table != NULL && seat < MAX_SEATS; seat++) {
        seats |= member->table->chairs[seat].member == member ? seat_bit(seat) : 0;
    }
    return seats;
}

static bool is_empty(const RoomTable *table, int32_t seat) {
    return seat < table->seat_count && table->chairs[seat].occupant == OCCUPANT_NONE;
}

int32_t chairs_empty(const RoomTable *table) {
    int32_t count = 0;
    for (int32_t seat = 0; seat < MAX_SEATS; seat++) {
        count += is_empty(table, seat) ? 1 : 0;
    }
    return count;
}

int32_t chairs_first_empty(const RoomTable *table) {
    for (int32_t seat = 0; seat < MAX_SEATS; seat++) {
        if (is_empty(table, seat)) {
            return seat;
        }
    }
    return NONE;
}

bool chairs_can_change(const RoomTable *table) {
    return table->match == NULL && table->pairing == NONE;
}

bool chairs_are_unused(const RoomTable *table) {
    return chairs_can_change(table) && chairs_empty(table) == table->seat_count;
}

RoomTable *chairs_find_unused(RoomServer *room) {
    for (int32_t i = 0; i < room->table_count; i++) {
        if (chairs_are_unused(&room->tables[i])) {
            return &room->tables[i];
        }
    }
    return NULL;
}

static int32_t seat_of(const Member *member, int32_t person) {
    for (int32_t seat = 0; seat < MAX_SEATS; seat++) {
        const Chair *chair = &member->table->chairs[seat];
        if (chair->member == member && chair->person == person) {
            return seat;
        }
    }
    return NONE;
}

void chairs_lift_bans(RoomServer *room, RoomTable *table) {
    for (int32_t seat = 0; seat < MAX_SEATS; seat++) {
        table->chairs[seat].ban[0] = '\0';
    }
    room_note_change(room);
}

// The score and the bans were between those who sat there before.
static void start_afresh(RoomServer *room, RoomTable *table) {
    table->scoreline = (Scoreline){0};
    chairs_lift_bans(room, table);
    room_revise(room, table);
}

void chairs_vacate(RoomServer *room, Member *member) {
    RoomTable *table = member->table;
    if (table == NULL) {
        return;
    }
    for (int32_t seat = 0; seat < MAX_SEATS; seat++) {
        if (table->chairs[seat].member == member) {
            table->chairs[seat] = (Chair){0};
        }
    }
    member->table = NULL;
    start_afresh(room, table);
}

void chairs_withdraw(RoomServer *room, Member *member) {
    chairs_vacate(room, member);
    member->ticket = 0;
    member->challenged = NULL;
    room_note_change(room);
}

void chairs_enqueue(RoomServer *room, Member *member) {
    if (member->ticket == 0) {
        chairs_withdraw(room, member);
        member->ticket = member->is_bot ? 0 : ++room->last_ticket;
    }
}

static void empty_seat(RoomServer *room, RoomTable *table, int32_t seat) {
    Chair *chair = &table->chairs[seat];
    if (chair->member != NULL && chair->person == 0) {
        chairs_vacate(room, chair->member);
    } else if (chair->occupant != OCCUPANT_NONE) {
        *chair = (Chair){0};
        start_afresh(room, table);
    }
}

void chairs_clear(RoomServer *room, RoomTable *table) {
    for (int32_t seat = 0; seat < MAX_SEATS; seat++) {
        empty_seat(room, table, seat);
    }
}

void chairs_swap(RoomServer *room, RoomTable *table, int32_t seat, int32_t other) {
    const Chair chair = table->chairs[seat];
    table->chairs[seat] = table->chairs[other];
    table->chairs[other] = chair;
    start_afresh(room, table);
}

void chairs_seat(RoomServer *room, RoomTable *table, int32_t seat, Member *member, int32_t person) {
    if (member != NULL && member->table != table) {
        chairs_withdraw(room, member);
        member->table = table;
        member->shown = table_number(room, table);
    }
    const bool is_bot = member == NULL || member->is_bot;
    table->chairs[seat] = (Chair){
        .occupant = is_bot ? OCCUPANT_BOT : OCCUPANT_PERSON, .member = member, .person = person};
    table->scoreline = (Scoreline){0};
    // Whoever is ready and waiting stays so for a person, but a bot would start the match at once.
    if (is_bot) {
        room_revise(room, table);
    }
    room_note_change(room);
}

// Two at one machine see each other's hands, so they are put on one side if anyone who is alone can
// move over.
static int32_t find_second_seat(RoomServer *room, RoomTable *table, int32_t first) {
    const int32_t beside = seat_mate(first);
    const int32_t empty = chairs_first_empty(table);
    const Member *neighbour = table->chairs[beside].member;
    if (is_empty(table, beside) || empty == NONE) {
        return is_empty(table, beside) ? beside : NONE;
    }
    if (neighbour != NULL && chairs_of(neighbour) != seat_bit(beside)) {
        return empty;
    }
    // The owner stays where it is, and the newcomer moves.
    if (neighbour != NULL && neighbour == room->owner) {
        chairs_swap(room, table, first, seat_mate(empty));
        return empty;
    }
    chairs_swap(room, table, beside, empty);
    return beside;
}

static void fit_second_person(RoomServer *room, Member *member) {
    RoomTable *table = member->table;
    const bool wants_two = member->people > 1 && table->seat_count > SIDE_COUNT;
    const int32_t second = seat_of(member, 1);
    if (second != NONE && !wants_two) {
        empty_seat(room, table, second);
    } else if (second == NONE && wants_two) {
        const int32_t seat = find_second_seat(room, table, seat_of(member, 0));
        if (seat != NONE) {
            chairs_seat(room, table, seat, member, 1);
        }
    }
}

void chairs_seat_member(RoomServer *room, RoomTable *table, int32_t seat, Member *member) {
    chairs_vacate(room, member);
    chairs_seat(room, table, seat, member, 0);
    fit_second_person(room, member);
}

static bool is_full_of_bots(const RoomTable *table) {
    bool full = true;
    for (int32_t seat = 0; seat < table->seat_count; seat++) {
        full &= table->chairs[seat].occupant == OCCUPANT_BOT;
    }
    return full;
}

void chairs_give_way(RoomServer *room, RoomTable *table) {
    if (!chairs_can_change(table)) {
        return;
    }
    for (int32_t seat = 0; seat < table->seat_count; seat++) {
        Member *holder = table->chairs[seat].member;
        if (holder != NULL && member_absence_ms(room, holder) > SEAT_HELD_MS) {
            chairs_vacate(room, holder);
        }
    }
    if (is_full_of_bots(table)) {
        empty_seat(room, table, SIDE_BLUE);
    }
}

// Bots make way for people, and anyone for the owner.
static int32_t find_seat_after_shrinking(const RoomServer *room, const RoomTable *table,
                                         const Member *member) {
    if (chairs_empty(table) > 0 || member->is_bot) {
        return chairs_first_empty(table);
    }
    const int32_t seat = table->chairs[0].occupant == OCCUPANT_BOT ? 0 : 1;
    return table->chairs[seat].occupant == OCCUPANT_BOT || member == room->owner ? seat : NONE;
}

static void seat_again(RoomServer *room, RoomTable *table, Member *member) {
    const int32_t seat = find_seat_after_shrinking(room, table, member);
    Member *left_over = seat != NONE ? table->chairs[seat].member : member;
    if (left_over != NULL) {
        chairs_enqueue(room, left_over);
    }
    if (seat != NONE) {
        chairs_seat(room, table, seat, member, 0);
    }
}

static void refit(RoomServer *room, RoomTable *table) {
    bool displaced[MAX_MEMBERS] = {false};
    table->seat_count = room->settings.seat_count;
    for (int32_t seat = 0; seat < MAX_SEATS && table->seat_count == SIDE_COUNT; seat++) {
        const Chair *chair = &table->chairs[seat];
        if (seat >= SIDE_COUNT && chair->member != NULL && chair->person == 0) {
            displaced[member_number(room, chair->member)] = true;
        }
        if (seat >= SIDE_COUNT || chair->person > 0) {
            empty_seat(room, table, seat);
        }
    }
    // In the order of their coming.
    for (int32_t i = 0; i < room->member_count; i++) {
        if (displaced[i]) {
            seat_again(room, table, &room->members[i]);
        }
    }
    start_afresh(room, table);
}

void chairs_update(RoomServer *room) {
    for (int32_t i = 0; i < room->table_count; i++) {
        RoomTable *table = &room->tables[i];
        if (!chairs_can_change(table)) {
            continue;
        }
        for (int32_t seat = 0; seat < MAX_SEATS; seat++) {
            if (table->chairs[seat].member == NULL) {
                empty_seat(room, table, seat);
            }
        }
        if (table->seat_count != room->settings.seat_count) {
            refit(room, table);
        }
        for (int32_t seat = 0; seat < MAX_SEATS; seat++) {
            if (table->chairs[seat].member != NULL) {
                fit_second_person(room, table->chairs[seat].member);
            }
        }
    }
}
