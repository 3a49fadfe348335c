// A room's tables: who is at which, the scores, and how long a finished one is kept.
#include "server.h"

enum {
    START_UNHEARD_MS = 5000,
    START_WITHIN_MS = 60000,
};

bool tables_are_playing(const RoomServer *room) {
    return room->tables[0] != NULL && table_server_outcome(room->tables[0]) == OUTCOME_NONE;
}

bool tables_have_started(const RoomServer *room) {
    return tables_are_playing(room) && table_server_has_started(room->tables[0]);
}

static void stand_up(Member *member) {
    sitter_destroy(member->sitter);
    member->sitter = NULL;
}

static bool is_at(const Member *member, const TableServer *table) {
    return member->sitter != NULL && sitter_table(member->sitter) == table;
}

static void close_table(RoomServer *room, int32_t index) {
    for (int32_t i = 0; i < room->member_count; i++) {
        if (is_at(&room->members[i], room->tables[index])) {
            stand_up(&room->members[i]);
        }
    }
    table_server_destroy(room->tables[index]);
    room->tables[index] = NULL;
}

void tables_call_off(RoomServer *room) {
    if (tables_are_playing(room) && !table_server_has_started(room->tables[0])) {
        room_journal_end(room);
        close_table(room, 0);
        room_revise(room);
    }
}

void tables_open(RoomServer *room, TableServer *table) {
    room_journal_end(room);
    int32_t gap = 0;
    while (gap < KEPT_TABLES - 1 && room->tables[gap] != NULL) {
        gap++;
    }
    close_table(room, gap);
    for (; gap > 0; gap--) {
        room->tables[gap] = room->tables[gap - 1];
    }
    room->tables[0] = table;
    room->table_count++;
    room->scored = false;
    room->dealt_us = room->time.now_us;
    for (int32_t i = 0; i < room->member_count; i++) {
        Member *member = &room->members[i];
        if (chairs_of(room, member) != 0) {
            stand_up(member);
            member->sitter = sitter_create(table, chairs_of(room, member));
        }
    }
    room_journal_start(room);
}

// A match that a player never gets is no loss for anyone: the room goes back to its lobby.
static void watch_start(RoomServer *room) {
    const bool late = ms_since(&room->time, room->dealt_us) > START_WITHIN_MS;
    for (int32_t seat = 0; seat < room->settings.seat_count; seat++) {
        const Member *member = room->chairs[seat].member;
        if (member != NULL && (late || member_silence_ms(room, member) > START_UNHEARD_MS)) {
            chat_note(room, "The match was called off, since %s did not get it.",
                      late ? "a player" : member->names[room->chairs[seat].person]);
            tables_call_off(room);
            return;
        }
    }
}

static void score(RoomServer *room) {
    const TableServer *table = room->tables[0];
    const Result result = match_state(table_server_match(table))->result;
    room->scored = true;
    room_note_change(room);
    if (table_server_outcome(table) != OUTCOME_PLAYED) {
        return;
    }
    if (result == RESULT_DRAW) {
        room->draws++;
        return;
    }
    const SeatSet winners = seats_of_side(result == RESULT_BLUE ? SIDE_BLUE : SIDE_RED);
    for (int32_t i = 0; i < room->member_count; i++) {
        Member *member = &room->members[i];
        member->wins +=
            is_at(member, table) && (sitter_seats(member->sitter) & winners) != 0 ? 1 : 0;
    }
    for (int32_t seat = 0; seat < MAX_SEATS; seat++) {
        Chair *chair = &room->chairs[seat];
        chair->bot_wins += chair->occupant == OCCUPANT_BOT && seats_have(winners, seat) ? 1 : 0;
    }
}

// Whoever has seen the last match out, and has no seat in this one, watches it.
static void show_in(RoomServer *room, Member *member) {
    const Sitter *sitter = member->sitter;
    if (sitter != NULL && sitter_table(sitter) != room->tables[0] && !member_is_at_table(member) &&
        !sitter_is_awaited(sitter, &room->time)) {
        stand_up(member);
    }
    if (member->sitter == NULL && member->stage == MEMBER_IN && tables_are_playing(room) &&
        room->settings.spectators_allowed) {
        member->sitter = sitter_create(room->tables[0], 0);
    }
}

// A guest who brings a tick limit to a match that began without one would void it, so the limit is
// that guest's alone, who resigns there.
static void heed_tick_limit(RoomServer *room, const Member *member) {
    TableServer *table = room->tables[0];
    const Ticks limit = member->choices.tick_limit;
    if (limit == 0 || !is_at(member, table) || !member_is_at_table(member)) {
        return;
    }
    if (member == &room->members[HOST_MEMBER] || !table_server_has_started(table) ||
        table_server_terms(table)->tick_limit > 0) {
        table_server_limit(table, limit);
    } else if (match_state(table_server_match(table))->tick >= limit) {
        sitter_resign(member->sitter, false);
    }
}

static bool has_sitters(const RoomServer *room, const TableServer *table) {
    bool has = false;
    for (int32_t i = 0; i < room->member_count; i++) {
        has |= is_at(&room->members[i], table);
    }
    return has;
}

void tables_update(RoomServer *room) {
    for (int32_t i = 0; i < room->member_count; i++) {
        heed_tick_limit(room, &room->members[i]);
    }
    if (room->tables[0] != NULL) {
        table_server_update(room->tables[0], &room->time);
        if (table_server_has_started(room->tables[0])) {
            room->has_played = true;
            room->quick_start = false;
        } else {
            watch_start(room);
        }
    }
    if (room->tables[0] != NULL && !tables_are_playing(room) && !room->scored) {
        score(room);
    }
    for (int32_t i = 0; i < room->member_count; i++) {
        show_in(room, &room->members[i]);
    }
    for (int32_t i = 1; i < KEPT_TABLES; i++) {
        if (room->tables[i] != NULL && !has_sitters(room, room->tables[i])) {
            close_table(room, i);
        }
    }
}
