// What a table's client tells the server.
#include "client.h"

enum {
    HASH_EVERY_MS = 100
};

static void post_messages(TableClient *client, Connection *connection) {
    Outbox *outbox = &client->outbox;
    Packet message;
    if (outbox->owes_hashes) {
        hashes_write(table_message_start(&message, NET_HASHES, client->number), &client->hashes);
        outbox->owes_hashes = !connection_post(connection, &message);
    }
    if (outbox->owes_request) {
        write_count(table_message_start(&message, NET_ASK, client->number),
                    (int32_t)outbox->request);
        outbox->owes_request = !connection_post(connection, &message);
    }
    if (client->view.outcome != OUTCOME_NONE && !outbox->told_done) {
        table_message_start(&message, NET_DONE, client->number);
        outbox->told_done = connection_post(connection, &message);
    }
}

// An aim is worth sending only to a team-mate who is elsewhere.
static SeatAim own_aim(const TableClient *client, int32_t seat) {
    const Assignment *assignment = &client->assignment;
    const bool is_wanted = assignment->seat_count > SIDE_COUNT &&
                           seats_have(assignment->granted, seat) &&
                           !seats_have(assignment->seats, seat_mate(seat));
    return is_wanted ? match_aim(client->match, seat) : (SeatAim){0};
}

static void write_report(TableClient *client, const NetTime *time, Packet *payload) {
    const Assignment *assignment = &client->assignment;
    TableReport report;
    report.tick = client_tick(client);
    report.lead = client->lead;
    report.has_hash = assignment->granted != 0 && !client->checking &&
                      take_turn(time, &client->outbox.next_hash_us, HASH_EVERY_MS);
    report.hash = hashes_latest(&client->hashes);
    for (int32_t i = 0; i < MAX_SEATS; i++) {
        const ClientSeat *seat = &client->seats[i];
        report.acks[i] = seat->known.end;
        report.aims[i] = own_aim(client, i);
        client->outbox.sent_aims[i] = report.aims[i];
        if (seats_have(assignment->granted, i)) {
            stream_piece(&seat->own, max_i32(seat->known.end, assignment->resume[i]), seat->own.end,
                         USUAL_PIECE_BYTES, &report.pieces[i]);
        }
    }
    report_write(packet_start(payload), assignment, &report);
}

static void send_report(TableClient *client, Connection *connection, const NetTime *time) {
    // While it catches up, the server waits for each acknowledgement.
    const bool behind = feed_is_catching_up(client);
    int64_t progress = client_tick(client) + 1;
    bool news = false;
    for (int32_t seat = 0; seat < client->assignment.seat_count; seat++) {
        progress += behind ? client->seats[seat].known.end : 0;
        news |= !aims_equal(own_aim(client, seat), client->outbox.sent_aims[seat]);
    }
    news |= progress != client->outbox.sent_progress;
    const Urgency players = news ? URGENCY_NEWS : URGENCY_STEADY;
    if (connection_is_due(connection, client->assignment.seats != 0 ? players : URGENCY_SLOW,
                          time)) {
        Packet payload;
        write_report(client, time, &payload);
        connection_flush(connection, (Payload){.packet = &payload}, time);
        client->outbox.sent_progress = progress;
    }
}

void table_client_flush(TableClient *client, Connection *connection, const NetTime *time) {
    if (client->match != NULL) {
        post_messages(client, connection);
    } else if (client->seated) {
        fetch_ask(client, connection);
    }
    if (client->seated && client->match != NULL && client->view.outcome == OUTCOME_NONE) {
        send_report(client, connection, time);
    } else if (connection_is_due(connection, URGENCY_IDLE, time)) {
        connection_flush(connection, (Payload){0}, time);
    }
}
