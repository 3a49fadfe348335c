// What a table's server hears from one member, and what it tells that member.
#include <stdlib.h>

#include "server.h"

enum {
    // For all spectators together, so that they cannot crowd the players off the host's line.
    SPECTATORS_BYTES_PER_SECOND = 512 * 1024,
    TEAMS_RATE = 1600, // three streams and an aim
    BULK_BYTES = 1000,
    BULK_UNHEARD_MS = 250,
    DEAF_AFTER_MS = 1200,
};

// All that starts afresh with a connection or a sitting.
typedef struct {
    bool told; // of the sitting
    bool reported;
    Ticks acks[MAX_SEATS];
    bool asked_for_hashes;
    bool told_of_ending;

    int64_t sent_ends; // their sum
    Hold sent_hold;
    SeatAim sent_aim;
} SitterTalk;

struct Sitter {
    TableServer *table;
    Sitting sitting;
    SitterTalk talk;
    int32_t fetch_from, fetch_to;
    bool done;
};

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

TableServer *sitter_table(const Sitter *sitter) {
    return sitter->table;
}

SeatSet sitter_seats(const Sitter *sitter) {
    return sitter->sitting.seats;
}

bool sitter_is_done(const Sitter *sitter) {
    return sitter->done;
}

static SeatSet seats_decided_by(const Sitter *sitter, Decider decider) {
    SeatSet seats = 0;
    for (int32_t seat = 0; seat < sitter->table->seat_count; seat++) {
        seats |= sitter->table->seats[seat].decider == decider ? seat_bit(seat) : 0;
    }
    return seats & sitter->sitting.seats;
}

static bool is_seated(const Sitter *sitter) {
    return sitter->talk.told && sitter->sitting.granted == seats_decided_by(sitter, DECIDER_MEMBER);
}

static bool is_running(const TableServer *table) {
    return table->ending.outcome == OUTCOME_NONE && !table->closed;
}

void sitter_reconnect(Sitter *sitter, const NetTime *time) {
    TableServer *table = sitter->table;
    sitter->talk = (SitterTalk){0};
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
    const SeatSet seats = sitter->sitting.seats & (SeatSet)~seats_decided_by(sitter, DECIDER_ROOM);
    for (int32_t seat = 0; seat < table->seat_count && is_running(table); seat++) {
        if (seats_have(seats, seat) && table_seat_bot(table, seat, DECIDER_ROOM)) {
            SeatStream *stream = &table->seats[seat].stream;
            const Command vote = {.kind = COMMAND_SURRENDER, .seat = seat};
            // Only a tick that is decided goes into the journal.
            stream->end = max_i32(stream->end, stream_add(stream, stream->end, &vote) + 1);
        }
    }
    if (forfeit && sitter->sitting.seats != 0 && is_running(table)) {
        table_forfeit(table, seats_first(sitter->sitting.seats));
    }
}

bool sitter_has_resigned(const Sitter *sitter) {
    return sitter->sitting.seats != 0 &&
           seats_decided_by(sitter, DECIDER_ROOM) == sitter->sitting.seats;
}

static void hear_plea(Sitter *sitter, Plea plea, const NetTime *time) {
    TableServer *table = sitter->table;
    const Absences absences = presence_absences(table, time);
    const SeatSet own = seats_decided_by(sitter, DECIDER_MEMBER);
    const SeatSet claimed = absences_to_claim(&absences, own);
    const SeatSet filled = absences_to_fill(&absences, own, table->seat_count);
    switch (plea) {
    case PLEA_CLAIM_WIN:
        if (claimed != 0) {
            table_forfeit(table, seats_first(claimed));
        }
        break;
    case PLEA_SEAT_BOT:
        for (int32_t seat = 0; seat < table->seat_count; seat++) {
            if (seats_have(filled, seat)) {
                table_seat_bot(table, seat, DECIDER_STAND_IN);
            }
        }
        break;
    case PLEA_RESIGN:
        sitter_resign(sitter, false);
        break;
    }
}

static void date_desync(const Sitter *sitter, ByteReader *message) {
    Desync *desync = &sitter->table->desync;
    const Ticks tick = hashes_read_difference(message, &sitter->table->hashes);
    if ((desync->seats & sitter->sitting.seats) != 0) {
        desync->bad_tick = tick == NONE ? desync->bad_tick : min_i32(desync->bad_tick, tick);
        desync->dated = true;
    }
}

void sitter_take_message(Sitter *sitter, uint8_t kind, ByteReader *message, const NetTime *time) {
    const TableServer *table = sitter->table;
    if (read_count(message) != table->terms.number) {
        return;
    }
    if (kind == NET_FETCH) {
        sitter->fetch_from = read_below(message, sitter->sitting.header_size);
        sitter->fetch_to = read_below(message, sitter->sitting.header_size + 1);
    } else if (kind == NET_HASHES) {
        date_desync(sitter, message);
    } else if (kind == NET_DONE) {
        sitter->done = sitter->sitting.seats == 0 || table->ending.outcome != OUTCOME_NONE;
    } else if (kind == NET_PLEA) {
        const Plea plea = (Plea)read_below(message, PLEA_RESIGN + 1);
        if (read_whole(message) && table->started && is_running(table)) {
            hear_plea(sitter, plea, time);
        }
    }
}

// A forfeit would lose a team-mate's match too, so only the server writes one.
static bool has_forfeit(const TableReport *report, SeatSet seats) {
    for (int32_t seat = 0; seat < MAX_SEATS; seat++) {
        for (int32_t i = 0; seats_have(seats, seat) && i < report->pieces[seat].count; i++) {
            if (report->pieces[seat].items[i].command.kind == COMMAND_FORFEIT) {
                return true;
            }
        }
    }
    return false;
}

// More than lockstep ever leaves between two machines.
static Ticks far_behind(const TableServer *table) {
    return 2 * (match_delay(table->match) + TICKS_PER_SECOND);
}

void sitter_take_payload(Sitter *sitter, ByteReader *payload, const NetTime *time) {
    TableServer *table = sitter->table;
    const SeatSet granted = sitter->sitting.granted;
    TableReport report;
    if (!is_seated(sitter) || !report_read(payload, &sitter->sitting, &report) ||
        has_forfeit(&report, granted)) {
        return;
    }
    sitter->talk.reported = true;
    const Ticks limit = table_known(table, 0) + far_behind(table);
    const SeatSet stood_in = seats_decided_by(sitter, DECIDER_STAND_IN);
    const bool is_back = report.tick + match_delay(table->match) + TICKS_PER_SECOND >= table->front;
    for (int32_t seat = 0; seat < table->seat_count; seat++) {
        sitter->talk.acks[seat] = report.acks[seat];
        if (seats_have(granted, seat) && is_running(table)) {
            stream_take(&table->seats[seat].stream, &report.pieces[seat], limit);
        } else if (seats_have(stood_in, seat) && is_back && is_running(table)) {
            presence_give_back(table, seat, time);
        }
    }
    presence_note_report(table, granted, &report, time);
}

static ByteWriter *start_message(const Sitter *sitter, Packet *message, TableMessage kind) {
    write_count(net_message_start(message, (uint8_t)kind), sitter->table->terms.number);
    return &message->writer;
}

static void tell_of_sitting(Sitter *sitter, Connection *connection) {
    const TableServer *table = sitter->table;
    Sitting sitting = sitter->sitting;
    sitting.number++;
    sitting.granted = seats_decided_by(sitter, DECIDER_MEMBER);
    for (int32_t seat = 0; seat < table->seat_count; seat++) {
        sitting.resume[seat] = table->seats[seat].stream.end;
    }
    Packet message;
    sitting_write(start_message(sitter, &message, NET_SITTING), &sitting);
    if (connection_post(connection, &message)) {
        sitter->sitting = sitting;
        sitter->talk = (SitterTalk){.told = true};
        connection_set_rate(connection, table->seat_count > SIDE_COUNT ? TEAMS_RATE : USUAL_RATE);
    }
}

static void send_blocks(Sitter *sitter, Connection *connection, const NetTime *time) {
    int64_t *paid_us = &sitter->table->spectators_paid_us;
    const bool pays = sitter->sitting.seats == 0;
    while (sitter->fetch_from < sitter->fetch_to &&
           (!pays || *paid_us < time->now_us + US_PER_SECOND / 4)) {
        const int32_t size = min_i32(sitter->fetch_to - sitter->fetch_from, HEADER_BLOCK);
        Packet message;
        ByteWriter *writer = start_message(sitter, &message, NET_BLOCK);
        write_count(writer, sitter->fetch_from);
        write_bytes(writer, match_log(sitter->table->match)->bytes + sitter->fetch_from,
                    (size_t)size);
        if (!connection_post(connection, &message)) {
            return;
        }
        sitter->fetch_from += size;
        if (pays) {
            *paid_us = max_i64(*paid_us, time->now_us) +
                       (int64_t)size * US_PER_SECOND / SPECTATORS_BYTES_PER_SECOND;
        }
    }
}

static void tell_of_end(Sitter *sitter, Connection *connection) {
    const TableServer *table = sitter->table;
    SitterTalk *talk = &sitter->talk;
    Packet message;
    if ((table->desync.seats & sitter->sitting.seats) != 0 && !talk->asked_for_hashes) {
        start_message(sitter, &message, NET_CHECK);
        talk->asked_for_hashes = connection_post(connection, &message);
    }
    if (table->ending.outcome != OUTCOME_NONE && !talk->told_of_ending) {
        ending_write(start_message(sitter, &message, NET_ENDING), &table->ending);
        talk->told_of_ending = connection_post(connection, &message);
    }
}

// How much of a seat's stream is for this member. A spectator gets only what has been played, so it
// cannot warn a player of what is coming.
static Ticks shown_end(const Sitter *sitter, int32_t seat) {
    const TableServer *table = sitter->table;
    const Sitting *sitting = &sitter->sitting;
    const Ticks end =
        seats_have(sitting->granted, seat) ? sitting->resume[seat] : table->seats[seat].stream.end;
    if (table->ending.outcome != OUTCOME_NONE) {
        return min_i32(end, table->ending.ticks);
    }
    if (sitting->seats == 0) {
        return min_i32(end, table->front);
    }
    return table->terms.tick_limit > 0 && !seats_have(sitting->granted, seat)
               ? min_i32(end, max_i32(table->terms.tick_limit, table_tick(table)))
               : end;
}

static SeatAim mates_aim(const Sitter *sitter, int32_t seat) {
    const SeatSet seats = sitter->sitting.seats;
    const bool is_mate = sitter->table->seat_count > SIDE_COUNT && !seats_have(seats, seat) &&
                         seats_have(seats, seat_mate(seat));
    // A bot that has the seat does not aim, and its player's last aim would stay for ever.
    const TableSeat *mate = &sitter->table->seats[seat];
    return is_mate && mate->decider == DECIDER_MEMBER ? mate->presence.aim : (SeatAim){0};
}

static int32_t least_other_lead(const Sitter *sitter) {
    const TableServer *table = sitter->table;
    int32_t least = MAX_LEAD;
    for (int32_t seat = 0; seat < table->seat_count; seat++) {
        if (table->seats[seat].decider == DECIDER_MEMBER &&
            !seats_have(sitter->sitting.seats, seat)) {
            least = min_i32(least, table->seats[seat].presence.lead);
        }
    }
    return least;
}

static void write_relay(const Sitter *sitter, bool bulk, const NetTime *time, Packet *payload) {
    const TableServer *table = sitter->table;
    const size_t room = bulk ? BULK_BYTES / (size_t)table->seat_count : USUAL_PIECE_BYTES;
    TableRelay relay;
    relay.front = table->front;
    relay.lead = least_other_lead(sitter);
    relay.hold = table->hold;
    relay.countdown_ms =
        table->hold == HOLD_COUNTING ? max_i32(us_to_ms(table->resume_us - time->now_us), 0) : 0;
    relay.absences = presence_absences(table, time);
    relay.with_piece = 0;
    for (int32_t seat = 0; seat < MAX_SEATS; seat++) {
        const SeatStream *stream = &table->seats[seat].stream;
        const Ticks end = seat < table->seat_count ? shown_end(sitter, seat) : 0;
        relay.acks[seat] = stream->end;
        relay.aims[seat] = mates_aim(sitter, seat);
        if (sitter->talk.acks[seat] < end) {
            relay.with_piece |= seat_bit(seat);
            stream_piece(stream, sitter->talk.acks[seat], end, room, &relay.pieces[seat]);
        }
    }
    relay_write(packet_start(payload), &sitter->sitting, &relay);
}

// Then it is about to try a new handshake, whose answers need their share of the rate.
static bool seems_deaf(const Sitter *sitter, const NetTime *time) {
    const int32_t seat = seats_first(sitter->sitting.granted);
    return seat != NONE &&
           ms_since(time, sitter->table->seats[seat].presence.present_us) > DEAF_AFTER_MS;
}

static void send_relay(Sitter *sitter, Connection *connection, const NetTime *time) {
    const TableServer *table = sitter->table;
    SitterTalk *talk = &sitter->talk;
    int64_t ends = 0;
    Ticks lacking = 0;
    SeatAim aim = {0};
    for (int32_t seat = 0; seat < table->seat_count; seat++) {
        const Ticks end = shown_end(sitter, seat);
        ends += end;
        lacking = max_i32(lacking, end - talk->acks[seat]);
        aim = mates_aim(sitter, seat).shown ? mates_aim(sitter, seat) : aim;
    }
    const bool bulk = lacking > far_behind(table) &&
                      ms_since(time, connection_heard_us(connection)) < BULK_UNHEARD_MS;
    const bool news = bulk || ends != talk->sent_ends || table->hold != talk->sent_hold ||
                      !aims_equal(aim, talk->sent_aim);
    const Urgency repeat = seems_deaf(sitter, time) ? URGENCY_SLOW : URGENCY_STEADY;
    const Urgency players = news ? URGENCY_NEWS : repeat;
    if (connection_is_due(connection, sitter->sitting.seats != 0 ? players : URGENCY_SLOW, time)) {
        Packet payload;
        write_relay(sitter, bulk, time, &payload);
        connection_flush(connection, (Payload){&payload, bulk}, time);
        talk->sent_ends = ends;
        talk->sent_hold = table->hold;
        talk->sent_aim = aim;
    }
}

void sitter_flush(Sitter *sitter, Connection *connection, const NetTime *time) {
    if (!is_seated(sitter)) {
        tell_of_sitting(sitter, connection);
    }
    if (is_seated(sitter)) {
        send_blocks(sitter, connection, time);
        tell_of_end(sitter, connection);
    }
    if (is_seated(sitter) && sitter->talk.reported) {
        send_relay(sitter, connection, time);
    } else if (connection_is_due(connection, URGENCY_SLOW, time)) {
        connection_flush(connection, (Payload){0}, time);
    }
}

bool sitter_is_awaited(const Sitter *sitter, const NetTime *time) {
    const TableServer *table = sitter->table;
    if (sitter->done || table->ending.outcome == OUTCOME_NONE) {
        return !sitter->done;
    }
    // The table has waited once already for a player who forfeited or was given up.
    const bool waited = table->closed || table->ending.outcome == OUTCOME_ABANDONED ||
                        seats_decided_by(sitter, DECIDER_MEMBER) == 0;
    const int32_t wait_ms = min_i32(table->terms.wait_ms, waited ? NET_GRACE_MS : INT32_MAX);
    return ms_since(time, table->ended_us) <
           (sitter->sitting.seats == 0 ? NET_LINGER_MS : max_i32(wait_ms, NET_LINGER_MS));
}
