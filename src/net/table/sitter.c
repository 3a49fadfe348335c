// One member at a table's server: its coming, its leaving and its seats.
#include "sitter.h"

#include <stdlib.h>

Sitter *sitter_create(TableServer *table, SeatSet seats, int32_t visit) {
    Sitter *sitter = calloc(1, sizeof *sitter);
    if (sitter != NULL) {
        sitter->table = table;
        sitter->sitting = (Sitting){
            // So that a late payload of the table before is not taken for one of this.
            .number = (uint8_t)(visit * 37),
            .incarnation = table->incarnation,
            .seat_count = table->seat_count,
            .seats = seats & seats_all(table->seat_count),
            .header_size = (int32_t)match_log(table->match)->header_size,
            .header_hash = table->header_hash,
        };
    }
    return sitter;
}

void sitter_destroy(Sitter *sitter) {
    free(sitter);
}

SeatSet sitter_seats(const Sitter *sitter) {
    return sitter->sitting.seats;
}

bool sitter_is_done(const Sitter *sitter) {
    return sitter->done;
}

SeatSet sitter_seats_with(const Sitter *sitter, Decider decider) {
    SeatSet seats = 0;
    for (int32_t seat = 0; seat < sitter->table->seat_count; seat++) {
        seats |= sitter->table->seats[seat].decider == decider ? seat_bit(seat) : 0;
    }
    return seats & sitter->sitting.seats;
}

bool sitter_is_seated(const Sitter *sitter) {
    return sitter->session.told &&
           sitter->sitting.granted == sitter_seats_with(sitter, DECIDER_MEMBER);
}

void sitter_reconnect(Sitter *sitter, const NetTime *time) {
    TableServer *table = sitter->table;
    sitter->session = (SitterSession){0};
    sitter->fetch_to = sitter->fetch_from;
    for (int32_t seat = 0; seat < table->seat_count; seat++) {
        Presence *presence = &table->seats[seat].presence;
        if (seats_have(sitter->sitting.seats, seat)) {
            presence->tick = NONE;
            presence->grace_until_us =
                time->now_us + ms_to_us(min_i32(NET_GRACE_MS, table->terms.wait_ms));
        }
    }
}

void sitter_step_away(Sitter *sitter) {
    for (int32_t seat = 0; seat < sitter->table->seat_count; seat++) {
        sitter->table->seats[seat].presence.away |= seats_have(sitter->sitting.seats, seat);
    }
}

void sitter_resign(Sitter *sitter, bool forfeit) {
    TableServer *table = sitter->table;
    const SeatSet seats = sitter->sitting.seats & (SeatSet)~sitter_seats_with(sitter, DECIDER_ROOM);
    for (int32_t seat = 0; seat < table->seat_count && table_is_running(table); seat++) {
        if (seats_have(seats, seat) && table_seat_bot(table, seat, DECIDER_ROOM)) {
            SeatStream *stream = &table->seats[seat].stream;
            const Command vote = {.kind = COMMAND_SURRENDER, .seat = seat};
            // Only a tick that is decided goes into the journal.
            stream->end = max_i32(stream->end, stream_add(stream, stream->end, &vote) + 1);
        }
    }
    if (forfeit && sitter->sitting.seats != 0 && table_is_running(table)) {
        table_forfeit(table, seats_first(sitter->sitting.seats));
    }
}

bool sitter_has_resigned(const Sitter *sitter) {
    return sitter->sitting.seats != 0 &&
           sitter_seats_with(sitter, DECIDER_ROOM) == sitter->sitting.seats;
}

bool sitter_is_awaited(const Sitter *sitter, const NetTime *time) {
    const TableServer *table = sitter->table;
    if (sitter->done || table->ending.outcome == OUTCOME_NONE) {
        return !sitter->done;
    }
    // The table has waited once already for a player who forfeited or was given up.
    const bool waited = table->closed || table->ending.outcome == OUTCOME_ABANDONED ||
                        sitter_seats_with(sitter, DECIDER_MEMBER) == 0;
    const int32_t wait_ms = min_i32(table->terms.wait_ms, waited ? NET_GRACE_MS : INT32_MAX);
    return ms_since(time, table->ended_us) <
           (sitter->sitting.seats == 0 ? NET_LINGER_MS : max_i32(wait_ms, NET_LINGER_MS));
}
