// What is true of a room and its members now. Nothing here changes anything.
#include "server.h"

bool member_is_host(const RoomServer *room, const Member *member) {
    return member == &room->members[HOST_MEMBER] && !room->settings.dedicated;
}

bool member_is_player(const Member *member) {
    return member->stage == MEMBER_IN && member->people > 0;
}

int32_t member_silence_ms(const RoomServer *room, const Member *member) {
    if (member->is_bot || member_is_host(room, member)) {
        return 0;
    }
    const Connection *connection = member->connection;
    return ms_since(&room->time,
                    connection != NULL ? connection_heard_us(connection) : member->since_us);
}

int32_t member_absence_ms(const RoomServer *room, const Member *member) {
    return min_i32(member_silence_ms(room, member), ms_since(&room->time, room->away_us));
}

bool member_is_heard(const RoomServer *room, const Member *member) {
    return member->is_bot ||
           (member->connection != NULL && member_silence_ms(room, member) < SILENT_MS);
}

bool member_is_ready(const RoomServer *room, const Member *member) {
    return member->is_bot ||
           (member->table != NULL && member->choices.ready_for == member->table->revision &&
            member_is_heard(room, member));
}

bool member_is_choosing(const RoomServer *room, const Member *member) {
    return member->briefing.is_choosing && ms_since(&room->time, member->since_us) < DECK_WITHIN_MS;
}

bool member_is_playing(const Member *member) {
    return member->table != NULL && member->table->match != NULL;
}

bool member_is_at_table(const Member *member) {
    return member->participant != NULL && participant_seats(member->participant) != 0 &&
           !participant_is_done(member->participant);
}

bool match_has_started(const RoomMatch *match) {
    return match != NULL && table_server_has_started(match->server);
}

int32_t matches_live(const RoomServer *room) {
    int32_t count = 0;
    for (int32_t i = 0; i < room->table_count; i++) {
        count += room->tables[i].match != NULL ? 1 : 0;
    }
    return count;
}

int32_t matches_kept(const RoomServer *room) {
    int32_t count = 0;
    for (int32_t i = 0; i < ROOM_MATCHES; i++) {
        count += room->matches[i].server != NULL ? 1 : 0;
    }
    return count;
}

bool room_tournament_is_running(const RoomServer *room) {
    return room->tournament.stage == TOURNAMENT_RUNNING;
}

bool room_tournament_needs(const RoomServer *room, const Member *member) {
    const Tournament *tournament = &room->tournament;
    return tournament_is_still_in(tournament,
                                  tournament_entrant_of(tournament, member_number(room, member)));
}

const Scoreline *room_tournament_scoreline(const RoomServer *room, const RoomTable *table) {
    return table->pairing != NONE ? &room->tournament.pairings[table->pairing].scoreline
                                  : &table->scoreline;
}

DealStamp room_stamp(const RoomServer *room) {
    return room->services.stamp(room->services.context,
                                !room->has_played && matches_live(room) == 0);
}
