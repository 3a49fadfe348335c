// What a table's client hears from the server.
#include "client.h"

static bool take_assignment(TableClient *client, ByteReader *message, Error *error) {
    const Assignment *before = &client->assignment;
    Assignment assignment;
    if (!assignment_read(message, &assignment) ||
        (before->header_size > 0 && (assignment.seat_count != before->seat_count ||
                                     assignment.header_hash != before->header_hash ||
                                     assignment.header_size != before->header_size))) {
        return error_set(error, "the host has changed it");
    }
    // A match that was opened for some seats cannot take others.
    assignment.seats = before->header_size > 0 ? before->seats : assignment.seats;
    if ((assignment.granted & ~assignment.seats) != 0) {
        return error_set(error, "the host has changed its seats");
    }
    feed_follow_assignment(client, &assignment);
    client->seated = true;
    // Whatever it waited for, the table has moved on.
    client->blocked_us = 0;
    client->latest.absences = (Absences){.stand_ins = client->latest.absences.stand_ins};
    client->view.seats = assignment.seats;
    return true;
}

bool table_client_take_message(TableClient *client, uint8_t kind, ByteReader *message,
                               Error *error) {
    if (client->view.outcome != OUTCOME_NONE) {
        return true;
    }
    if (kind == NET_ASSIGNMENT) {
        return take_assignment(client, message, error);
    }
    if (kind == NET_BLOCK && client->seated && client->match == NULL) {
        return fetch_take_block(client, message, error);
    }
    client->outbox.owes_hashes |= kind == NET_CHECK;
    if (kind == NET_ENDING && client->seated) {
        const TableEnding ending = ending_read(message);
        client->ending = read_whole(message) ? ending : client->ending;
    }
    return true;
}

void table_client_take_payload(TableClient *client, ByteReader *payload, int32_t ping_ms,
                               const NetTime *time) {
    TableRelay relay;
    if (!client->seated || client->match == NULL || client->view.outcome != OUTCOME_NONE ||
        !relay_read(payload, &client->assignment, &relay)) {
        return;
    }
    LatestRelay *latest = &client->latest;
    // Less the way here, so that everyone sets off together. A late packet is the worse guide.
    const int64_t resume_us = time->now_us + ms_to_us(relay.countdown_ms - max_i32(ping_ms, 0) / 2);
    const bool was_counting = latest->hold == HOLD_COUNTING && relay.front == latest->front &&
                              resume_us - latest->resume_us < ms_to_us(NET_HOLD_MS);
    *latest = (LatestRelay){
        .front = relay.front,
        .others_lead = relay.lead,
        .hold = relay.hold,
        .resume_us = was_counting ? min_i64(resume_us, latest->resume_us) : resume_us,
        .absences = relay.absences,
    };
    client->begun |= relay.hold != HOLD_START;
    for (int32_t seat = 0; seat < client->assignment.seat_count; seat++) {
        if (!seats_have(client->assignment.seats, seat)) {
            match_set_aim(client->match, seat, relay.aims[seat]);
        }
    }
    feed_take_relay(client, &relay);
}
