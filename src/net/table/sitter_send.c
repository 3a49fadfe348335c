// What a table's server tells one member.
#include "sitter.h"

enum {
    // For all spectators together, so that they cannot crowd the players off the host's line.
    SPECTATORS_BYTES_PER_SECOND = 512 * 1024,
    TEAMS_RATE = 1600, // three streams and an aim
    BULK_BYTES = 1000,
    BULK_UNHEARD_MS = 250,
    DEAF_AFTER_MS = 1200,
};

static void tell_of_sitting(Sitter *sitter, Connection *connection) {
    const TableServer *table = sitter->table;
    Sitting sitting = sitter->sitting;
    sitting.number++;
    sitting.granted = sitter_seats_with(sitter, DECIDER_MEMBER);
    for (int32_t seat = 0; seat < table->seat_count; seat++) {
        sitting.resume[seat] = table->seats[seat].stream.end;
    }
    Packet message;
    sitting_write(table_message_start(&message, NET_SITTING, table->terms.number), &sitting);
    if (connection_post(connection, &message)) {
        sitter->sitting = sitting;
        sitter->session = (SitterSession){.told = true};
        connection_set_rate(connection, table->seat_count > SIDE_COUNT ? TEAMS_RATE : USUAL_RATE);
    }
}

static void send_blocks(Sitter *sitter, Connection *connection, const NetTime *time) {
    TableServer *table = sitter->table;
    int64_t *paid_us = &table->spectators_paid_us;
    const bool pays = sitter->sitting.seats == 0;
    while (sitter->fetch_from < sitter->fetch_to &&
           (!pays || *paid_us < time->now_us + US_PER_SECOND / 4)) {
        const int32_t size = min_i32(sitter->fetch_to - sitter->fetch_from, HEADER_BLOCK);
        Packet message;
        ByteWriter *writer = table_message_start(&message, NET_BLOCK, table->terms.number);
        write_count(writer, sitter->fetch_from);
        write_bytes(writer, match_log(table->match)->bytes + sitter->fetch_from, (size_t)size);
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
    SitterSession *session = &sitter->session;
    Packet message;
    if ((table->desync.seats & sitter->sitting.seats) != 0 && !session->asked_for_hashes) {
        table_message_start(&message, NET_CHECK, table->terms.number);
        session->asked_for_hashes = connection_post(connection, &message);
    }
    if (table->ending.outcome != OUTCOME_NONE && !session->told_of_ending) {
        ending_write(table_message_start(&message, NET_ENDING, table->terms.number),
                     &table->ending);
        session->told_of_ending = connection_post(connection, &message);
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
        if (sitter->session.acks[seat] < end) {
            relay.with_piece |= seat_bit(seat);
            stream_piece(stream, sitter->session.acks[seat], end, room, &relay.pieces[seat]);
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
    SitterSession *session = &sitter->session;
    int64_t ends = 0;
    Ticks lacking = 0;
    SeatAim aim = {0};
    for (int32_t seat = 0; seat < table->seat_count; seat++) {
        const Ticks end = shown_end(sitter, seat);
        ends += end;
        lacking = max_i32(lacking, end - session->acks[seat]);
        aim = mates_aim(sitter, seat).shown ? mates_aim(sitter, seat) : aim;
    }
    const bool bulk = lacking > table_far_behind(table) &&
                      ms_since(time, connection_heard_us(connection)) < BULK_UNHEARD_MS;
    const bool news = bulk || ends != session->sent_ends || table->hold != session->sent_hold ||
                      !aims_equal(aim, session->sent_aim);
    const Urgency repeat = seems_deaf(sitter, time) ? URGENCY_SLOW : URGENCY_STEADY;
    const Urgency players = news ? URGENCY_NEWS : repeat;
    if (connection_is_due(connection, sitter->sitting.seats != 0 ? players : URGENCY_SLOW, time)) {
        Packet payload;
        write_relay(sitter, bulk, time, &payload);
        connection_flush(connection, (Payload){&payload, bulk}, time);
        session->sent_ends = ends;
        session->sent_hold = table->hold;
        session->sent_aim = aim;
    }
}

void sitter_flush(Sitter *sitter, Connection *connection, const NetTime *time) {
    if (!sitter_is_seated(sitter)) {
        tell_of_sitting(sitter, connection);
    }
    if (sitter_is_seated(sitter)) {
        send_blocks(sitter, connection, time);
        tell_of_end(sitter, connection);
    }
    if (sitter_is_seated(sitter) && sitter->session.reported) {
        send_relay(sitter, connection, time);
    } else if (connection_is_due(connection, URGENCY_SLOW, time)) {
        connection_flush(connection, (Payload){0}, time);
    }
}
