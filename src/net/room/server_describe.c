// A room as its members are to see it.
#include <string.h>

#include "server.h"

static RoomSeat describe_seat(const RoomServer *room, const RoomTable *table, const Chair *chair) {
    const Member *member = chair->member;
    RoomSeat seat = {
        .occupant = chair->occupant, .member = member_number(room, member), .ping_ms = NONE};
    if (member == NULL && chair->occupant == OCCUPANT_BOT) {
        memcpy(seat.name, match_bot_player(room->bot).name, sizeof seat.name);
        seat.level = room->bot;
        seat.ready = true;
    }
    if (member == NULL) {
        return seat;
    }
    memcpy(seat.name, member->names[chair->person], sizeof seat.name);
    memcpy(seat.ban, chair->ban, sizeof seat.ban);
    seat.level = member->level;
    seat.is_owner = member == room->owner;
    seat.ready = member_is_ready(room, member);
    // In a match the table says who is absent, and its players are sent no news.
    seat.silent = table->match == NULL && member_silence_ms(room, member) >= SILENT_MS;
    seat.deck_replaced = chair->deck_replaced;
    seat.deck_banned = chair->deck_banned;
    seat.wins = member->wins;
    seat.ping_ms = seat.silent || table->match != NULL ? NONE : member->link.ping_ms;
    return seat;
}

static int32_t starts_in_ms(const RoomServer *room, const RoomTable *table) {
    const int32_t left_ms = READY_WITHIN_MS - ms_since(&room->time, table->called_us);
    return table->pairing != NONE && table->match == NULL ? max_i32(left_ms + 999, 0) / 1000 * 1000
                                                          : 0;
}

RoomState describe_state(const RoomServer *room, const RoomTable *table) {
    RoomState state = {.revision = table->revision,
                       .settings = room->settings,
                       .table = table_number(room, table),
                       .scoreline = *room_tournament_scoreline(room, table),
                       .pairing = table->pairing,
                       .starts_in_ms = starts_in_ms(room, table),
                       .draws = room->draws,
                       .playing = table->match != NULL};
    state.settings.seat_count = table->seat_count;
    state.settings.delay = table->delay;
    if (room->owner != NULL) {
        memcpy(state.owner_name, room->owner->names[0], sizeof state.owner_name);
    }
    for (int32_t seat = 0; seat < table->seat_count; seat++) {
        state.seats[seat] = describe_seat(room, table, &table->chairs[seat]);
    }
    for (int32_t i = 0; i < room->member_count; i++) {
        state.spectators += watch_table_of(room, &room->members[i]) == state.table ? 1 : 0;
    }
    return state;
}

static MemberRole role_of(const Member *member) {
    if (member->stage != MEMBER_IN) {
        return MEMBER_NOBODY;
    }
    if (member->is_bot) {
        return MEMBER_BOT;
    }
    return member->people > 0 ? MEMBER_PLAYER : MEMBER_ONLOOKER;
}

RoomMember describe_member(const RoomServer *room, const Member *member) {
    RoomMember shown = {
        .role = role_of(member),
        .level = member->level,
        .is_owner = member == room->owner,
        .silent = member->stage == MEMBER_IN && member_silence_ms(room, member) >= SILENT_MS,
        .wins = member->wins,
        .losses = member->losses,
        .draws = member->draws,
        .table = table_number(room, member->table),
        .watching = watch_table_of(room, member),
        .queue = queue_place(room, member),
        .challenged = member_number(room, member->challenged),
    };
    memcpy(shown.names, member->names, sizeof shown.names);
    return shown;
}

TableSummary describe_table(const RoomServer *room, const RoomTable *table) {
    const RoomMatch *match = table->match;
    // Whoever has left a match is still one of its players.
    const Chair *chairs = match != NULL ? match->players : table->chairs;
    TableSummary summary = {.seat_count = table->seat_count,
                            .scoreline = *room_tournament_scoreline(room, table),
                            .pairing = table->pairing,
                            .playing = match != NULL};
    for (int32_t seat = 0; seat < table->seat_count; seat++) {
        summary.occupants[seat] = chairs[seat].occupant;
        summary.members[seat] = member_number(room, chairs[seat].member);
        summary.persons[seat] = chairs[seat].person;
    }
    if (match != NULL) {
        const SimState *state = match_state(table_server_match(match->server));
        summary.match_number = table_server_settings(match->server)->number;
        summary.crowns[SIDE_BLUE] = state->armies[SIDE_BLUE].crowns;
        summary.crowns[SIDE_RED] = state->armies[SIDE_RED].crowns;
        summary.seconds = state->tick / TICKS_PER_SECOND;
        summary.held = table_server_is_held(match->server);
    }
    return summary;
}

Whereabouts describe_whereabouts(const RoomServer *room, const Member *member) {
    Whereabouts whereabouts = {
        .member = member_number(room, member),
        .people = member->people,
        .match = member->match != NULL ? table_server_settings(member->match->server)->number : 0,
        .seats = chairs_of(member),
        .is_host = member_is_host(room, member),
        .is_owner = member == room->owner,
    };
    for (int32_t seat = 0; seat < MAX_SEATS; seat++) {
        if (seats_have(whereabouts.seats, seat) && member->table->chairs[seat].person > 0) {
            whereabouts.second |= seat_bit(seat);
        }
    }
    return whereabouts;
}
