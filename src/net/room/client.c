// A member's life in a room, and its update: datagrams in, ticks, datagrams out.
#include "client.h"

#include <stdlib.h>
#include <string.h>

#include "base/utf8.h"
#include "pages.h"

static RoomClient *assemble(const MemberServices *services, int64_t now_us) {
    RoomClient *client = calloc(1, sizeof *client);
    if (client == NULL) {
        return NULL;
    }
    const SecretKey random = secret_key_random();
    ByteReader serial = reader_over(random.bytes, KEY_SIZE);
    client->services = *services;
    client->time.now_us = now_us;
    client->heard_us = now_us;
    client->unsaid.first_serial = read_u32(&serial);
    client->journal.sink = services->journal;
    client->view.ping_ms = NONE;
    client->view.state.pairing = NONE;
    pages_clear(&client->view);
    client->view.table.bad_tick = NONE;
    client->view.state.settings.wait_ms = NET_DEFAULT_WAIT_MS;
    return client;
}

RoomClient *room_client_create(const MemberServices *services, const RoomPerson *persons,
                               int32_t people, int64_t now_us) {
    RoomClient *client = assemble(services, now_us);
    if (client == NULL) {
        return NULL;
    }
    client->choices = (Choices){.countdown_ms = services->countdown_ms,
                                .tick_limit = services->tick_limit,
                                .watch = people == 0 ? WATCH_ANY : NONE,
                                .people = people};
    client->view.people = people;
    for (int32_t person = 0; person < max_i32(people, 1); person++) {
        room_client_set_person(client, person, persons[person]);
    }
    return client;
}

void room_client_connect(RoomClient *client, const RoomPass *pass, const char *password,
                         int64_t now_us) {
    client->time.now_us = now_us;
    client->heard_us = now_us;
    client->connector = connector_create(client->services.transport, pass, password, now_us);
    if (client->connector == NULL) {
        membership_close(client, NET_UNUSABLE, "There is no memory for a connection.");
    }
}

void room_client_destroy(RoomClient *client) {
    if (client != NULL) {
        table_client_destroy(client->table);
        connector_destroy(client->connector);
        journal_free(&client->journal);
        text_free(&client->events.bytes);
        pack_fetch_free(&client->pack);
        free(client);
    }
}

static bool restore(RoomClient *client, ByteReader records, Error *error) {
    RoomPass pass;
    if (!membership_journal_restore(client, records, &pass, error)) {
        return false;
    }
    room_client_connect(client, &pass, NULL, client->time.now_us);
    return client->connector != NULL || error_set(error, "out of memory");
}

RoomClient *room_client_restore(const uint8_t *journal, size_t size, int32_t age_ms,
                                const MemberServices *services, int64_t now_us, Error *error) {
    ByteReader records;
    if (!journal_open(journal, size, &records, error)) {
        return NULL;
    }
    RoomClient *client = assemble(services, now_us);
    if (client == NULL) {
        error_set(error, "out of memory");
        return NULL;
    }
    if (!restore(client, records, error)) {
        room_client_destroy(client);
        return NULL;
    }
    client->restored = true;
    client->room_journal_kept = client->view.is_host;
    // The wait began with the crash, and does not begin again.
    if (membership_is_in_match(client) && !client->view.is_host) {
        const int32_t wait_ms = client->view.state.settings.wait_ms;
        client->wait_is_over |= age_ms >= wait_ms;
        client->heard_us -= ms_to_us(client->wait_is_over ? wait_ms : age_ms);
        client->grace_until_us = now_us + ms_to_us(NET_GRACE_MS);
    }
    membership_journal_update(client);
    membership_refresh_view(client);
    return client;
}

static void forget_table(RoomClient *client) {
    if (client->table != NULL) {
        if (client->view.state.settings.party && table_client_view(client->table)->seats == 0) {
            table_client_turn_away(client->table);
        }
        table_client_give_up(client->table);
        membership_refresh_view(client);
    }
    table_client_destroy(client->table);
    client->table = NULL;
    client->counted = false;
    client->released = false;
}

static void take_state(RoomClient *client, ByteReader *message) {
    RoomView *view = &client->view;
    const Whereabouts whereabouts = whereabouts_read(message);
    RoomState state;
    if (!room_state_read(message, &state)) {
        return;
    }
    client->admitted = true;
    client->wait_is_over = false;
    view->state = state;
    view->member = whereabouts.member;
    // Only a room in this program has it for its host, whatever another says.
    view->is_host = whereabouts.is_host && client->services.transport->in_process;
    view->is_owner = whereabouts.is_owner;
    view->people = whereabouts.people;
    view->seats = whereabouts.seats;
    view->second = whereabouts.second;
    view->custom_rules = state.settings.rules_hash != client->services.built_in_rules_hash;
    utf8_copy_clean(view->host_name, PLAYER_NAME_SIZE,
                    state.settings.dedicated ? "the server" : state.owner_name);
    pack_fetch_follow_state(client);
    if (view->seats != 0) {
        room_client_watch(client, NONE);
    }
    if (client->table != NULL && table_client_number(client->table) != whereabouts.match) {
        forget_table(client);
    }
}

static void take_dismissal(RoomClient *client, ByteReader *message) {
    static const struct {
        NetFailure failure;
        const char *reason;
    } refusals[DISMISSAL_COUNT] = {
        [DISMISS_SEATS_TAKEN] = {NET_SEATS_TAKEN, "Every seat in this room is taken."},
        [DISMISS_NO_SPECTATORS] = {NET_NO_SPECTATORS, "The host has turned spectators off."},
        [DISMISS_SPECTATORS_FULL] = {NET_NO_SPECTATORS,
                                     "This room has all the spectators that it can hold."},
        [DISMISS_ROOM_FULL] = {NET_SEATS_TAKEN, "This room has all the players that it can hold."},
        [DISMISS_REMOVED] = {NET_REMOVED, "The host removed you from the room."},
        [DISMISS_IN_MATCH] = {NET_TURNED_AWAY, "A match here is waiting for a player of your name. "
                                               "Use Rejoin, or join again when it is over."},
    };
    const Dismissal why = (Dismissal)read_below(message, DISMISSAL_COUNT);
    if (!read_whole(message)) {
        return;
    }
    client->view.host_away = why == DISMISS_HOST_AWAY;
    client->host_closed = why == DISMISS_CLOSED;
    if (refusals[why].reason != NULL) {
        connection_flush_last(membership_connection(client), &client->time);
        membership_close_for_good(client, refusals[why].failure, refusals[why].reason);
    }
}

static void take_table_message(RoomClient *client, uint8_t kind, ByteReader *message) {
    const int32_t number = read_count(message);
    if (kind == NET_ASSIGNMENT && client->admitted &&
        (client->table == NULL || table_client_number(client->table) != number)) {
        forget_table(client);
        const TableClientConfig config = membership_table_config(client);
        client->table = table_client_create(&config, number);
    }
    Error error;
    if (client->table != NULL && table_client_number(client->table) == number &&
        !table_client_take_message(client->table, kind, message, &error)) {
        room_client_fail(client, NET_UNUSABLE,
                         message_of("The match cannot start: %s.", error.message).text);
    }
}

static void take_messages(RoomClient *client, Connection *connection) {
    ByteReader message;
    while (client->view.stage != ROOM_CLOSED && connection_take(connection, &message)) {
        const uint8_t kind = read_u8(&message);
        if (kind == NET_ROOM) {
            take_state(client, &message);
        } else if (kind == NET_CHAT) {
            membership_take_chat(client, &message);
        } else if (kind == NET_PAGES) {
            pages_read(&message, &client->view);
        } else if (kind == NET_TOURNAMENT) {
            membership_take_events(client, &message);
        } else if (kind == NET_PACK) {
            pack_fetch_take_piece(client, &message);
        } else if (kind == NET_REFUSAL) {
            membership_take_refusal(client, &message);
        } else if (kind == NET_DISMISS) {
            take_dismissal(client, &message);
        } else if (kind == NET_LETTER) {
            membership_close_for_good(
                client, NET_TURNED_AWAY,
                "That is a dedicated server. Join one of its rooms with an invite code, "
                "or ask it for a Quick match.");
        } else if (message_is_for_table(kind)) {
            take_table_message(client, kind, &message);
        }
    }
}

static void start_afresh(RoomClient *client) {
    client->choices_sent = false;
    client->has_queued = false;
    client->pack.asked = false;
    client->unsaid.posted = 0;
    client->view.host_away = false;
    if (client->table != NULL) {
        table_client_reconnect(client->table);
    }
}

static void receive(RoomClient *client) {
    ConnectorEvent event;
    for (int32_t i = 0; i < MAX_DATAGRAMS_PER_UPDATE && client->view.stage != ROOM_CLOSED &&
                        connector_receive(client->connector, &client->time, &event);
         i++) {
        Connection *connection = membership_connection(client);
        if (event.reconnected) {
            start_afresh(client);
        }
        if (connection != NULL) {
            take_messages(client, connection);
        }
        if (client->table != NULL && reader_left(&event.payload) > 0) {
            table_client_take_payload(client->table, &event.payload, connection_ping_ms(connection),
                                      &client->time);
        }
    }
    // Until it is admitted, a member's ten seconds run on whatever it hears.
    if (membership_connection(client) != NULL &&
        (client->admitted || membership_is_in_match(client))) {
        client->heard_us = connection_heard_us(membership_connection(client));
    }
}

static void follow_connector(RoomClient *client) {
    static const NetFailure failures[] = {
        [CONNECTOR_WRONG_VERSION] = NET_WRONG_VERSION,
        [CONNECTOR_NEEDS_PASSWORD] = NET_NEEDS_PASSWORD,
        [CONNECTOR_WRONG_PASSWORD] = NET_WRONG_PASSWORD,
        [CONNECTOR_TURNED_AWAY] = NET_TURNED_AWAY,
        [CONNECTOR_OUT_OF_MEMORY] = NET_UNUSABLE,
    };
    Error reason;
    connector_update(client->connector, &client->time);
    const ConnectorState state = connector_state(client->connector, &reason);
    if (state != CONNECTOR_TRYING) {
        membership_close_for_good(client, failures[state], reason.message);
    }
}

static void note_ending(RoomClient *client) {
    const TableView *table = table_client_view(client->table);
    const int32_t number = table_client_number(client->table);
    if (table->seats != 0 && table->outcome != OUTCOME_NONE &&
        client->choices.last_ending != number && client->view.state.settings.party) {
        client->choices.last_ending = number;
        membership_note_choices(client);
    }
}

static void flush(RoomClient *client, Connection *connection) {
    membership_post_changes(client, connection);
    pack_fetch_ask(client, connection);
    if (client->table != NULL) {
        table_client_flush(client->table, connection, &client->time);
    } else if (connection_is_due(connection, URGENCY_IDLE, &client->time)) {
        connection_flush(connection, (Payload){0}, &client->time);
    }
}

void room_client_update(RoomClient *client, int64_t now_us) {
    net_time_advance(&client->time, now_us);
    if (client->connector == NULL || client->view.stage == ROOM_CLOSED) {
        return;
    }
    receive(client);
    follow_connector(client);
    if (client->view.stage == ROOM_CLOSED) {
        return;
    }
    membership_act_unattended(client);
    client->released |= client->table != NULL && table_client_is_done(client->table) &&
                        connection_is_delivered(membership_connection(client));
    membership_journal_update(client);
    if (client->table != NULL) {
        const HostContact contact = {ms_since(&client->time, client->heard_us),
                                     client->view.state.settings.wait_ms};
        table_client_update(client->table, contact, &client->time);
        note_ending(client);
        membership_journal_update(client);
    }
    membership_refresh_view(client);
    membership_check_timeouts(client);
    if (client->view.stage != ROOM_CLOSED && membership_connection(client) != NULL) {
        flush(client, membership_connection(client));
    }
}

void room_client_ask_table(RoomClient *client, TableRequest request) {
    if (membership_is_in_match(client)) {
        table_client_ask(client->table, request);
    }
}

void room_client_keep_note(RoomClient *client, const char *note) {
    if (client->table != NULL) {
        table_client_keep_note(client->table, note);
    }
}

bool room_client_is_settled(const RoomClient *client) {
    if (client->view.stage != ROOM_FINISHED || client->table == NULL) {
        return client->view.stage != ROOM_PLAYING;
    }
    return client->released || ms_since(&client->time, client->finished_us) >= NET_LINGER_MS;
}
