// What a table's server tells one member.
#include "participant.h"

enum {
    // For all spectators together, so that they cannot crowd the players off the host's line.
    SPECTATORS_BYTES_PER_SECOND = 512 * 1024,
    TEAMS_RATE = 1600, // three streams and an aim
    BULK_BYTES = 1000,
    BULK_UNHEARD_MS = 250,
    DEAF_AFTER_MS = 1200,
};

static void tell_of_assignment(Participant *participant, Connection *connection) {
    const TableServer *table = participant->table;
    Assignment assignment = participant->assignment;
    assignment.number++;
    assignment.granted = participant_seats_with(participant, DECIDER_MEMBER);
    for (int32_t seat = 0; seat < table->seat_count; seat++) {
        assignment.resume[seat] = table->seats[seat].stream.end;
    }
    Packet message;
    assignment_write(table_message_start(&message, NET_ASSIGNMENT, table->settings.number),
                     &assignment);
    if (connection_post(connection, &message)) {
        participant->assignment = assignment;
        participant->session = (ParticipantSession){.told = true};
        connection_set_rate(connection, table->seat_count > SIDE_COUNT ? TEAMS_RATE : USUAL_RATE);
    }
}

static void send_blocks(Participant *participant, Connection *connection, const NetTime *time) {
    TableServer *table = participant->table;
    int64_t *paid_us = &table->spectators_paid_us;
    const bool pays = participant->assignment.seats == 0;
    while (participant->fetch_from < participant->fetch_to &&
           (!pays || *paid_us < time->now_us + US_PER_SECOND / 4)) {
        const int32_t size = min_i32(participant->fetch_to - participant->fetch_from, HEADER_BLOCK);
        Packet message;
        ByteWriter *writer = table_message_start(&message, NET_BLOCK, table->settings.number);
        write_count(writer, participant->fetch_from);
        write_bytes(writer, match_log(table->match)->bytes + participant->fetch_from, (size_t)size);
        if (!connection_post(connection, &message)) {
            return;
        }
        participant->fetch_from += size;
        if (pays) {
            *paid_us = max_i64(*paid_us, time->now_us) +
                       (int64_t)size * US_PER_SECOND / SPECTATORS_BYTES_PER_SECOND;
        }
    }
}

static void tell_of_end(Participant *participant, Connection *connection) {
    const TableServer *table = participant->table;
    ParticipantSession *session = &participant->session;
    Packet message;
    if ((table->desync.seats & participant->assignment.seats) != 0 && !session->asked_for_hashes) {
        table_message_start(&message, NET_CHECK, table->settings.number);
        session->asked_for_hashes = connection_post(connection, &message);
    }
    if (table->ending.outcome != OUTCOME_NONE && !session->told_of_ending) {
        ending_write(table_message_start(&message, NET_ENDING, table->settings.number),
                     &table->ending);
        session->told_of_ending = connection_post(connection, &message);
    }
}

// How much of a seat's stream is for this member. A spectator gets only what has been played, so it
// cannot warn a player of what is coming.
static Ticks shown_end(const Participant *participant, int32_t seat) {
    const TableServer *table = participant->table;
    const Assignment *assignment = &participant->assignment;
    const Ticks end = seats_have(assignment->granted, seat) ? assignment->resume[seat]
                                                            : table->seats[seat].stream.end;
    if (table->ending.outcome != OUTCOME_NONE) {
        return min_i32(end, table->ending.ticks);
    }
    if (assignment->seats == 0) {
        return min_i32(end, table->front);
    }
    return table->settings.tick_limit > 0 && !seats_have(assignment->granted, seat)
               ? min_i32(end, max_i32(table->settings.tick_limit, table_tick(table)))
               : end;
}

static SeatAim mates_aim(const Participant *participant, int32_t seat) {
    const SeatSet seats = participant->assignment.seats;
    const bool is_mate = participant->table->seat_count > SIDE_COUNT && !seats_have(seats, seat) &&
                         seats_have(seats, seat_mate(seat));
    // A bot that has the seat does not aim, and its player's last aim would stay for ever.
    const TableSeat *mate = &participant->table->seats[seat];
    return is_mate && mate->decider == DECIDER_MEMBER ? mate->presence.aim : (SeatAim){0};
}

static int32_t least_other_lead(const Participant *participant) {
    const TableServer *table = participant->table;
    int32_t least = MAX_LEAD;
    for (int32_t seat = 0; seat < table->seat_count; seat++) {
        if (table->seats[seat].decider == DECIDER_MEMBER &&
            !seats_have(participant->assignment.seats, seat)) {
            least = min_i32(least, table->seats[seat].presence.lead);
        }
    }
    return least;
}

static void write_relay(const Participant *participant, bool bulk, const NetTime *time,
                        Packet *payload) {
    const TableServer *table = participant->table;
    const size_t room = bulk ? BULK_BYTES / (size_t)table->seat_count : USUAL_PIECE_BYTES;
    TableRelay relay;
    relay.front = table->front;
    relay.lead = least_other_lead(participant);
    relay.hold = table->hold;
    relay.countdown_ms =
        table->hold == HOLD_COUNTING ? max_i32(us_to_ms(table->resume_us - time->now_us), 0) : 0;
    relay.absences = presence_absences(table, time);
    relay.with_piece = 0;
    for (int32_t seat = 0; seat < MAX_SEATS; seat++) {
        const SeatStream *stream = &table->seats[seat].stream;
        const Ticks end = seat < table->seat_count ? shown_end(participant, seat) : 0;
        relay.acks[seat] = stream->end;
        relay.aims[seat] = mates_aim(participant, seat);
        if (participant->session.acks[seat] < end) {
            relay.with_piece |= seat_bit(seat);
            stream_piece(stream, participant->session.acks[seat], end, room, &relay.pieces[seat]);
        }
    }
    relay_write(packet_start(payload), &participant->assignment, &relay);
}

// Then it is about to try a new handshake, whose answers need their share of the rate.
static bool seems_deaf(const Participant *participant, const NetTime *time) {
    const int32_t seat = seats_first(participant->assignment.granted);
    return seat != NONE &&
           ms_since(time, participant->table->seats[seat].presence.present_us) > DEAF_AFTER_MS;
}

static void send_relay(Participant *participant, Connection *connection, const NetTime *time) {
    const TableServer *table = participant->table;
    ParticipantSession *session = &participant->session;
    int64_t ends = 0;
    Ticks lacking = 0;
    SeatAim aim = {0};
    for (int32_t seat = 0; seat < table->seat_count; seat++) {
        const Ticks end = shown_end(participant, seat);
        ends += end;
        lacking = max_i32(lacking, end - session->acks[seat]);
        aim = mates_aim(participant, seat).shown ? mates_aim(participant, seat) : aim;
    }
    const bool bulk = lacking > table_far_behind(table) &&
                      ms_since(time, connection_heard_us(connection)) < BULK_UNHEARD_MS;
    const bool news = bulk || ends != session->sent_ends || table->hold != session->sent_hold ||
                      !aims_equal(aim, session->sent_aim);
    const Urgency repeat = seems_deaf(participant, time) ? URGENCY_SLOW : URGENCY_STEADY;
    const Urgency players = news ? URGENCY_NEWS : repeat;
    if (connection_is_due(connection, participant->assignment.seats != 0 ? players : URGENCY_SLOW,
                          time)) {
        Packet payload;
        write_relay(participant, bulk, time, &payload);
        connection_flush(connection, (Payload){&payload, bulk}, time);
        session->sent_ends = ends;
        session->sent_hold = table->hold;
        session->sent_aim = aim;
    }
}

void participant_flush(Participant *participant, Connection *connection, const NetTime *time) {
    if (!participant_is_seated(participant)) {
        tell_of_assignment(participant, connection);
    }
    if (participant_is_seated(participant)) {
        send_blocks(participant, connection, time);
        tell_of_end(participant, connection);
    }
    if (participant_is_seated(participant) && participant->session.reported) {
        send_relay(participant, connection, time);
    } else if (connection_is_due(connection, URGENCY_SLOW, time)) {
        connection_flush(connection, (Payload){0}, time);
    }
}
