// One member at a table's server: its coming, its leaving and its seats.
#include "participant.h"

#include <stdlib.h>

Participant *participant_create(TableServer *table, SeatSet seats, int32_t visit) {
    Participant *participant = calloc(1, sizeof *participant);
    if (participant != NULL) {
        participant->table = table;
        participant->assignment = (Assignment){
            // So that a late payload of the table before is not taken for one of this.
            .number = (uint8_t)(visit * 37),
            .incarnation = table->incarnation,
            .seat_count = table->seat_count,
            .seats = seats & seats_all(table->seat_count),
            .header_size = (int32_t)match_log(table->match)->header_size,
            .header_hash = table->header_hash,
        };
    }
    return participant;
}

void participant_destroy(Participant *participant) {
    free(participant);
}

SeatSet participant_seats(const Participant *participant) {
    return participant->assignment.seats;
}

bool participant_is_done(const Participant *participant) {
    return participant->done;
}

SeatSet participant_seats_with(const Participant *participant, Decider decider) {
    SeatSet seats = 0;
    for (int32_t seat = 0; seat < participant->table->seat_count; seat++) {
        seats |= participant->table->seats[seat].decider == decider ? seat_bit(seat) : 0;
    }
    return seats & participant->assignment.seats;
}

bool participant_is_seated(const Participant *participant) {
    return participant->session.told &&
           participant->assignment.granted == participant_seats_with(participant, DECIDER_MEMBER);
}

void participant_reconnect(Participant *participant, const NetTime *time) {
    TableServer *table = participant->table;
    participant->session = (ParticipantSession){0};
    participant->fetch_to = participant->fetch_from;
    for (int32_t seat = 0; seat < table->seat_count; seat++) {
        Presence *presence = &table->seats[seat].presence;
        if (seats_have(participant->assignment.seats, seat)) {
            presence->tick = NONE;
            presence->grace_until_us =
                time->now_us + ms_to_us(min_i32(NET_GRACE_MS, table->settings.wait_ms));
        }
    }
}

void participant_step_away(Participant *participant) {
    for (int32_t seat = 0; seat < participant->table->seat_count; seat++) {
        participant->table->seats[seat].presence.away |=
            seats_have(participant->assignment.seats, seat);
    }
}

void participant_resign(Participant *participant, bool forfeit) {
    TableServer *table = participant->table;
    const SeatSet seats =
        participant->assignment.seats & (SeatSet)~participant_seats_with(participant, DECIDER_ROOM);
    for (int32_t seat = 0; seat < table->seat_count && table_is_running(table); seat++) {
        if (seats_have(seats, seat) && table_seat_bot(table, seat, DECIDER_ROOM)) {
            SeatStream *stream = &table->seats[seat].stream;
            const Command vote = {.kind = COMMAND_SURRENDER, .seat = seat};
            // Only a tick that is decided goes into the journal.
            stream->end = max_i32(stream->end, stream_add(stream, stream->end, &vote) + 1);
        }
    }
    if (forfeit && participant->assignment.seats != 0 && table_is_running(table)) {
        table_forfeit(table, seats_first(participant->assignment.seats));
    }
}

bool participant_has_resigned(const Participant *participant) {
    return participant->assignment.seats != 0 &&
           participant_seats_with(participant, DECIDER_ROOM) == participant->assignment.seats;
}

bool participant_is_awaited(const Participant *participant, const NetTime *time) {
    const TableServer *table = participant->table;
    if (participant->done || table->ending.outcome == OUTCOME_NONE) {
        return !participant->done;
    }
    // The table has waited once already for a player who forfeited or was given up.
    const bool waited = table->closed || table->ending.outcome == OUTCOME_ABANDONED ||
                        participant_seats_with(participant, DECIDER_MEMBER) == 0;
    const int32_t wait_ms = min_i32(table->settings.wait_ms, waited ? NET_GRACE_MS : INT32_MAX);
    return ms_since(time, table->ended_us) <
           (participant->assignment.seats == 0 ? NET_LINGER_MS : max_i32(wait_ms, NET_LINGER_MS));
}
