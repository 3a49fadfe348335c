// A member's life in a room: what it hears, and how it ends.
#include "client.h"

#include <stdlib.h>
#include <string.h>

#include "base/utf8.h"
#include "pages.h"

enum {
    LOBBY_SILENT_MS = 1500
};

RoomClient *membership_assemble(const MemberServices *services, int64_t now_us) {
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
    RoomClient *client = membership_assemble(services, now_us);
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

const RoomView *room_client_view(const RoomClient *client) {
    return &client->view;
}

const RoomPass *room_client_pass(const RoomClient *client) {
    return client->connector != NULL ? connector_pass(client->connector) : NULL;
}

Connection *membership_connection(const RoomClient *client) {
    return client->connector != NULL ? connector_connection(client->connector) : NULL;
}

TableClientConfig membership_table_config(RoomClient *client) {
    const HeardPack *pack = &client->pack;
    return (TableClientConfig){.lender = client->services.lender,
                               .journal = &client->journal,
                               .rules = pack->rules != NULL ? pack->rules : client->services.rules,
                               .looks = pack_bytes_of(&pack->looks),
                               .tick_limit = client->services.tick_limit};
}

bool membership_is_in_match(const RoomClient *client) {
    return client->table != NULL && table_client_has_begun(client->table) &&
           table_client_view(client->table)->outcome == OUTCOME_NONE;
}

bool membership_may_be_in_match(const RoomClient *client) {
    const TableClient *table = client->table;
    return membership_is_in_match(client) ||
           (client->admitted && table != NULL && table_client_match(table) != NULL &&
            !table_client_has_begun(table) && table_client_view(table)->seats != 0);
}

static RoomStage present_stage(const RoomClient *client) {
    if (membership_is_in_match(client)) {
        return ROOM_PLAYING;
    }
    if (!client->admitted) {
        return ROOM_CONNECTING;
    }
    if (client->table != NULL && !table_client_has_begun(client->table)) {
        return ROOM_LOADING;
    }
    return client->view.match_count > 0 ? ROOM_FINISHED : ROOM_LOBBY;
}

void membership_refresh_view(RoomClient *client) {
    RoomView *view = &client->view;
    const Connection *connection = membership_connection(client);
    if (client->table != NULL && table_client_has_begun(client->table)) {
        view->match_count += client->counted ? 0 : 1;
        client->counted = true;
        view->table = *table_client_view(client->table);
    }
    client->finished_us =
        membership_is_in_match(client) ? client->time.now_us : client->finished_us;
    view->stage = view->stage == ROOM_CLOSED ? ROOM_CLOSED : present_stage(client);
    view->ready = client->admitted && client->choices.ready_for == view->state.revision;
    view->host_silent = ms_since(&client->time, client->heard_us) >= LOBBY_SILENT_MS;
    view->ping_ms = connection == NULL || view->is_host || view->host_silent
                        ? NONE
                        : connection_ping_ms(connection);
    view->can_rejoin = client->journal.kept;
    view->watch = client->choices.watch;
}

void membership_close(RoomClient *client, NetFailure failure, const char *reason) {
    if (client->view.stage == ROOM_CLOSED) {
        return;
    }
    if (client->table != NULL) {
        table_client_give_up(client->table);
    }
    client->view.stage = ROOM_CLOSED;
    client->view.failure = failure;
    client->view.reason = message_of("%s", reason);
    membership_refresh_view(client);
}

void membership_close_for_good(RoomClient *client, NetFailure failure, const char *reason) {
    membership_journal_end(client);
    membership_close(client, failure, reason);
}

static void say_goodbye(RoomClient *client, bool may_return) {
    Connection *connection = membership_connection(client);
    if (connection != NULL && client->view.stage != ROOM_CLOSED) {
        Packet message;
        write_flag(net_message_start(&message, NET_LEAVE), may_return);
        connection_post(connection, &message);
        connection_flush_last(connection, &client->time);
    }
}

void room_client_leave(RoomClient *client, bool may_return) {
    // A rejoin that has not got through is no reason to throw the match away.
    const RoomView *view = &client->view;
    const bool plays =
        membership_may_be_in_match(client) && table_client_view(client->table)->seats != 0;
    const bool unfinished = plays || view->is_host || (client->restored && !client->admitted) ||
                            tournament_is_still_in(&view->tournament, room_view_entrant(view));
    // Whatever closed the room has left the journal if it may still be of use.
    const bool returns =
        client->journal.kept && ((may_return && unfinished) || client->view.stage == ROOM_CLOSED);
    say_goodbye(client, returns);
    if (!returns) {
        membership_journal_end(client);
    }
    membership_close(client, NET_LEFT, "You left the game.");
}

void room_client_fail(RoomClient *client, NetFailure failure, const char *reason) {
    say_goodbye(client, false);
    membership_close_for_good(client, failure, reason);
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
        [DISMISS_SEATS_TAKEN] = {NET_SEATS_TAKEN, "Every seat in this game is taken."},
        [DISMISS_NO_SPECTATORS] = {NET_NO_SPECTATORS, "The host has turned spectators off."},
        [DISMISS_SPECTATORS_FULL] = {NET_NO_SPECTATORS,
                                     "This game has no room for more spectators."},
        [DISMISS_ROOM_FULL] = {NET_SEATS_TAKEN, "This room has all the players that it can hold."},
        [DISMISS_REMOVED] = {NET_REMOVED, "The host removed you from the game."},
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
            lobby_take_chat(client, &message);
        } else if (kind == NET_PAGES) {
            pages_read(&message, &client->view);
        } else if (kind == NET_TOURNAMENT) {
            lobby_take_events(client, &message);
        } else if (kind == NET_PACK) {
            pack_fetch_take_piece(client, &message);
        } else if (kind == NET_REFUSAL) {
            lobby_take_refusal(client, &message);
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
        lobby_note_choices(client);
    }
}

static void flush(RoomClient *client, Connection *connection) {
    lobby_flush(client, connection);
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
    lobby_act_unattended(client);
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
    patience_update(client);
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
