// Who gets the next free seat. Bots never queue: they wait to be seated or challenged.
#include "server.h"

int32_t queue_place(const RoomServer *room, const Member *member) {
    int32_t place = 0;
    for (int32_t i = 0; i < room->member_count; i++) {
        const int32_t ticket = room->members[i].ticket;
        place += ticket != 0 && ticket < member->ticket ? 1 : 0;
    }
    return member->ticket != 0 ? place : NONE;
}

// One who is silent keeps its place, and is passed over.
static bool is_waiting(const RoomServer *room, const Member *member) {
    return member->ticket != 0 && member_silence_ms(room, member) <= SEAT_HELD_MS;
}

static Member *find_next(RoomServer *room) {
    Member *next = NULL;
    for (int32_t i = 0; i < room->member_count; i++) {
        Member *member = &room->members[i];
        if (is_waiting(room, member) && (next == NULL || member->ticket < next->ticket)) {
            next = member;
        }
    }
    return next;
}

static int32_t seats_wanted(const RoomServer *room) {
    int32_t count = 0;
    for (int32_t i = 0; i < room->member_count; i++) {
        const Member *member = &room->members[i];
        const int32_t seats = room->settings.seat_count > SIDE_COUNT ? member->people : 1;
        count += is_waiting(room, member) ? seats : 0;
    }
    return count;
}

static void fill(RoomServer *room, RoomTable *table) {
    while (chairs_can_change(table) && chairs_empty(table) > 0) {
        Member *next = find_next(room);
        if (next == NULL) {
            return;
        }
        chairs_seat_member(room, table, chairs_first_empty(table), next);
    }
}

// Friendly ones, from the table of that number on.
static bool are_tables_in_use(const RoomServer *room, int32_t first) {
    bool in_use = false;
    for (int32_t i = first; i < room->table_count; i++) {
        in_use |= room->tables[i].pairing == NONE && !chairs_are_unused(&room->tables[i]);
    }
    return in_use;
}

void queue_welcome(RoomServer *room, Member *member) {
    RoomTable *table = &room->tables[0];
    if (member->table != NULL || room->settings.play.format != FORMAT_FREE_PLAY ||
        room_tournament_is_running(room) || are_tables_in_use(room, 1)) {
        return;
    }
    if (room->settings.party && chairs_empty(table) == 0) {
        chairs_give_way(room, table);
    }
    if (chairs_can_change(table) && chairs_empty(table) > 0) {
        chairs_seat_member(room, table, chairs_first_empty(table), member);
    }
}

void queue_take_turns(RoomServer *room, RoomTable *table, Side loser) {
    Member *risen[MAX_SEATS];
    int32_t count = 0;
    for (int32_t seat = (int32_t)loser; seat < table->seat_count; seat += SIDE_COUNT) {
        Member *holder = table->chairs[seat].member;
        if (room->settings.party && holder != NULL && seats_wanted(room) > chairs_empty(table)) {
            chairs_vacate(room, holder);
            risen[count++] = holder;
        }
    }
    if (count > 0) {
        fill(room, table);
    }
    for (int32_t i = 0; i < count; i++) {
        chairs_enqueue(room, risen[i]);
    }
}

static void follow_members(RoomServer *room) {
    for (int32_t i = 0; i < room->member_count; i++) {
        Member *member = &room->members[i];
        if (!room->settings.party && member_is_player(member) && member->table == NULL) {
            chairs_enqueue(room, member);
        }
        if (member->challenged != NULL &&
            (!member_is_player(member->challenged) || member_is_playing(member) ||
             ms_since(&room->time, member->challenged_us) > CHALLENGE_OPEN_MS)) {
            member->challenged = NULL;
            room->news.stale = true;
        }
    }
}

void queue_update(RoomServer *room) {
    follow_members(room);
    for (int32_t i = 0; i < room->table_count && find_next(room) != NULL; i++) {
        RoomTable *table = &room->tables[i];
        if (room->settings.party) {
            chairs_give_way(room, table);
        }
        if (!chairs_are_unused(table)) {
            fill(room, table);
        }
    }
    // Too few for a table of their own wait for a turn at one that is in use.
    RoomTable *unused = find_next(room) != NULL ? chairs_find_unused(room) : NULL;
    if (unused != NULL &&
        (seats_wanted(room) >= unused->seat_count || !are_tables_in_use(room, 0))) {
        fill(room, unused);
    }
}
