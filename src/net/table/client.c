// A table's client: its life, its updates and its ending.
#include "client.h"

#include <stdlib.h>

#include "match/feed.h"
#include "playable.h"

TableClient *table_client_create(const TableClientConfig *config, int32_t number) {
    TableClient *client = calloc(1, sizeof *client);
    if (client != NULL) {
        client->config = *config;
        client->number = number;
        client->latest.hold = HOLD_START;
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
    Match *match =
        lender->open(lender->context, header, size, client->assignment.seats, note, error);
    if (match == NULL || !table_can_play(match, error)) {
        return false;
    }
    if (match_state(match)->seat_count != client->assignment.seat_count) {
        return error_set(error, "it has other seats than the host says");
    }
    client->match = match;
    feed_attach(client);
    return true;
}

void table_client_reconnect(TableClient *client) {
    client->seated = false;
    client->outbox =
        (Outbox){.owes_request = client->outbox.owes_request, .request = client->outbox.request};
    client->fetch.asked_to = 0;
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
    if (client->assignment.seats == 0 && tick == client->config.tick_limit && tick > 0 && !over) {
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
    client_update_view(client, contact, time);
    // The lender is to see the match before its first tick.
    const bool shown = client->shown;
    client->shown = client->begun;
    if (client->begun && !shown) {
        return;
    }
    feed_run(client);
    finish_if_due(client);
}

static bool is_under_way(const TableClient *client) {
    return client->match != NULL && client->begun && client->view.outcome == OUTCOME_NONE;
}

void table_client_give_up(TableClient *client) {
    if (is_under_way(client)) {
        const bool confirmed = match_is_over(client->match) && !client->checking &&
                               feed_confirmed(client) >= client_tick(client);
        finish(client, confirmed ? OUTCOME_PLAYED : OUTCOME_ABANDONED, NONE);
    }
}

void table_client_turn_away(TableClient *client) {
    if (is_under_way(client)) {
        finish(client, OUTCOME_LEFT, NONE);
    }
}

void table_client_ask(TableClient *client, TableRequest request) {
    client->outbox.owes_request = true;
    client->outbox.request = request;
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
