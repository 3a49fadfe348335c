// A table's client: what it hears from the server, and what it tells it.
#include "client.h"

#include <stdlib.h>

#include "match/feed.h"
#include "playable.h"

enum {
    HASH_EVERY_MS = 100
};

TableClient *table_client_create(const TableClientConfig *config, int32_t number) {
    TableClient *client = calloc(1, sizeof *client);
    if (client != NULL) {
        client->config = *config;
        client->number = number;
        client->news.hold = HOLD_START;
        client->view.bad_tick = NONE;
    }
    return client;
}

void table_client_destroy(TableClient *client) {
    if (client == NULL) {
        return;
    }
    if (client->match != NULL) {
        match_set_feed(client->match, &(MatchFeed){0});
    }
    for (int32_t seat = 0; seat < MAX_SEATS; seat++) {
        stream_free(&client->seats[seat].known);
        stream_free(&client->seats[seat].own);
    }
    text_free(&client->fetch.bytes);
    free(client);
}

bool client_open_match(TableClient *client, const uint8_t *header, size_t size, const char *note,
                       Error *error) {
    const MatchLender *lender = &client->config.lender;
    if (size == 0 || log_header_size(header, size) != size) {
        return error_set(error, "the host's rules cannot be read");
    }
    Match *match = lender->open(lender->context, header, size, client->sitting.seats, note, error);
    if (match == NULL || !table_can_play(match, error)) {
        return false;
    }
    if (match_state(match)->seat_count != client->sitting.seat_count) {
        return error_set(error, "it has other seats than the host says");
    }
    client->match = match;
    feed_attach(client);
    return true;
}

void table_client_reconnect(TableClient *client) {
    client->seated = false;
    client->outbox = (Outbox){.owes_plea = client->outbox.owes_plea, .plea = client->outbox.plea};
    client->fetch.asked_to = 0;
}

static bool take_sitting(TableClient *client, ByteReader *message, Error *error) {
    const Sitting *before = &client->sitting;
    Sitting sitting;
    if (!sitting_read(message, &sitting) ||
        (before->header_size > 0 &&
         (sitting.seat_count != before->seat_count || sitting.header_hash != before->header_hash ||
          sitting.header_size != before->header_size))) {
        return error_set(error, "the host has changed it");
    }
    // A match that was opened for some seats cannot take others.
    sitting.seats = before->header_size > 0 ? before->seats : sitting.seats;
    if ((sitting.granted & ~sitting.seats) != 0) {
        return error_set(error, "the host has changed its seats");
    }
    feed_follow_sitting(client, &sitting);
    client->seated = true;
    // Whatever it waited for, the table has moved on.
    client->blocked_us = 0;
    client->news.absences = (Absences){.stand_ins = client->news.absences.stand_ins};
    client->view.seats = sitting.seats;
    return true;
}

bool table_client_take_message(TableClient *client, uint8_t kind, ByteReader *message,
                               Error *error) {
    if (client->view.outcome != OUTCOME_NONE) {
        return true;
    }
    if (kind == NET_SITTING) {
        return take_sitting(client, message, error);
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
        !relay_read(payload, &client->sitting, &relay)) {
        return;
    }
    ServerNews *news = &client->news;
    // Less the way here, so that everyone sets off together. A late packet is the worse guide.
    const int64_t resume_us = time->now_us + ms_to_us(relay.countdown_ms - max_i32(ping_ms, 0) / 2);
    const bool was_counting = news->hold == HOLD_COUNTING && relay.front == news->front &&
                              resume_us - news->resume_us < ms_to_us(NET_HOLD_MS);
    *news = (ServerNews){
        .front = relay.front,
        .others_lead = relay.lead,
        .hold = relay.hold,
        .resume_us = was_counting ? min_i64(resume_us, news->resume_us) : resume_us,
        .absences = relay.absences,
    };
    client->begun |= relay.hold != HOLD_START;
    for (int32_t seat = 0; seat < client->sitting.seat_count; seat++) {
        if (!seats_have(client->sitting.seats, seat)) {
            match_set_aim(client->match, seat, relay.aims[seat]);
        }
    }
    feed_take_relay(client, &relay);
}

static void finish(TableClient *client, TableOutcome outcome, Ticks bad_tick) {
    client->begun = true;
    client->view = (TableView){.seats = client->view.seats,
                               .outcome = outcome,
                               .bad_tick = outcome == OUTCOME_OUT_OF_STEP ? bad_tick : NONE,
                               .stalled_ms = client->view.stalled_ms};
    match_set_feed(client->match, &(MatchFeed){0});
}

static void finish_if_due(TableClient *client) {
    const TableEnding *ending = &client->ending;
    const Ticks tick = client_tick(client);
    const bool over = match_is_over(client->match);
    if (client->sitting.seats == 0 && tick == client->config.tick_limit && tick > 0 && !over) {
        finish(client, OUTCOME_STOPPED, NONE);
    }
    // A log that is out of step is not rewound, so it may be longer than anything to check it by.
    const bool unchecked = client->checking && ending->outcome != OUTCOME_OUT_OF_STEP;
    if (ending->outcome == OUTCOME_NONE || unchecked || (tick < ending->ticks && !over) ||
        client->view.outcome != OUTCOME_NONE) {
        return;
    }
    const bool agrees = tick == ending->ticks && hashes_latest(&client->hashes) == ending->hash &&
                        over == (ending->outcome == OUTCOME_PLAYED);
    if (ending->outcome == OUTCOME_OUT_OF_STEP) {
        finish(client, OUTCOME_OUT_OF_STEP, ending->bad_tick);
    } else {
        finish(client, agrees ? ending->outcome : OUTCOME_OUT_OF_STEP, tick);
    }
}

void table_client_update(TableClient *client, HostContact contact, const NetTime *time) {
    if (client->match == NULL || client->view.outcome != OUTCOME_NONE) {
        return;
    }
    client->now_us = time->now_us;
    client->begun |= client->ending.outcome != OUTCOME_NONE;
    view_update(client, contact, time);
    // The lender is to see the match before its first tick.
    const bool shown = client->shown;
    client->shown = client->begun;
    if (client->begun && !shown) {
        return;
    }
    feed_run(client);
    finish_if_due(client);
}

void table_client_give_up(TableClient *client) {
    if (client->match != NULL && client->begun && client->view.outcome == OUTCOME_NONE) {
        const bool confirmed = match_is_over(client->match) && !client->checking &&
                               feed_confirmed(client) >= client_tick(client);
        finish(client, confirmed ? OUTCOME_PLAYED : OUTCOME_ABANDONED, NONE);
    }
}

void table_client_turn_away(TableClient *client) {
    if (client->match != NULL && client->begun && client->view.outcome == OUTCOME_NONE) {
        finish(client, OUTCOME_LEFT, NONE);
    }
}

void table_client_plead(TableClient *client, Plea plea) {
    client->outbox.owes_plea = true;
    client->outbox.plea = plea;
}

ByteWriter *client_start_message(const TableClient *client, Packet *message, TableMessage kind) {
    write_count(net_message_start(message, (uint8_t)kind), client->number);
    return &message->writer;
}

static void post_messages(TableClient *client, Connection *connection) {
    Outbox *outbox = &client->outbox;
    Packet message;
    if (outbox->owes_hashes) {
        hashes_write(client_start_message(client, &message, NET_HASHES), &client->hashes);
        outbox->owes_hashes = !connection_post(connection, &message);
    }
    if (outbox->owes_plea) {
        write_count(client_start_message(client, &message, NET_PLEA), (int32_t)outbox->plea);
        outbox->owes_plea = !connection_post(connection, &message);
    }
    if (client->view.outcome != OUTCOME_NONE && !outbox->told_done) {
        client_start_message(client, &message, NET_DONE);
        outbox->told_done = connection_post(connection, &message);
    }
}

// An aim is worth sending only to a team-mate who is elsewhere.
static SeatAim own_aim(const TableClient *client, int32_t seat) {
    const Sitting *sitting = &client->sitting;
    const bool is_wanted = sitting->seat_count > SIDE_COUNT && seats_have(sitting->granted, seat) &&
                           !seats_have(sitting->seats, seat_mate(seat));
    return is_wanted ? match_aim(client->match, seat) : (SeatAim){0};
}

static void write_report(TableClient *client, const NetTime *time, Packet *payload) {
    const Sitting *sitting = &client->sitting;
    TableReport report;
    report.tick = client_tick(client);
    report.lead = client->lead;
    report.has_hash = sitting->granted != 0 && !client->checking &&
                      take_turn(time, &client->outbox.next_hash_us, HASH_EVERY_MS);
    report.hash = hashes_latest(&client->hashes);
    for (int32_t i = 0; i < MAX_SEATS; i++) {
        const ClientSeat *seat = &client->seats[i];
        report.acks[i] = seat->known.end;
        report.aims[i] = own_aim(client, i);
        client->outbox.sent_aims[i] = report.aims[i];
        if (seats_have(sitting->granted, i)) {
            stream_piece(&seat->own, max_i32(seat->known.end, sitting->resume[i]), seat->own.end,
                         USUAL_PIECE_BYTES, &report.pieces[i]);
        }
    }
    report_write(packet_start(payload), sitting, &report);
}

static void send_report(TableClient *client, Connection *connection, const NetTime *time) {
    // While it catches up, the server waits for each acknowledgement.
    const bool behind = feed_is_catching_up(client);
    int64_t progress = client_tick(client) + 1;
    bool news = false;
    for (int32_t seat = 0; seat < client->sitting.seat_count; seat++) {
        progress += behind ? client->seats[seat].known.end : 0;
        news |= !aims_equal(own_aim(client, seat), client->outbox.sent_aims[seat]);
    }
    news |= progress != client->outbox.sent_progress;
    const Urgency players = news ? URGENCY_NEWS : URGENCY_STEADY;
    if (connection_is_due(connection, client->sitting.seats != 0 ? players : URGENCY_SLOW, time)) {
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

int32_t table_client_number(const TableClient *client) {
    return client->number;
}

Match *table_client_match(const TableClient *client) {
    return client->match;
}

bool table_client_has_begun(const TableClient *client) {
    return client->begun;
}

const TableView *table_client_view(const TableClient *client) {
    return &client->view;
}

bool table_client_is_done(const TableClient *client) {
    return client->outbox.told_done;
}
